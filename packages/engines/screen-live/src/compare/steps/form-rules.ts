// Tries each rule of a form once, with a wrong value.
import { type Field, has, isField } from "@core/screen";
import { isGuessed } from "@core/screen-formats";
import type { Goal } from "../goals.ts";
import { type Item, nameOf } from "../items.ts";
import type { Pairing } from "../pairing/pairing.ts";
import { rulesNotMarked } from "../rules/field-rules.ts";
import { finding } from "../rules/rule.ts";
import { quoted } from "../words.ts";
import { failureOf } from "./effects.ts";
import { clearSelect, fillForm, typeInto } from "./fields.ts";
import type { Session, View } from "./session.ts";

const dayAfter = (date: string, days: number) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

function beyond(limit: number | string | undefined, step: 1 | -1): string | undefined {
  if (typeof limit === "string") return /^\d{4}-\d\d-\d\d$/.test(limit) ? dayAfter(limit, step) : undefined;
  return limit === undefined ? undefined : String(limit + step);
}

function unlike(pattern: string): string | undefined {
  try {
    return ["x!", "0", "a a", "?"].find((each) => !new RegExp(`^(?:${pattern})$`, "u").test(each));
  } catch {
    return undefined;
  }
}

/** For each rule of a field, its name and a value that breaks it. A type is a rule only in a form that the design says is sent. */
function wrongValues(field: Field, isSentOnPurpose: boolean): [rule: string, value: string][] {
  const {
    type,
    min,
    max,
    step,
    pattern,
    minLength = 0,
    maxLength,
  } = field as Partial<Extract<Field, { kind: "input" }>>;
  const typed = {
    [`min ${min}`]: beyond(min, -1),
    [`max ${max}`]: beyond(max, 1),
    [`step ${step}`]: step && String(Number(((Number(min) || 0) + step * 1.5).toPrecision(12))),
    [`minLength ${minLength}`]: minLength > 1 && "1".repeat(minLength - 1),
    [`maxLength ${maxLength}`]: maxLength && "1".repeat(maxLength + 1),
    [`pattern ${pattern}`]: pattern && unlike(pattern),
    [`type ${type}`]: isSentOnPurpose && (type === "email" || type === "url") && "nope",
  };
  const rules = has(field, "typed")
    ? Object.entries(typed).flatMap(([rule, value]): [string, string][] => (value ? [[rule, value]] : []))
    : [];
  return field.required && (has(field, "typed") || field.kind === "checkbox" || field.kind === "select")
    ? [["required", ""], ...rules]
    : rules;
}

/** Sends the form once for each rule. Gives the page, if it still is as it was. */
export async function tryRules(
  session: Session,
  view: View,
  button: Item,
  goal: Goal,
  fields: Field[],
  first: Pairing,
): Promise<Pairing | undefined> {
  const { design, tab, report } = session;
  let pairing: Pairing | undefined = first;
  for (const item of view.items) {
    const { node } = item;
    if (item.role !== "field" || !isField(node) || !fields.includes(node) || report.has(item) || item.isConditional)
      continue;
    const accepted: string[] = [];
    const isSelect = node.kind === "select";
    let isUntold = false;
    for (const [rule, value] of wrongValues(node, !button.actions?.every(isGuessed))) {
      // A select that keeps its choice has none on a page that is loaded afresh.
      if (isSelect && !(await clearSelect(session, item, pairing?.twinOf(item)))) pairing = undefined;
      pairing ??= await view.restore();
      const [shown, control] = [pairing?.twinOf(item), pairing?.twinOf(button)];
      if (!pairing || !shown || !control || shown.role !== "field") break;
      await fillForm(session, view, pairing, isSelect ? fields.filter((each) => each !== node) : fields, control);
      const right = await tab.ask("fieldValue", await session.targetOf(shown));
      // A field that will not take the value keeps its rule.
      const isTaken = isSelect
        ? await clearSelect(session, item, shown)
        : (await typeInto(session, shown, value)) === value || node.kind === "checkbox";
      const seen = isTaken ? await session.press(view, button, control, false) : undefined;
      const putBack = () => node.kind === "checkbox" || typeInto(session, shown, right ?? "");
      if (!seen) {
        await putBack();
        continue;
      }
      const start = { design, page: view.page, item: button, before: pairing, url: tab.url, seen };
      const hasReachedGoal = async () =>
        goal.to !== "act" && !failureOf(goal, { ...start, shown: await session.look(true) });
      const isRefusedByApp = seen.events.failures.some(({ status = 0 }) => status >= 400 && status < 500);
      const hasGoneOn = (seen.hasSent && !isRefusedByApp) || (await hasReachedGoal());
      if (hasGoneOn)
        accepted.push(rule === "required" ? "it empty, though it is required" : `${quoted(value)}, against ${rule}`);
      isUntold ||= !seen.hadEffect && isField(shown.node) && rulesNotMarked(node, shown.node).length > 0;
      if (hasGoneOn || seen.events.held.length > 0) pairing = undefined;
      else await putBack();
    }
    const name = quoted(nameOf(item));
    if (accepted.length > 0)
      session.tell(
        view,
        finding(item, "broken", `enforce the rules of ${name}. The form is sent with ${accepted.join(", and with ")}`),
      );
    else if (isUntold)
      session.tell(
        view,
        finding(item, "changed", `give ${name} its rules. Its markup lacks them, and a wrong value brings no message`),
      );
  }
  return pairing;
}
