import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir } from "@core/tooling/testing";
import { exportScreen } from "../src/index.ts";

export const invoices = readFileSync(new URL("../../../../examples/invoices.wf", import.meta.url), "utf8");

/** A project with these files. An export goes to its `out`. */
export function project(files = {}) {
  const root = tempDir();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof text === "string" ? text : JSON.stringify(text));
  };
  const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined);
  for (const [path, text] of Object.entries({ "package.json": {}, ...files })) write(path, text);
  return {
    root,
    read,
    write,
    edit(path, from, to) {
      if (read(path).replace(from, to) === read(path)) throw new Error(`${path} lacks ${from}`);
      write(path, read(path).replace(from, to));
    },
    run: (source, more) =>
      exportScreen(source, { to: "react", outDir: "out", projectDir: root, boundary: root, ...more }),
  };
}
