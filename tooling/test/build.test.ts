import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import module from "node:module";
import { join } from "node:path";
import { build } from "tsup";
import { expect, test } from "vitest";
import { build as buildPackage } from "../src/build/build.ts";
import { startUpPlugins } from "../src/build/plugins.ts";
import { runBin, tempDir } from "../src/testing/index.ts";

test.each(["@modelcontextprotocol/sdk", "@modelcontextprotocol/server", "env-paths", "ai"])(
  "the build fails when a release of %s moves what a plugin patches",
  async (name) => {
    const folder = tempDir();
    mkdirSync(join(folder, "node_modules", name), { recursive: true });
    writeFileSync(join(folder, "node_modules", name, "index.js"), "export const moved = 1;");
    writeFileSync(join(folder, "main.js"), `export * from "${name}";`);
    const options = { config: false, silent: true, noExternal: [/./], format: "esm", esbuildPlugins: startUpPlugins };
    await expect(
      build({ ...options, entry: { main: join(folder, "main.js") }, outDir: join(folder, "dist") }),
    ).rejects.toThrow(`matched nothing in ${name}`);
  },
);

test("a built bin runs, and keeps its compiled code where Node can", async () => {
  const folder = tempDir();
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "package.json"), '{ "name": "hi", "type": "module", "bin": { "hi": "dist/bin.js" } }');
  writeFileSync(join(folder, "src/bin.ts"), 'console.log("hi"); process.exit(0);');
  await buildPackage(folder);
  expect(await runBin([], { folder })).toEqual({ code: 0, stdout: "hi\n", stderr: "" });
  const cache = join(folder, "node_modules/.cache/code");
  const kept = existsSync(cache) ? readdirSync(cache, { recursive: true, withFileTypes: true }) : [];
  expect(kept.some((entry) => entry.isFile())).toBe("enableCompileCache" in module);
}, 60_000);
