import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsup";
import { expect, test } from "vitest";
import { startUpPlugins } from "../src/build/plugins.ts";
import { tempDir } from "../src/testing/index.ts";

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
