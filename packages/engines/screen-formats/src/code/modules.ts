// The files of one export. Imports follow from the names that a file uses, and a helper is written only if some file uses it.
import { posix } from "node:path";
import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";
import * as postcss from "prettier/plugins/postcss";
import { format } from "prettier/standalone";
import type { File } from "../shared/format.ts";

/** By package, its names. A type is written `type:Name`. */
export type Packages = Record<string, string>;

const STRINGS_AND_COMMENTS = /"(?:[^"\\\n]|\\.)*"|\/\*[\s\S]*?\*\/|\/\/.*/g;
/** Not a member, a key or a prop. */
const FREE_NAME = /(?<![\w-]|[^.]\.)[A-Za-z]\w*(?![\w-]|\??:|=[^=])/g;

export const formatted = (path: string, text: string) =>
  format(text, {
    parser: path.endsWith(".css") ? "css" : "babel-ts",
    plugins: [babel, estree as never, postcss],
    printWidth: 100,
  });

/** Formatting is most of an export's time, and helpers are the same from one to the next. */
const formattedHelpers = new Map<string, { source: string; text: string }>();

export class Modules {
  private readonly homes = new Map<string, { from: string; isType: boolean }>();
  private readonly offered = new Map<string, { body: string; code: string }>();

  constructor(
    packages: Packages,
    private readonly helpers: Record<string, string>,
  ) {
    for (const [path, source] of Object.entries(helpers)) this.offer(path, source);
    for (const [from, names] of Object.entries(packages))
      for (const name of names.split(/\s+/)) this.provide(name, from);
  }

  get names(): string[] {
    return [...this.homes.keys()];
  }

  provide(name: string, from: string): void {
    this.homes.set(name.replace("type:", ""), { from, isType: name.startsWith("type:") });
  }

  /** `code` is the body without users' text. */
  offer(path: string, body: string, code = body): void {
    this.offered.set(path, { body, code });
    for (const [, kind, name] of code.matchAll(/^export (function|const|type|interface) (\w+)/gm))
      this.provide(kind === "type" || kind === "interface" ? `type:${name}` : `${name}`, `./${path}`);
  }

  /** The entry and all that it needs, formatted. */
  async files(entry: string, banner: (path: string) => string): Promise<File[]> {
    const paths = new Set([entry]);
    const files: File[] = [];
    for (const path of paths) {
      const { body = "", code = "" } = this.offered.get(path) ?? {};
      const imports = this.importsOf(path, code);
      for (const from of imports.keys()) if (from.startsWith("./")) paths.add(from.slice(2));
      const rank = (from: string) => (from.startsWith("./") ? 2 : /^[@~#]\//.test(from) ? 1 : 0);
      const lines = [...imports]
        .sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b, "en"))
        .map(([from, names]) => importLine(path, from, names));
      const text = `${banner(path)}\n\n${lines.join("\n")}\n\n${body}`;
      const known = formattedHelpers.get(path);
      const done = known?.source === text ? known.text : await formatted(path, text);
      if (body === this.helpers[path]) formattedHelpers.set(path, { source: text, text: done });
      files.push({ path, text: done });
    }
    return files;
  }

  private importsOf(path: string, code: string): Map<string, string[]> {
    const imports = new Map<string, string[]>();
    for (const name of [...new Set(code.replace(STRINGS_AND_COMMENTS, '""').match(FREE_NAME))].sort()) {
      const home = this.homes.get(name);
      if (home && home.from !== `./${path}`)
        imports.set(home.from, [...(imports.get(home.from) ?? []), home.isType ? `type ${name}` : name]);
    }
    return imports;
  }
}

function importLine(path: string, from: string, names: string[]): string {
  const relative = posix.relative(posix.dirname(path), from).replace(/\.tsx?$/, "");
  const source = from.startsWith("./") ? relative.replace(/^(?!\.)/, "./") : from;
  const areTypes = names.every((name) => name.startsWith("type "));
  const list = areTypes ? names.map((name) => name.slice(5)) : names;
  return `import ${areTypes ? "type " : ""}{ ${list.join(", ")} } from ${JSON.stringify(source)};`;
}
