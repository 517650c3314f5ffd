import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

// axe runs inside the page, so it is kept as text that no bundler rewrites.
const source = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const generated = new URL("../generated/", import.meta.url);
mkdirSync(generated, { recursive: true });
writeFileSync(new URL("axe.js", generated), `export default ${JSON.stringify(source)};\n`);
writeFileSync(new URL("axe.d.ts", generated), "declare const source: string;\nexport default source;\n");
