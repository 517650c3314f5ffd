import { isOn, patternsIn } from "../policy/markdown.ts";

/** The files that a rule applies to, within the folder that it governs. */
export type Reach = "always" | "on_request" | string[];

/** A value of the front matter, by its key in any letter case. */
export type Field = (key: string) => unknown;

/** One kind of rule file, as its own tool's docs describe it. */
export interface Source {
  host: string;
  /** Its first group is the folder that the file governs. */
  path: RegExp;
  /** Without it, the file always applies, and its host reads it before any other. */
  reach?(field: Field): Reach;
  /** The key that holds its patterns. */
  key?: string;
  /** `from` says whether a relative path may also start at the governed folder. */
  imports?: { syntax: "@" | "#[[file:]]"; hops: number; from: "file" | "either" };
  /** The file that this one is read in place of, from the governed folder. */
  replaces?: string;
  /** One person's own, so it is not served to a team. */
  isPersonal?: boolean;
}

const orElse = (patterns: string[], otherwise: Reach): Reach => (patterns.length > 0 ? patterns : otherwise);

/** Here `*.ts` means the top folder alone. A lone `*` is how people write "every file". */
const anchored = (value: unknown) =>
  patternsIn(value).map((pattern) => (/\/.|^\*\*|^\*$/.test(pattern) ? pattern : pattern.replace(/^!?/, "$&/")));

const mode = (value: unknown, otherwise: string) =>
  String(value ?? otherwise)
    .trim()
    .toLowerCase();

const CLAUDE_IMPORTS = { syntax: "@", hops: 4, from: "file" } as const;

const CURSOR = {
  host: "cursor",
  key: "globs",
  reach: (field: Field) => (isOn(field("alwaysApply")) ? "always" : orElse(patternsIn(field("globs")), "on_request")),
  imports: { syntax: "@", hops: 1, from: "either" },
} as const;

const COPILOT = {
  host: "copilot",
  key: "applyTo",
  reach: (field: Field) => orElse(anchored(field("applyTo")), "on_request"),
};

function byTrigger(field: Field): Reach {
  const trigger = mode(field("trigger"), "manual");
  if (trigger === "always_on") return "always";
  return trigger === "glob" ? orElse(patternsIn(field("globs")), "on_request") : "on_request";
}

function byInclusion(field: Field): Reach {
  const inclusion = mode(field("inclusion"), "always");
  if (inclusion === "always") return "always";
  return inclusion === "filematch" ? orElse(patternsIn(field("fileMatchPattern")), "on_request") : "on_request";
}

const SOURCES: Source[] = [
  { ...CURSOR, path: /^(.*\/)?\.cursor\/rules\/.+\.mdc?$/i },
  { ...COPILOT, path: /^(.*\/)?\.github\/instructions\/.+\.instructions\.md$/i },
  {
    host: "claude",
    path: /^(.*\/)?\.claude\/rules\/.+\.md$/i,
    key: "paths",
    reach: (field) => orElse(anchored(field("paths")), "always"),
    imports: CLAUDE_IMPORTS,
  },
  { host: "devin", path: /^(.*\/)?\.devin\/rules\/.+\.md$/i, key: "globs", reach: byTrigger },
  { host: "windsurf", path: /^(.*\/)?\.windsurf\/rules\/.+\.md$/i, key: "globs", reach: byTrigger },
  {
    host: "cline",
    path: /^(.*\/)?(?:\.clinerules|\.cline\/rules)\/(?!(?:workflows|hooks|skills)\/).+\.(?:md|txt)$/i,
    key: "paths",
    // An empty list turns the rule off.
    reach: (field) => orElse(anchored(field("paths")), field("paths") === undefined ? "always" : "on_request"),
  },
  {
    host: "kiro",
    path: /^(.*\/)?\.kiro\/steering\/.+\.md$/i,
    key: "fileMatchPattern",
    reach: byInclusion,
    imports: { syntax: "#[[file:]]", hops: 1, from: "either" },
  },
  { host: "claude", path: /^(.*?\/)??(?:\.claude\/)?CLAUDE\.md$/, imports: CLAUDE_IMPORTS },
  { host: "claude", path: /^(.*\/)?CLAUDE\.local\.md$/, imports: CLAUDE_IMPORTS, isPersonal: true },
  { host: "agents", path: /^(.*\/)?AGENTS?\.md$/, imports: CLAUDE_IMPORTS },
  { host: "agents", path: /^(.*\/)?AGENTS\.override\.md$/, imports: CLAUDE_IMPORTS, replaces: "AGENTS.md" },
  { host: "gemini", path: /^(.*\/)?GEMINI\.md$/, imports: { ...CLAUDE_IMPORTS, hops: 5 } },
  {
    host: "copilot",
    path: /^(.*\/)?\.github\/copilot-instructions\.md$/i,
    imports: { ...CLAUDE_IMPORTS, from: "either" },
  },
  { host: "cursor", path: /^(.*\/)?\.cursorrules$/ },
  { host: "devin", path: /^(.*\/)?\.devin\/global_rules\.md$/ },
  { host: "windsurf", path: /^(.*\/)?\.windsurf(?:rules|\/global_rules\.md)$/ },
  { host: "cline", path: /^(.*\/)?\.clinerules$/ },
  { ...CURSOR, path: /^()(?:\.mlang\/)?policies\/.+\.mdc$/i },
  { ...COPILOT, path: /^()(?:\.mlang\/)?policies\/.+\.instructions\.md$/i },
  {
    host: "policies",
    path: /^()(?:\.mlang\/)?policies\/.+\.md$/i,
    reach: (field) => (isOn(field("alwaysApply")) ? "always" : patternsIn(["globs", "paths", "applyTo"].map(field))),
  },
  // These are exact names to their tools, but on macOS and Windows any letter case opens them.
  { host: "agents", path: /^()(?:agents|claude|gemini)\.md$/i, imports: CLAUDE_IMPORTS },
];

