import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";

const generated = new URL("../generated/", import.meta.url);

export const packageDir = (name: string) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
export const readText = (path: string) => readFileSync(path, "utf8");

/** Writes a typed data module. `JSON.parse` loads faster than the same data as a literal. */
export function emit(name: string, type: string, value: unknown): void {
  mkdirSync(generated, { recursive: true });
  const script = `export default JSON.parse(${JSON.stringify(JSON.stringify(value))});\n`;
  const types = `import type * as T from "../src/types.ts";\ndeclare const data: ${type};\nexport default data;\n`;
  writeFileSync(new URL(`${name}.js`, generated), script);
  writeFileSync(new URL(`${name}.d.ts`, generated), types);
}
