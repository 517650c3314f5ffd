import { posix } from "node:path";
import { UserError } from "@core/diagnostics";
import { textsOf } from "../json.ts";
import type { PolicyCard } from "../model.ts";
import { firstHeading, isOn, patternsIn, readMarkdown } from "../policy/markdown.ts";
import { fold } from "../search/terms.ts";

/** How a tool's docs say that its files apply. */
interface Format {
  source: string;
  /** Its first group is the folder that the file governs. */
  path: RegExp;
  /** The key that holds the patterns. Without one, the file has no front matter and always applies. */
  key?: string;
  /** With no patterns, the rule applies only when it is asked for. */
  isOptIn?: boolean;
  /** `*.ts` means the top folder alone. */
  isAnchored?: boolean;
}

const CURSOR = { source: "cursor", key: "globs", isOptIn: true };
const COPILOT = { source: "copilot", key: "applyTo", isOptIn: true, isAnchored: true };
const FORMATS: Format[] = [
  { ...CURSOR, path: /^(.*\/)?\.cursor\/rules\/.+\.mdc?$/i },
  { ...COPILOT, path: /^(.*\/)?\.github\/instructions\/.+\.instructions\.md$/i },
  { source: "claude", path: /^(.*\/)?\.claude\/rules\/.+\.md$/i, key: "paths", isAnchored: true },
  { source: "claude", path: /^(.*?\/)??(?:\.claude\/)?CLAUDE\.md$/ },
  { source: "agents", path: /^(.*\/)?AGENTS\.md$/ },
  { source: "cursor", path: /^(.*\/)?\.cursorrules$/ },
  { source: "copilot", path: /^(.*\/)?\.github\/copilot-instructions\.md$/i },
  { ...CURSOR, path: /^()(?:\.mlang\/)?policies\/.+\.mdc$/i },
  { ...COPILOT, path: /^()(?:\.mlang\/)?policies\/.+\.instructions\.md$/i },
  { source: "policies", path: /^()(?:\.mlang\/)?policies\/.+\.md$/i, key: "globs" },
  // These are exact names to their tools, but on macOS and Windows any letter case opens them.
  { source: "agents", path: /^()(?:agents|claude)\.md$/i },
];
const IN_RULE_FOLDER = /(^|\/)(\.cursor\/rules|\.claude\/rules|\.github\/instructions)(\/|$)/i;
const ABOUT_THE_FOLDER = /(^|\/)(readme|license|changelog|index)\.md$|(^|\/)\.(gitkeep|keep|gitignore|DS_Store)$/i;

const formatOf = (file: string) => FORMATS.find(({ path }) => path.test(file));

/** Files that are rules, or that their place says were meant to be. */
export function mayBeRule(file: string): boolean {
  return !ABOUT_THE_FOLDER.test(file) && (IN_RULE_FOLDER.test(file) || formatOf(file) !== undefined);
}

/** Another tool's rule file as a policy card. `undefined` for a card of our own, which the registry serves. */
export async function readRuleFile(file: string, text: string): Promise<PolicyCard | undefined> {
  const format = formatOf(file);
  if (!format) {
    const ending = /\.github\//i.test(file) ? ".instructions.md" : /\.cursor\//i.test(file) ? ".mdc" : ".md";
    throw new UserError("NOT_A_RULE", `a rule in that folder must be named *${ending}`);
  }
  const isOurs = format.source === "policies";
  const { fields, body } = await readMarkdown(text).catch((error) => {
    // The registry reports the faults of its own folders.
    if (isOurs) return { fields: { id: "" } as Record<string, unknown>, body: "" };
    throw error;
  });
  if (isOurs && typeof fields?.id === "string") return undefined;
  const at = (key: string) =>
    Object.entries(fields ?? {}).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
  const keys = isOurs ? ["globs", "paths", "applyTo"] : format.key ? [format.key] : [];
  const patterns = patternsIn(keys.map(at));
  const isAlways = isOn(at("alwaysApply")) && format.source !== "claude" && format.source !== "copilot";
  if (isOurs && patterns.length === 0 && !isAlways)
    throw new UserError(
      "NOT_A_RULE",
      `it has no ${fields ? "id or globs in its " : ""}front matter. Add "globs:" or "alwaysApply: true" between --- lines, or list it in .mlangignore`,
    );
  const strayKey =
    format.key &&
    patterns.length === 0 &&
    !isAlways &&
    ["globs", "paths", "applyTo"].find((key) => patternsIn(at(key)).length > 0);
  const description = textsOf(at("description"))[0]?.trim();
  if (!body && !description) throw new UserError("EMPTY", "it is empty");

  const within = format.path.exec(file)?.[1]?.slice(0, -1);
  // Patterns under another tool's key still say where the author meant the rule to apply.
  const paths = isAlways
    ? []
    : strayKey
      ? patternsIn(at(strayKey))
      : format.isAnchored
        ? patterns.map(anchored)
        : patterns;
  return {
    id: ruleId(file),
    version: "0.0.0",
    scope: "repo",
    role: "developer",
    title: (firstHeading(body) ?? description ?? posix.basename(file)).slice(0, 200),
    ...(description && { description }),
    file,
    source: format.source,
    ...((within || paths.length > 0) && {
      constraints: { ...(within && { within }), ...(paths.length > 0 && { paths }) },
    }),
    ...(format.isOptIn && !isAlways && paths.length === 0 && { activation: "on_request" }),
    ...Object.fromEntries(["status", "deprecated"].filter(at).map((key) => [key, at(key)])),
    _sourceMarkdown: body || description,
  };
}

/** A lone `*` is how people write "every file". */
const anchored = (pattern: string) => (/\/.|^\*\*|^\*$/.test(pattern) ? pattern : pattern.replace(/^!?/, "$&/"));

function ruleId(file: string): string {
  const words = fold(file.replace(/(\.instructions)?\.mdc?$/i, ""))
    .split("/")
    .map((part) => part.replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, ""))
    .map((part) => (/^[a-z]/.test(part) ? part : `n${part}`));
  return ["file", ...words].join(".").slice(0, 190).replace(/\.$/, "");
}
