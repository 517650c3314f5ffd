import { type Field, has, isField } from "@core/screen";
import { nameOf } from "../items.ts";
import { hidesOptions, optionChanges } from "../options.ts";
import { quoted } from "../words.ts";
import { isSameKind } from "./control-kind.ts";
import { onPairs } from "./rule.ts";

const LIMITS = ["min", "max", "minLength", "maxLength", "pattern"] as const;
/** What a native slider has when it is given no range. */
const SLIDER = { min: 0, max: 100 };

/** The rules of the design that a field's markup does not have. */
export function rulesNotMarked(designed: Field, shown: Field): string[] {
  const changes = LIMITS.flatMap((rule) => {
    const [wanted, found = shown.kind === "slider" ? Reflect.get(SLIDER, rule) : undefined] = [designed, shown].map(
      (each) => Reflect.get(each, rule),
    );
    const isRead =
      rule === "pattern"
        ? designed.kind === "input"
        : !/^(min|max)$/.test(rule) || designed.kind !== "input" || designed.type === "number";
    return wanted === undefined || wanted === found || !isRead ? [] : `set its ${rule} to ${wanted}`;
  });
  return designed.required && !shown.required && mayBeRequired(designed) ? [...changes, "make it required"] : changes;
}

/** A group of choices, a slider and a switch have no one place that says "required". */
const mayBeRequired = (field: Field) => has(field, "typed") || field.kind === "select" || field.kind === "checkbox";

/** A field has other options, or its markup other rules. */
export const fieldRules = onPairs((item, shown, how, { tried }) => {
  const [designed, found] = [item.node, shown.node];
  if (
    item.role !== "field" ||
    how === "joined" ||
    !isField(designed) ||
    !isField(found) ||
    !isSameKind(item, shown) ||
    hidesOptions(shown)
  )
    return undefined;
  const changes = [
    ...(item.noun === "select" && !hidesOptions(item) ? optionChanges(item, shown) : []),
    ...(tried.has(designed) && designed.kind !== "slider" ? [] : rulesNotMarked(designed, found)),
    ...(found.required && !designed.required && mayBeRequired(designed) ? ["make it optional"] : []),
  ];
  return changes.length > 0 && `in ${quoted(nameOf(item))}, ${changes.join(", and ")}`;
});
