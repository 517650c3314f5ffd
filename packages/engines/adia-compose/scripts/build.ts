import { mkdirSync, writeFileSync } from "node:fs";
import { components } from "@core/adia-ui/catalog";
import { chunks } from "@core/adia-ui/corpus";
import { createIndex } from "@core/search";
import { CHUNK_FIELDS, COMPONENT_FIELDS, COMPOSITION_FIELDS, type Library } from "../src/library/fields.ts";
import { patternScreens, publishedCompositions } from "./compositions.ts";
import { pageChunks } from "./pages.ts";

const screens = await patternScreens();
const compositions = [...screens.map(({ composition }) => composition), ...(await publishedCompositions())];
const ownChunks = [...pageChunks, ...screens.map(({ chunk }) => chunk)];
const library: Library = {
  compositions,
  ownChunks,
  indexes: {
    compositions: createIndex(compositions, { fields: COMPOSITION_FIELDS }).save(),
    chunks: createIndex([...chunks, ...ownChunks], { fields: CHUNK_FIELDS }).save(),
    components: createIndex(components, { fields: COMPONENT_FIELDS }).save(),
  },
};

const generated = new URL("../generated/", import.meta.url);
mkdirSync(generated, { recursive: true });
writeFileSync(
  new URL("library.js", generated),
  `export default JSON.parse(${JSON.stringify(JSON.stringify(library))});\n`,
);
writeFileSync(
  new URL("library.d.ts", generated),
  'declare const library: import("../src/library/fields.ts").Library;\nexport default library;\n',
);
