// Giving values to the fields of a page, as a person would.
import { absolute, type Field, isBinding, isField, valueAt } from "@core/screen";
import type { Item } from "../items.ts";
import { optionsOf } from "../options.ts";
import type { Pairing } from "../pairing/pairing.ts";
import { plain } from "../words.ts";
import type { Session, View } from "./session.ts";

/** Types over a field's text, and gives what it then holds. A browser checks the length only of what was typed. */
export async function typeInto(session: Session, shown: Item, text: string): Promise<string | undefined> {
  const { tab, check } = session;
  const target = await session.targetOf(shown);
  check.isUsed = true;
  if (text && (await tab.ask("startTyping", target))) await tab.timed(tab.page.keyboard.insertText(text));
  else await tab.ask("setValue", target, text);
  return tab.ask("fieldValue", target);
}

/** Whether a custom select shows one of these options as its choice. */
async function showsChoice({ tab }: Session, target: { key: number }, options: string[]): Promise<boolean> {
  const words = await tab.ask("shownWords", target);
  return !!words && options.map(plain).includes(plain(words));
}

/** Takes back a select's choice. False if it still shows one, as a custom select may. */
export async function clearSelect(session: Session, item: Item, shown: Item | undefined): Promise<boolean> {
  if (!shown) return false;
  await typeInto(session, shown, "");
  return !(await showsChoice(session, await session.targetOf(shown), optionsOf(item)));
}

/** Chooses in a select, whether that is native, custom or a menu. */
export async function choose(session: Session, shown: Item, option: string): Promise<boolean> {
  const { tab } = session;
  const target = await session.targetOf(shown);
  session.check.isUsed = true;
  if (await tab.ask("fill", target, { option, value: option })) return true;
  if (await showsChoice(session, target, [option])) return true;
  if (!(await tab.click(target))) return false;
  const isPicked = await tab.until(() => session.pick(option), Boolean, 1000);
  if (!isPicked || (await tab.run("!!document.querySelector('[role=listbox], [role=menu]')?.checkVisibility()")))
    await tab.pressKey("Escape");
  return isPicked;
}

async function fillOne(session: Session, { page }: View, item: Item, field: Field, shown: Item): Promise<boolean> {
  const { tab } = session;
  const target = await session.targetOf(shown);
  const { type, pattern, minLength, min } = field as Partial<Extract<Field, { kind: "input" }>>;
  const sample =
    isBinding(field.value) && !item.records ? valueAt(page.source.data, absolute(field.value.path, "")) : undefined;
  const own = typeof field.value === "string" || typeof field.value === "number" ? String(field.value) : undefined;
  // A field that the page has filled from its data keeps that.
  const value = own ?? (typeof sample === "string" && !(await tab.ask("fieldValue", target)) ? sample : undefined);
  if (field.kind === "select") {
    const [first] = optionsOf(item);
    const option = field.options.find((each) => each.value === value)?.label ?? first;
    return typeof option === "string" && choose(session, shown, option);
  }
  if (
    await tab.ask("fill", target, {
      type,
      pattern,
      minLength,
      min: typeof min === "number" ? min : undefined,
      value: value ?? (typeof min === "string" ? min : undefined),
    })
  )
    return true;
  return type === "date" && (await tab.click(target)) && session.pick("15");
}

/** Fills a form with the design's values, or with samples. False if a required field takes none. */
export async function fillForm(
  session: Session,
  view: View,
  pairing: Pairing,
  fields: Field[],
  button: Item | undefined,
): Promise<boolean> {
  let isFilled = true;
  session.check.isUsed = true;
  for (const item of view.items) {
    const { node } = item;
    if (item.role !== "field" || !isField(node) || !fields.includes(node) || pairing.unseen.has(item)) continue;
    const isOptional = !node.required && node.kind !== "input" && node.kind !== "textarea";
    const isLaterChoice = view.items.find((each) => each.node === node && each.role === "field") !== item;
    const shown = pairing.twinOf(item);
    if (isOptional || isLaterChoice) continue;
    if (!(shown && (await fillOne(session, view, item, node, shown))) && node.required) isFilled = false;
  }
  // The page may have more rows or fields of its own.
  if (button) await session.tab.ask("fillForm", await session.targetOf(button));
  return isFilled;
}
