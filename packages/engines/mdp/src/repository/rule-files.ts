import { posix } from "node:path";
import { UserError } from "@core/diagnostics";
import { textsOf } from "../json.ts";
import { firstHeading, patternsIn, readMarkdown } from "../policy/markdown.ts";
import type { Rule } from "../policy/rule.ts";
import { fold } from "../search/terms.ts";
import { endingWanted, type Field, governedBy, sourceOf } from "./sources.ts";

const PATTERN_KEYS = ["globs", "paths", "applyTo"];

/** Another tool's rule file, before its imports are followed. `undefined` for a card of our own, which the registry serves. */
export async function readRuleFile(file: string, text: string): Promise<Rule | undefined> {
  const source = sourceOf(file);
  if (!source) throw new UserError("NOT_A_RULE", `a rule in that folder must be named *${endingWanted(file)}`);
  const isOurs = source.host === "policies";
  const { fields, body } = await readMarkdown(text).catch((error) => {
    // The registry reports the faults of its own folders.
    if (isOurs) return { fields: { id: "" } as Record<string, unknown>, body: "" };
    throw error;
  });
  if (isOurs && typeof fields?.id === "string") return undefined;
  const field: Field = (key) =>
    Object.entries(fields ?? {}).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
  const reach = source.reach?.(field) ?? "always";
  if (reach.length === 0)
    throw new UserError(
      "NOT_A_RULE",
      `it has no ${fields ? "id or globs in its " : ""}front matter. Add "globs:" or "alwaysApply: true" between --- lines, or list it in .mlangignore`,
    );
  const description = textsOf(field("description"))[0]?.trim();
  if (!body && !description) throw new UserError("EMPTY", "it is empty");
  const within = governedBy(file).slice(0, -1);
  const paths = Array.isArray(reach) ? reach : undefined;
  const strayKey =
    source.key && !paths && PATTERN_KEYS.find((key) => key !== source.key && patternsIn(field(key)).length > 0);
  const served = reach === "on_request" ? "Served only on request" : "Served for every file";
  const content = body || String(description);
  return {
    file,
    parts: [{ file, text: content }],
    remark: strayKey
      ? `${served}: its host reads patterns from "${source.key}", not from "${strayKey}".`
      : reach === "on_request"
        ? `${served}, as its host does.`
        : undefined,
    policy: {
      id: ruleId(file),
      version: "0.0.0",
      scope: "repo",
      role: "developer",
      title: (firstHeading(body) ?? description ?? posix.basename(file)).slice(0, 200),
      ...(description && { description }),
      file,
      source: source.host,
      ...((within || paths) && { constraints: { ...(within && { within }), ...(paths && { paths }) } }),
      ...(reach === "on_request" && { activation: reach }),
      ...Object.fromEntries(["status", "deprecated"].filter(field).map((key) => [key, field(key)])),
      ...(source.host === "copilot" && field("excludeAgent") !== undefined && { excludeAgent: field("excludeAgent") }),
      _sourceMarkdown: content,
    },
  };
}

function ruleId(file: string): string {
  const words = fold(file.replace(/(\.instructions)?\.mdc?$/i, ""))
    .split("/")
    .map((part) => part.replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, ""))
    .map((part) => (/^[a-z]/.test(part) ? part : `n${part}`));
  return ["file", ...words].join(".").slice(0, 190).replace(/\.$/, "");
}
