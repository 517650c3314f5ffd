import { build } from "esbuild";
import { expect, test } from "vitest";

test("reaches neither the generator nor a model client, even lazily", async () => {
  const { metafile } = await build({
    entryPoints: ["src/bin.ts", "src/index.ts"],
    outdir: "unwritten",
    bundle: true,
    loader: { ".woff2": "empty" },
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
    external: ["playwright-core"],
  });
  const modules = Object.keys(metafile.inputs);
  expect(modules).toContainEqual(expect.stringContaining("engines/adia-app/"));
  const forbidden =
    /engines\/(screen|adia-compose)|platform\/llm|adia-gen-ui|node_modules\/(ai|openai|@ai-sdk|@anthropic-ai|@google|@adia-ai)\//;
  expect(modules.filter((path) => forbidden.test(path))).toEqual([]);
});
