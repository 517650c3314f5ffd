// The files of one export. Imports follow from the names that a file uses.
import { posix } from "node:path";
import { byImportOrder, withHelpers } from "../runtime.ts";
import type { CodeFile } from "../writer.ts";
import { namesIn } from "./print.ts";

/** By package, its names. A type is written `type:Name`. */
export type Packages = Record<string, string>;

interface Home {
  /** A package, or "./" and a path from the export's folder. */
  from: string;
  isType: boolean;
  /** Its name there, if that is another. */
  original?: string;
}

/** `folder` is the export's own, whose name a file outside it needs. */
export function relativeImport(path: string, from: string, folder = ""): string {
  if (!from.startsWith(".")) return from;
  const whole = (each: string) => posix.join("/up".repeat(32), folder, each);
  return posix
    .relative(posix.dirname(whole(path)), whole(from))
    .replace(/\.tsx?$/, "")
    .replace(/^(?!\.\.\/)/, "./");
}

export class Modules {
  private readonly homes = new Map<string, Home>();
  private readonly own = new Map<string, { body: string; code: string }>();

  constructor(
    packages: Packages,
    readonly helpers: Map<string, string>,
    private readonly folder?: string,
  ) {
    for (const [path, source] of helpers) this.provideExports(path, source);
    for (const [from, names] of Object.entries(packages))
      for (const name of names.split(/\s+/)) this.provide(name, from);
  }

  get names(): string[] {
    return [...this.homes.keys()];
  }

  provide(name: string, from: string, original?: string): void {
    this.homes.set(name.replace("type:", ""), { from, isType: name.startsWith("type:"), original });
  }

  private provideExports(path: string, code: string): void {
    for (const [, kind, name] of code.matchAll(/^export (?:async )?(function|const|type|interface) (\w+)/gm))
      this.provide(kind === "type" || kind === "interface" ? `type:${name}` : `${name}`, `./${path}`);
  }

  /** Adds one of the design's own files. `code` is its body without users' text. */
  add(path: string, body: string, code = body): void {
    this.own.set(path, { body, code });
    if (!path.startsWith("..")) this.provideExports(path, code);
  }

  /** Every file of the design, from `entry` on, and the helpers that those need or that are `wanted` anyway. */
  files(entry: string, banner: (path: string) => string, wanted: string[]): CodeFile[] {
    const paths = [...new Set([entry, ...this.own.keys()])];
    const own = new Map(
      paths.map((path) => [path, [this.importsOf(path), this.own.get(path)?.body].filter(Boolean).join("\n\n")]),
    );
    return withHelpers(own, this.helpers, wanted).map((file) => ({ ...file, text: banner(file.path) + file.text }));
  }

  private importsOf(path: string): string {
    const imports = new Map<string, string[]>();
    const code = this.own.get(path)?.code ?? "";
    const declared = new Set(
      [...code.matchAll(/^export (?:function|const|type|interface) (\w+)/gm)].map(([, name]) => name),
    );
    for (const name of [...namesIn(code)].sort(byImportOrder)) {
      const home = declared.has(name) ? undefined : this.homes.get(name);
      const written = `${home?.isType ? "type " : ""}${home?.original ? `${home.original} as ` : ""}${name}`;
      if (home) imports.set(home.from, [...(imports.get(home.from) ?? []), written]);
    }
    const rank = (from: string) => (from.startsWith(".") ? 2 : /^[@~#]\//.test(from) ? 1 : 0);
    const lines = [...imports].map(([from, names]) => [relativeImport(path, from, this.folder), names] as const);
    return lines
      .sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b, "en"))
      .map(([from, names]) => {
        const areTypes = names.every((name) => name.startsWith("type "));
        const list = areTypes ? names.map((name) => name.slice(5)) : names;
        return `import ${areTypes ? "type " : ""}{ ${list.join(", ")} } from ${JSON.stringify(from)};`;
      })
      .join("\n");
  }
}
