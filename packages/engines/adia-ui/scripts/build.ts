import { join } from "node:path";
import { bundleKit } from "./bundle.ts";
import { readPatterns } from "./chunks.ts";
import { emit, packageDir, readText } from "./emit.ts";
import { readSchemas, toComponent, toExamples } from "./schemas.ts";

const root = packageDir("@adia-ai/web-components");
const schemas = readSchemas(join(root, "components"));
const components = schemas.map(toComponent);
const modules = readSchemas(packageDir("@adia-ai/web-modules")).map(toComponent);
const kit = await bundleKit();

const layoutParts = [...components, ...modules].filter(({ tag }) =>
  /^(admin|chat|editor|simple)-|^(header|section|footer|aside)-ui$/.test(tag),
);
const isDefined = (tag: string) => new RegExp(`\\("${tag}",[\\w$]+\\)`).test(kit.script);

emit("tags", "T.Tags", {
  version: JSON.parse(readText(join(root, "package.json"))).version,
  components: Object.fromEntries(components.map(({ type, tag }) => [type, tag])),
  modules: modules.map(({ tag }) => tag),
  cssOnly: layoutParts.map(({ tag }) => tag).filter((tag) => !isDefined(tag)),
});
emit("catalog", "{ components: T.ComponentInfo[]; modules: T.ComponentInfo[] }", { components, modules });
emit("examples", "T.Example[]", schemas.flatMap(toExamples));
emit("traits", "T.Trait[]", JSON.parse(readText(join(root, "traits/_catalog.json"))).traits);
emit("corpus", "{ patterns: string[]; chunks: T.Chunk[] }", readPatterns(join(root, "patterns")));
emit("icons", "string[]", Object.keys(kit.icons.regular ?? {}));
emit("browser", "T.BrowserKit", kit);
