import { isDeepStrictEqual } from "node:util";
import { asList } from "@core/a2ui/dialects";
import {
  type Action,
  type Check,
  defined,
  isBinding,
  isObject,
  type Json,
  type Node,
  type NodeOf,
  type Words,
} from "@core/screen";
import { lucideOfStandard } from "../shared/icons.ts";
import type { Draft } from "../shared/recognise.ts";
import { type Properties, wordsIn } from "./intake.ts";
import { requiredCheck, rulesOf } from "./write-fields.ts";

export const FORMAT = "a2ui";

/** A standard Text is simple Markdown. Its heading marks become a level, and its emphasis plain words. */
export function withoutMarkdown<Each extends Draft | Node>(node: Each): Each {
  if ((node.kind !== "text" && node.kind !== "heading") || typeof node.text !== "string" || !/^#|\*\*/.test(node.text))
    return node;
  const [, hashes, text = ""] = /^(#{1,5} )?(.*)$/s.exec(node.text.replace(/\*\*([^*]+)\*\*/g, "$1")) ?? [];
  if (hashes && node.kind === "text")
    return { ...node, kind: "heading", level: hashes.length - 1, muted: undefined, text };
  return { ...node, text, ...(node.kind === "text" && /^\*\*[^*]+\*\*$/.test(node.text) && { bold: true }) };
}

export function actionsOf(given: unknown): Action[] | undefined {
  if (!isObject(given)) return undefined;
  const { event, functionCall } = given;
  if (isObject(event)) {
    const name = String(event.name);
    const { nextPage, ...rest } = isObject(event.context) ? event.context : ({} as Json);
    if (typeof nextPage !== "string") {
      if (!event.context && (name === "back" || name === "close")) return [{ do: name }];
      return [defined({ do: "event", name, payload: isObject(event.context) ? event.context : undefined })];
    }
    const payload = Object.keys(rest).length > 0 ? rest : undefined;
    const onward: Action = { do: "navigate", page: nextPage };
    return name === "navigate" && !payload ? [onward] : [defined({ do: "event", name, payload }), onward];
  }
  const url = Object(functionCall).call === "openUrl" ? wordsIn(Object(functionCall).args?.url) : undefined;
  return [url === undefined ? { do: "foreign", format: FORMAT, content: given } : { do: "link", url }];
}

/** By function, the rule that a check of a field's own value comes to, and the name of its message. */
const RULES: Record<string, (args: Json) => [message: string, rule: Json]> = {
  required: () => ["required", { required: true }],
  email: () => ["type", { type: "email" }],
  regex: ({ pattern }) => ["pattern", { pattern }],
  length: ({ min, max }) => ["length", { minLength: min, maxLength: max }],
  numeric: ({ min, max }) => ["range", { min, max }],
};
type Rules = Pick<
  NodeOf<"input">,
  "required" | "type" | "pattern" | "minLength" | "maxLength" | "min" | "max" | "checks" | "messages"
>;

/** A field's checks as its rules, where `functions` names theirs, and else as checks. All but `required` are kept as they are, too. */
function rulesIn(p: Properties, label: Words | undefined, value: unknown, functions: string[]): Rules {
  const [rules, messages, checks] = [{} as Json, {} as Json, [] as Check[]];
  const kept = asList(p.raw("checks")).filter((check) => {
    const { condition, message = "" } = Object(check);
    const { call, args = {} } = Object(condition);
    const [name, rule] =
      (functions.includes(call) && isDeepStrictEqual(args.value, value) && RULES[call]?.(args)) || [];
    if (!name || name in messages) return checks.push({ condition, message });
    const usual =
      call === "required"
        ? requiredCheck(label, value)
        : rulesOf({ kind: "input", label, required: true, ...rule }, value)[0];
    Object.assign(rules, rule);
    messages[name] = message === usual?.message ? undefined : message;
    if (call === "required" && !isDeepStrictEqual(check, usual)) p.parts.required = check as Json;
    return call !== "required";
  });
  if (kept.length > 0) p.parts.checks = { list: kept };
  if (checks.length > 0) rules.checks = checks;
  if (Object.values(messages).some(Boolean)) rules.messages = defined(messages);
  return rules;
}

function field<Literal>(p: Properties, type: string, ...functions: string[]) {
  const [label, value] = [p.words("label"), p.value<Literal>("value", type)];
  const rules = rulesIn(p, label, value, ["required", ...functions]);
  return { rules, label, value, required: rules.required, checks: rules.checks, messages: rules.messages };
}

const VARIANT_TYPES = { obscured: "password", number: "number" } as const;

/** By type, the components that hold no others. */
export const LEAVES: Record<string, (p: Properties) => Draft | undefined> = {
  Text(p) {
    const [text = "", variant] = [p.words("text"), p.raw("variant")];
    const level = Number(/^h(\d)$/.exec(String(variant))?.[1]);
    return withoutMarkdown<Draft>(
      level ? { kind: "heading", text, level } : { kind: "text", text, muted: variant === "caption" || undefined },
    );
  },
  Image(p) {
    const [src, words] = [p.words("url"), p.words("description")];
    if (p.take("variant", (variant) => variant === "avatar" || undefined)) return { kind: "avatar", src, label: words };
    const height = { icon: 24, smallFeature: 96, header: 200 }[String(p.left.variant)];
    return { kind: "image", src, alt: words, height, width: height === 200 ? undefined : height };
  },
  Icon(p) {
    const name = p.words("name");
    return name === undefined
      ? undefined
      : { kind: "icon", icon: typeof name === "string" ? (lucideOfStandard(name) ?? name) : name };
  },
  Divider: (p) => ({ kind: "divider", vertical: p.raw("axis") === "vertical" || undefined }),
  TextField(p) {
    const variant = String(p.raw("variant"));
    const more = variant === "longText" ? [] : variant in VARIANT_TYPES ? ["numeric"] : ["numeric", "email"];
    const { rules, ...own } = field<string>(p, "string", "regex", "length", ...more);
    const placeholder = p.words("placeholder");
    const pattern = p.take("validationRegexp", String) ?? rules.pattern;
    if (pattern !== rules.pattern) p.parts.pattern = { validationRegexp: pattern };
    const { minLength, maxLength } = rules;
    if (variant === "longText") return { kind: "textarea", ...own, placeholder, minLength, maxLength, pattern };
    return {
      kind: "input",
      ...rules,
      ...own,
      placeholder,
      pattern,
      type: VARIANT_TYPES[variant as "number"] ?? rules.type,
    };
  },
  CheckBox(p) {
    const { rules: _, ...own } = field<boolean>(p, "boolean");
    return { kind: "checkbox", ...own };
  },
  Slider(p) {
    const { rules: _, ...own } = field<number>(p, "number");
    return { kind: "slider", ...own, min: p.number("min"), max: p.number("max") };
  },
  DateTimeInput(p) {
    const { rules: _, ...own } = field<string>(p, "string");
    const [hasDate, hasTime] = [p.raw("enableDate"), p.raw("enableTime")];
    const [min, max] = ["min", "max"].map((name) =>
      hasTime ? undefined : p.take(name, (bound) => (typeof bound === "string" ? bound : undefined)),
    );
    return { kind: "input", ...own, type: hasTime ? (hasDate ? "datetime" : "time") : "date", min, max };
  },
  ChoicePicker(p) {
    const { rules: _, value, ...own } = field<string[]>(p, "object");
    const options = asList(p.raw("options")).map((option) => ({
      label: wordsIn(Object(option).label) ?? "",
      value: String(Object(option).value),
    }));
    if (p.raw("variant") === "multipleSelection") return { kind: "checklist", ...own, options, value };
    const isShort = options.length <= 5 && !p.left.filterable;
    return {
      kind: isShort ? "radio" : "select",
      ...own,
      options,
      value: Array.isArray(value) ? value[0] : isBinding(value) ? value : undefined,
    };
  },
};
