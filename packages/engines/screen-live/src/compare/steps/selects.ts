import { nameOf } from "../items.ts";
import { hidesOptions, optionChanges, optionsOf } from "../options.ts";
import { Pairing } from "../pairing/pairing.ts";
import { finding } from "../rules/rule.ts";
import { quoted } from "../words.ts";
import { newAmong, type Session, type View, wordsOn } from "./session.ts";

/** A custom select, or a menu in its place, is opened to see its options. */
export async function readOptions(
  session: Session,
  view: View,
  first: Pairing,
  current?: Pairing,
): Promise<Pairing | undefined> {
  let pairing = current;
  for (const item of view.items.filter(
    (each) => each.noun === "select" && optionsOf(each).length > 0 && !Reflect.get(each.node, "disabled"),
  )) {
    if (!first.pairs.has(item) || !hidesOptions(first.twinOf(item) ?? item)) continue;
    pairing ??= await view.restore();
    const shown = pairing?.twinOf(item);
    if (!pairing || !shown || !(await session.press(view, item, shown, false))) continue;
    const listed = await session.tab.until(
      () => session.tab.ask("openOptions"),
      ({ length }) => length > 0,
      1000,
    );
    const labels =
      listed.length > 0
        ? listed
        : newAmong(await session.look(true), pairing.shown).flatMap(({ label }) => label || []);
    const changes = optionChanges(item, shown, labels);
    if (labels.length === 0)
      session.broken(view, item, `make ${quoted(nameOf(item))} show its options. A click shows none`);
    else if (changes.length > 0)
      session.tell(view, finding(item, "changed", `in ${quoted(nameOf(item))}, ${changes.join(", and ")}`));
    await session.tab.pressKey("Escape");
    const now = await session.look(!!view.opener);
    pairing = !view.opener && wordsOn(now) === wordsOn(first.shown) ? new Pairing(view.items, now) : undefined;
  }
  return pairing;
}
