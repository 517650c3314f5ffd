import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Pattern } from "../src/pattern.ts";

const folder = new URL("../patterns/", import.meta.url);
const HEAD = /^\/\/ (about|domain|names|has|brand): (.*)\n/gm;

function read(file: string): Pattern {
  const text = readFileSync(new URL(file, folder), "utf8");
  const head = new Map([...text.matchAll(HEAD)].map(([, key, value = ""]) => [key, value.trim()]));
  const list = (key: string) => head.get(key)?.split(/\s*,\s*/) ?? [];
  const [about, domain] = [head.get("about"), head.get("domain")];
  if (!about || !domain || !head.has("names")) throw new Error(`${file} needs about, domain and names.`);
  const source = `${text.replace(HEAD, "").trim()}\n`;
  return {
    name: file.replace(/\.wf$/, ""),
    about,
    domain,
    names: list("names"),
    has: list("has"),
    brand: head.get("brand"),
    source,
  };
}

const patterns = readdirSync(folder)
  .filter((file) => file.endsWith(".wf"))
  .sort()
  .map(read);
const generated = new URL("../generated/", import.meta.url);
mkdirSync(generated, { recursive: true });
writeFileSync(
  new URL("patterns.js", generated),
  `export default JSON.parse(${JSON.stringify(JSON.stringify(patterns))});\n`,
);
writeFileSync(
  new URL("patterns.d.ts", generated),
  'declare const patterns: import("../src/pattern.ts").Pattern[];\nexport default patterns;\n',
);
