import { existsSync, statSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { readText } from "@core/files";
import { outsideCode, withoutFrontMatter } from "../policy/markdown.ts";
import type { Part } from "../policy/rule.ts";
import type { Guard } from "./guard.ts";
import { isFolder, realPlace, wayDown } from "./places.ts";
import { governedBy, type Source } from "./sources.ts";

/** For all the files that one rule imports. */
const MOST_BYTES = 1024 * 1024;

const SYNTAX = {
  "@": /(?<![^\s(*])@((?:\\ |[^\s\\])+)/g,
  "#[[file:]]": /#\[\[file:([^\]\n]{1,500})\]\]/g,
};
/** Most words after an @ are people, packages and decorators. */
const SURELY_A_FILE = /^(\.{1,2}|~)\/|^[^/].*\.(mdc?|mdx|txt)$/i;

export interface Imported {
  /** The rule's own text, then that of each file which it imports. */
  parts: Part[];
  missing: string[];
  refused: { file: string; reason: string }[];
  /** Every file whose change would change the result. */
  watched: string[];
}

function pathIn(written: string): string {
  const path = written.replaceAll("\\ ", " ").split("#")[0] ?? "";
  let end = path.length;
  while (end > 0 && ".,;:!?)*".includes(path.charAt(end - 1))) end--;
  return path.slice(0, end).trim();
}

/** Follows a rule's imports as its host does: outside code, each file once, and only so deep. */
export async function followImports(
  root: string,
  guard: Guard,
  rule: Part,
  { syntax, hops, from }: NonNullable<Source["imports"]>,
): Promise<Imported> {
  const found: Imported = { parts: [], missing: [], refused: [], watched: [] };
  const seen = new Set([realPlace(root, rule.file)]);
  let room = MOST_BYTES;

  /** The file that a written path means, if it may be read. */
  const admit = async (written: string, importer: string, isNested: boolean): Promise<string | undefined> => {
    const isSure = syntax !== "@" || SURELY_A_FILE.test(written);
    const refuse = (file: string, reason: string) => void found.refused.push({ file, reason });
    // In a linked file, paths may be written from either of its places.
    const starts = [importer, realPlace(root, importer) ?? importer].map((each) => posix.dirname(each));
    if (from === "either") starts.unshift(governedBy(rule.file), "");
    const places = isAbsolute(written)
      ? [wayDown(root, written) ?? "../"]
      : starts.map((start) => posix.join(start, written));
    const inside = written.startsWith("~") ? [] : places.filter((place) => !`${place}/`.startsWith("../"));
    found.watched.push(...inside);
    const file = inside.find((place) => existsSync(join(root, place)));
    if (file === undefined) {
      const [wanted] = inside;
      // An imported page often mentions others by their path from the root. Its host passes over those.
      if (isNested && wanted && existsSync(join(root, written))) return undefined;
      if (isSure && wanted === undefined) refuse(written, "it is outside the project");
      // An ignored file is one that each person may or may not have.
      else if (isSure && wanted && !guard.ignores.hiddenOnTheWay(wanted)) found.missing.push(wanted);
      return undefined;
    }
    if (isFolder(join(root, file))) return undefined;
    const refusal = await guard.refusal(file);
    return refusal ? refuse(file, `it leads to ${refusal}`) : realPlace(root, file);
  };

  const visit = async ({ file, text }: Part, depth: number): Promise<void> => {
    const part = { file, text };
    found.parts.push(part);
    const pointers = new Set<string>();
    // A file of code or data is served as it is: an @ there is no import.
    const isProse = depth === 0 || /(^|\/)[^./]+$|\.(mdc?|mdx|markdown|txt)$/i.test(file);
    const written = depth < hops && isProse ? outsideCode(text).matchAll(SYNTAX[syntax]) : [];
    for (const [pointer, path] of new Map([...written].map(([whole, path = ""]) => [whole, pathIn(path)]))) {
      const target = path && !path.includes("\0") ? await admit(path, file, depth > 0) : undefined;
      if (target === undefined) continue;
      found.watched.push(target);
      if (seen.size < seen.add(target).size) {
        const stats = statSync(join(root, target));
        const content =
          stats.isFile() && stats.size <= room ? await readText(join(root, target)).catch(() => {}) : undefined;
        if (content === undefined) {
          found.refused.push({ file: target, reason: "it is not UTF-8 text, or takes the rule's imports past 1 MB" });
          continue;
        }
        room -= stats.size;
        await visit({ file: target, text: withoutFrontMatter(content, target) }, depth + 1);
      }
      pointers.add(pointer);
    }
    const lines = text.split("\n").filter((line) => !pointers.has(line.trim().replace(/^[-*] /, "")));
    part.text = lines.join("\n").trim();
  };

  await visit(rule, 0);
  return found;
}
