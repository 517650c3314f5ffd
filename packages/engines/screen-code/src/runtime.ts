// The helpers in runtime/, as the files of an export.
import { posix } from "node:path";
import type { CodeFile } from "./writer.ts";

const IMPORT = /^(?:import|export)\b[^;"'=(]*?\bfrom ["']([^"'\n]+)["']/gm;

/** What a file imports. */
export const importsIn = (text: string) => [...text.matchAll(IMPORT)].map(([, source = ""]) => source);

const sortKey = (name: string) => name.replace(/[a-z]/gi, (letter) => letter.toUpperCase() + letter);
/** The order of the names in an import, as Biome wants it: A, a, B, b. */
export const byImportOrder = (a: string, b: string) => (sortKey(a) < sortKey(b) ? -1 : 1);

/** The files among `paths` that a file imports. */
export function needsOf(path: string, text: string, paths: { has(path: string): boolean }): string[] {
  const stems = importsIn(text).flatMap((source) =>
    source.startsWith(".") ? posix.join(posix.dirname(path), source) : [],
  );
  return stems.flatMap((stem) => ["", ".ts", ".tsx"].map((end) => stem + end).find((each) => paths.has(each)) ?? []);
}

/** `kit.base-ui.ts` takes the place of `kit.ts` where `base-ui` is among `variants`. */
export function chosenVariants(
  sources: Record<string, string>,
  variants: (string | false | undefined)[],
): Map<string, string> {
  const chosen = new Map<string, string>();
  for (const [path, text] of Object.entries(sources)) {
    const [, stem, variant, end] = /^(.*)\.([\w-]+)(\.\w+)$/.exec(path) ?? [];
    if (variant === undefined ? !chosen.has(path) : variants.includes(variant))
      chosen.set(variant ? `${stem}${end}` : path, text);
  }
  return chosen;
}

/** The design's own files, and after them each helper that those need. */
export function withHelpers(own: Map<string, string>, helpers: Map<string, string>, wanted: string[]): CodeFile[] {
  const known = { has: (path: string) => own.has(path) || helpers.has(path) };
  const paths = new Set([...own.keys(), ...wanted]);
  const files: CodeFile[] = [];
  for (const path of paths) {
    const text = own.get(path) ?? helpers.get(path) ?? "";
    const needs = needsOf(path, text, known);
    for (const each of needs) paths.add(each);
    files.push({ path, text, needs, ...(!own.has(path) && !wanted.includes(path) && { role: "helper" }) });
  }
  return files;
}