/** Each host's folder of rules, with the ending that a file there must have. */
const RULE_FOLDERS = new Map([
  [".cursor/rules", ".mdc"],
  [".claude/rules", ".md"],
  [".github/instructions", ".instructions.md"],
  [".devin/rules", ".md"],
  [".windsurf/rules", ".md"],
  [".cline/rules", ".md"],
  [".clinerules", undefined],
  [".kiro/steering", ".md"],
]);

const anyOf = (paths: string[]) => paths.join("|").replaceAll(".", "\\.");
const FOLDER_NAMES = [...RULE_FOLDERS.keys()];
const IN_RULE_FOLDER = new RegExp(`(?:^|/)(${anyOf(FOLDER_NAMES)})(?:/|$)`, "i");
const HOST_FOLDER = new RegExp(`(?:^|/)(?:${anyOf(FOLDER_NAMES.map((path) => path.split("/")[0] ?? ""))})$`, "i");
/** A quick test that spares most of a project's files the table. */
const MAY_MATCH = /(^|\/)(\.|(agents?|claude|gemini)\.|policies\/)/i;
const ABOUT_THE_FOLDER = /(^|\/)(readme|license|changelog|index)\.md$|(^|\/)\.(gitkeep|keep|gitignore|DS_Store)$/i;

export function sourceOf(file: string): Source | undefined {
  const source = MAY_MATCH.test(file) ? SOURCES.find(({ path }) => path.test(file)) : undefined;
  // The other hosts read every Markdown file in their folders, whatever its name.
  return (source?.host === "cursor" || source?.host === "policies") && ABOUT_THE_FOLDER.test(file) ? undefined : source;
}

/** The ending that a rule must have in the folder where this file lies. */
export const endingWanted = (file: string) => RULE_FOLDERS.get(IN_RULE_FOLDER.exec(file)?.[1]?.toLowerCase() ?? "");

/** Files that are rules, or that their place says were meant to be. */
export const mayBeRule = (file: string) =>
  sourceOf(file) !== undefined || (endingWanted(file) !== undefined && !ABOUT_THE_FOLDER.test(file));

/** A host's own folder, its folder of rules, or one inside that. */
export const leadsToRules = (folder: string) => HOST_FOLDER.test(folder) || IN_RULE_FOLDER.test(folder);

/** The folder that a rule file, or a folder of them, governs. It ends in a slash, or is empty for the root. */
export function governedBy(path: string): string {
  const source = sourceOf(path);
  if (source) return source.path.exec(path)?.[1] ?? "";
  const start = (IN_RULE_FOLDER.exec(path) ?? HOST_FOLDER.exec(path))?.index;
  return start ? path.slice(0, start + 1) : "";
}
