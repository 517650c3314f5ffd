import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorMessage, nearest, UserError } from "@core/diagnostics";
import { findUp } from "@core/files";
import { type Bounded, isFolder, listFiles, posixPath, readEach } from "../project.ts";
import { checkCode, isFrameworkFile } from "./code-rules.ts";
import { checkFiles } from "./file-rules.ts";
import { checkMarkup } from "./markup-rules.ts";
import type { Source } from "./parsed.ts";
import { type Flag, RULES, type Rule } from "./rules.ts";
import { definitionsIn } from "./script.ts";
import { isSource, readSource } from "./source.ts";
import { checkStyles } from "./style-rules.ts";

export interface Finding {
  rule: Rule;
  severity: "error" | "warning";
  file: string;
  line: number;
  snippet: string;
  why: string;
  fix: string;
}

export interface Audit {
  /** No finding is an error. */
  ok: boolean;
  filesScanned: number;
  counts: { error: number; warning: number };
  findings: Finding[];
}

function chosenRules(names: string[] | undefined): Set<string> {
  const all = Object.keys(RULES);
  const chosen = names?.length ? names.map((name) => name.toUpperCase().replaceAll("_", "-")) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown)
    throw new UserError("UNKNOWN_RULE", `There is no rule ${unknown}. The rules are ${all.join(", ")}.`, {
      suggestions: nearest(unknown, all),
    });
  // A file that could not be checked is never clean, whatever the rules asked for.
  return new Set([...chosen, "UNREADABLE-FILE", "SYNTAX-ERROR"]);
}

/** Turns offsets into lines in one pass over the text. */
function locate(text: string, file: string, flagged: Parameters<Flag>[]): Finding[] {
  const lines = text.split("\n");
  let [line, start] = [0, 0];
  return flagged
    .sort((a, b) => a[1] - b[1])
    .map(([rule, offset, detail]) => {
      while (line < lines.length - 1 && start + (lines[line]?.length ?? 0) < offset)
        start += (lines[line++]?.length ?? 0) + 1;
      const from = Math.max(0, offset - start - 60);
      const { severity, ...words } = RULES[rule];
      return {
        rule,
        severity,
        file,
        line: line + 1,
        snippet: lines[line]?.slice(from, from + 160).trim() ?? "",
        ...words,
        ...detail,
      };
    });
}

/** The tags that the rest of the project defines, when only a part of it is audited. */
async function tagsAround(folder: string, audited: Set<string>, bounds: Bounded): Promise<string[]> {
  const project = findUp(folder, "package.json", bounds) ?? folder;
  const tags: string[] = [];
  for (const path of await listFiles(project).catch(() => [])) {
    if (/[\\/]components[\\/].*\.m?[jt]s$/.test(path) && !audited.has(path))
      tags.push(...definitionsIn(await readSource(path, bounds)).map(({ tag }) => tag));
  }
  return tags;
}

/** Checks a file or a folder against the kit's conventions and schemas. */
export async function auditStructure(
  path: string,
  options: Bounded & { rules?: string[]; signal?: AbortSignal } = {},
): Promise<Audit> {
  const rules = chosenRules(options.rules);
  const root = (await isFolder(path)) ? path : dirname(path);
  if (root !== path && !isSource(path))
    throw new UserError("UNSUPPORTED_FILE", `${path} is not HTML, CSS, a script or a framework component.`);
  const found: Finding[][] = [];
  const onUnreadable = (folder: string, error: unknown) => {
    found.push(locate("", posixPath(root, folder) || ".", [["UNREADABLE-FILE", 0, { why: errorMessage(error) }]]));
  };
  const paths = root === path ? (await listFiles(root, onUnreadable)).filter(isSource) : [path];
  const defined = new Set(await tagsAround(root, new Set(paths), options));
  const waiting: { source: Source; inFramework: boolean; flagged: Parameters<Flag>[] }[] = [];
  for await (const [each, source] of readEach(paths, (file) => readSource(file, options))) {
    options.signal?.throwIfAborted();
    const flagged: Parameters<Flag>[] = [];
    checkFiles(source, (...flag) => flagged.push(flag), options);
    for (const check of [checkCode, checkStyles])
      check(source, (...flag) => flagged.push(flag), posixPath(root === path ? root : dirname(root), each));
    for (const { tag } of definitionsIn(source)) defined.add(tag);
    // Tags are judged once every definition is known. The syntax trees need not wait with them.
    waiting.push({ source: { ...source, code: [], sheets: [] }, inFramework: isFrameworkFile(source), flagged });
  }
  for (const { source, inFramework, flagged } of waiting) {
    checkMarkup(source, (...flag) => flagged.push(flag), { defined, inFramework });
    found.push(locate(source.text, posixPath(root, source.path), flagged));
  }

  const has = (name: string) => existsSync(join(root, name));
  const lacking = ["spec", "plan", "app"].filter((name) => !has(name));
  if (
    root === path &&
    lacking.length &&
    (has("package.json") || lacking.length < 3) &&
    !waiting.some(({ inFramework }) => inFramework)
  ) {
    found.push(locate("", ".", [["FOUR-AXIS", 0, { fix: `Add ${lacking.map((name) => `${name}/`).join(", ")}.` }]]));
  }
  const order = (a: string, b: string) => Number(a > b) - Number(a < b);
  const findings = found
    .flat()
    .filter(({ rule }) => rules.has(rule))
    .sort((a, b) => order(a.file, b.file) || a.line - b.line || order(a.rule, b.rule));
  const error = findings.filter(({ severity }) => severity === "error").length;
  return { ok: error === 0, filesScanned: paths.length, counts: { error, warning: findings.length - error }, findings };
}
