// The plan's expressions and steps as TypeScript.
import { literalText, member } from "../app-files.ts";
import { upper } from "../plan/names.ts";
import { awaits, type Expression, type Notes, type PlannedAction, type Step } from "../plan/notes.ts";
import { keyText } from "../plan/shapes.ts";
import { namesIn } from "./print.ts";
import { Code } from "./tree.ts";

const CASTS = { string: "textOf", number: "Number", boolean: "Boolean", texts: "textsOf" };

/** The prop by which a view is given an action. */
export const callbackOf = ({ name }: PlannedAction) => `on${upper(name)}`;

function joined(parts: Expression[]): string {
  const isSimple = (part: Expression) =>
    part.is === "literal"
      ? /^[\p{L}\p{N}_. -]*$/u.test(String(part.value))
      : part.is === "path" && /Index$/.test(part.root) && part.keys.length === 0;
  if (!parts.every(isSimple)) return parts.map(codeOf).join(" + ");
  return `\`${parts.map((part) => (part.is === "literal" ? part.value : `\${${codeOf(part)}}`)).join("")}\``;
}

export function codeOf(expression: Expression): string {
  switch (expression.is) {
    case "literal":
      return literalText(expression.value);
    case "path": {
      const { root, keys, mayLack } = expression;
      return root + keys.map((key, at) => member(key, at === 0 ? mayLack : /^\d+$/.test(keys[at - 1] ?? ""))).join("");
    }
    case "list":
      return `[${expression.items.map(codeOf).join(", ")}]`;
    case "record":
      return recordOf(expression.entries);
    case "join":
      return joined(expression.parts);
    case "cast":
      return `${CASTS[expression.to]}(${codeOf(expression.value)})`;
    case "among": {
      const { value, texts, isNegated } = expression;
      if (texts.length === 1) return `${codeOf(value)} ${isNegated ? "!==" : "==="} ${literalText(texts[0])}`;
      return `${isNegated ? "!" : ""}new Set<string>(${literalText(texts)}).has(${codeOf(value)})`;
    }
    case "call":
      return `functions.${expression.name}(${codeOf(expression.args)})`;
    case "values":
      return `withValues(${expression.hasForm ? "values" : "undefined"}, ${codeOf(expression.more)})`;
    case "shown":
      return `${expression.name}.isShown(${expression.item ? codeOf(expression.item) : ""})`;
  }
}

export function recordOf(entries: [string, Expression][]): string {
  const pair = (key: string, code: string) => (key === code ? key : `${keyText(key)}: ${code}`);
  return `{ ${entries.map(([key, value]) => pair(key, codeOf(value))).join(", ")} }`;
}

/** The opposite of a condition. */
export const negated = (condition: Expression) =>
  condition.is === "among"
    ? codeOf({ ...condition, isNegated: !condition.isNegated })
    : `!${codeOf(condition.is === "cast" ? condition.value : condition)}`;

export const pathOf = ({ route, params }: Extract<Step, { do: "go" }>) =>
  params.length > 0 ? `pathTo(routes.${route.name}, ${recordOf(params)})` : `routes.${route.name}`;

export const addressOf = (url: Expression) => (url.is === "literal" ? codeOf(url) : `safeAddress(${codeOf(url)})`);

export interface Language {
  /** The target's code for opening an address. */
  follow(address: string): string;
  /** What an action is called in a handler. By default, the view's prop for it. */
  callee?(name: string): string;
}

function statementOf(step: Step, { follow, callee }: Language): string {
  switch (step.do) {
    case "ensure":
      return `ensure(${codeOf(step.condition)}, ${literalText(step.message)})`;
    case "call":
      return `${step.keepsResult ? "const result = " : ""}await ${callee?.(step.action.name) ?? callbackOf(step.action)}(${step.args.map(codeOf).join(", ")})`;
    case "go":
      return `navigate(${pathOf(step)})`;
    case "link":
      return follow(addressOf(step.url));
    case "back":
      return "back()";
    case "reload":
      return "onReload?.()";
    case "add":
    case "remove":
      return `lists.${step.do}(${codeOf(step.list)}, ${codeOf(step.item)})`;
    default:
      return `${step.name}.${step.do}(${step.args.map(codeOf).join(", ")})`;
  }
}

/** The function that takes these steps. `parameter` is what it is called with, if anything. */
export function handlerOf(steps: Step[], language: Language, parameter?: string): Code {
  const statements = steps.map((step) => statementOf(step, language));
  const head = `(${parameter && namesIn(statements.join("\n")).has(parameter) ? parameter : ""}) =>`;
  const call = steps.find((step) => step.do === "call");
  const [first] = steps;
  const name = call
    ? callbackOf(call.action)
    : first &&
      `on${upper(first.do)}${"name" in first ? upper(first.name) : "route" in first ? upper(first.route.name) : ""}`;
  const text =
    statements.length === 1 && !call?.keepsResult
      ? `${head} ${statements[0]?.replace(/^await /, "")}`
      : `${awaits(steps) ? "async " : ""}${head} {\n${statements.map((each) => `${each};\n`).join("")}}`;
  return new Code(text, true, parameter ? undefined : "() => unknown", name);
}

/** The code for the items of a list. */
export function listOf({ items, isEdited }: NonNullable<Notes["list"]>): string {
  const mayLack = items.is === "path" && (items.mayLack || items.keys.some((key) => /^\d+$/.test(key)));
  return isEdited ? `lists.itemsOf(${codeOf(items)})` : mayLack ? `(${codeOf(items)} ?? [])` : codeOf(items);
}
