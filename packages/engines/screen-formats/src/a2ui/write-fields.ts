import { asList } from "@core/a2ui/dialects";
import { defined, type Field, type Json, type Words } from "@core/screen";
import type { Draft } from "../shared/recognise.ts";
import type { Sheet } from "./sheet.ts";

const VARIANTS: Record<string, string> = { number: "number", password: "obscured" };
const DATES = new Set<unknown>(["date", "time", "datetime"]);
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const MAX_STARS = 10;

const check = (call: string, args: Json, message: string) => ({ condition: { call, args: defined(args) }, message });
const nameOf = (label: Words | undefined) => (typeof label === "string" && label ? label : "This field");
export const requiredCheck = (label: Words | undefined, value: unknown, message = `${nameOf(label)} is required.`) =>
  check("required", { value }, message);

/** The checks for a field's rules, but for `required`. */
export function rulesOf(field: Draft & Pick<Field, "label" | "messages">, value: unknown): ReturnType<typeof check>[] {
  if (field.kind !== "input" && field.kind !== "textarea") return [];
  const { minLength, maxLength, pattern, required, messages = {} } = field;
  const { type, min, max } = field.kind === "input" && !DATES.has(field.type) ? field : ({} as Json);
  const range = (low: unknown, high: unknown) =>
    [low !== undefined && `at least ${low}`, high !== undefined && `at most ${high}`].filter(Boolean).join(" and ");
  const [low, high] = [min, max].map((bound) => (typeof bound === "number" ? bound : undefined));
  return [
    // The function refuses an empty value, so an optional address goes unchecked.
    type === "email" && required ? check("email", { value }, messages.type ?? "Enter an email address.") : [],
    (minLength ?? maxLength) === undefined
      ? []
      : check(
          "length",
          { value, min: minLength, max: maxLength },
          messages.length ?? `Use ${range(minLength, maxLength)} characters.`,
        ),
    (low ?? high) === undefined
      ? []
      : check("numeric", { value, min: low, max: high }, messages.range ?? `Enter ${range(low, high)}.`),
    pattern
      ? check("regex", { value, pattern }, messages.pattern ?? `${nameOf(field.label)} is not in the expected form.`)
      : [],
  ].flat();
}

const asText = (now: unknown) => String((Array.isArray(now) ? now[0] : now) ?? "");
const asChosen = (now: unknown) =>
  [now].flat().flatMap((each) => (each === undefined || each === "" || each === 0 ? [] : String(each)));

function controlOf(field: Field, sheet: Sheet): [type: string, shape: (now: unknown) => unknown, properties: Json] {
  const standsIn = (what: string) => sheet.losses.add("stand-in", field, `The basic catalog has no ${what}.`);
  switch (field.kind) {
    case "checkbox":
    case "switch":
      if (field.kind === "switch") standsIn("switch, so a checkbox stands in");
      return ["CheckBox", (now) => now === true, {}];
    case "slider":
      return ["Slider", (now) => Number(now ?? field.min ?? 0), { min: field.min, max: field.max ?? 100 }];
    case "rating": {
      standsIn("rating, so a choice of numbers stands in");
      const stars = Array.from({ length: Math.min(MAX_STARS, Math.max(1, field.max ?? 5)) }, (_, at) => String(at + 1));
      return [
        "ChoicePicker",
        asChosen,
        { options: stars.map((label) => ({ label, value: label })), displayStyle: "chips" },
      ];
    }
    case "textarea":
      return ["TextField", asText, { variant: "longText" }];
    case "input": {
      const { type = "text" } = field;
      const isDate = DATES.has(type);
      const [min, max] = [field.min, field.max].map((bound) =>
        type === "date" && ISO_DATE.test(String(bound)) ? bound : undefined,
      );
      for (const [bound, kept] of [
        [field.min, min],
        [field.max, max],
      ])
        if (bound !== kept && (isDate || typeof bound !== "number"))
          standsIn(`bound such as ${bound} for a ${type} field`);
      if (isDate)
        return ["DateTimeInput", asText, { enableDate: type !== "time", enableTime: type !== "date", min, max }];
      if (type === "email" && !field.required && !sheet.own(field))
        standsIn("check for an address that may be left out");
      if (type === "file" || type === "color") standsIn(`${type} picker, so a text field stands in`);
      return ["TextField", asText, { variant: VARIANTS[type] ?? "shortText" }];
    }
    default: {
      const options = field.options.map(({ label, value }) => ({ label, value }));
      return [
        "ChoicePicker",
        asChosen,
        { options, variant: field.kind === "checklist" ? "multipleSelection" : "mutuallyExclusive" },
      ];
    }
  }
}

export function writeField(field: Field, sheet: Sheet): string {
  const piece = sheet.piece(field);
  const kept = piece.own?.parts;
  const [type, shape, properties] = controlOf(field, sheet);
  const bound = sheet.valueOf(field, shape);
  const value =
    typeof bound === "object" && !Array.isArray(bound)
      ? bound
      : bound === undefined && type === "TextField"
        ? undefined
        : shape(bound);
  const placeholder = "placeholder" in field ? field.placeholder : undefined;
  const label =
    field.label ?? placeholder ?? field.aria ?? (type === "TextField" || type === "CheckBox" ? "" : undefined);
  const checks = [
    ...(field.required ? [kept?.required ?? requiredCheck(field.label, value ?? "", field.messages?.required)] : []),
    ...(piece.own ? asList(kept?.checks?.list) : [...rulesOf(field, value), ...(field.checks ?? [])]),
  ];
  const all = { label, ...properties, ...kept?.pattern, value, checks: checks.length > 0 ? checks : undefined };
  const notes = [field.hint, field.label && placeholder].filter(Boolean);
  const isJoined = notes.every((each) => typeof each === "string");
  const hint = isJoined ? notes.join(" ") : notes[0];
  if (!isJoined && notes.length > 1)
    sheet.losses.addProperty("placeholder", field, "A placeholder beside a bound hint is left out.");
  if (!hint && !field.error)
    return kept?.control
      ? piece.whole("Column", { children: [piece.part("control", type, all)] })
      : piece.whole(type, all);
  const note = (role: string, text: unknown) =>
    text ? [piece.part(role, "Text", { text }, { variant: "caption" })] : [];
  // A field that gains a hint keeps its own properties on the control.
  const control = piece.part("control", type, all, undefined, kept?.control ?? piece.own?.props);
  const children = [control, ...note("hint", hint), ...note("error", field.error)];
  return kept?.control ? piece.whole("Column", { children }) : sheet.surface.set(piece.id, "Column", { children });
}
