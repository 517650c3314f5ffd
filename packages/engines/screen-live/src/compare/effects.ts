import { labelOf } from "@core/screen";
import type { Design, DesignedPage } from "./design.ts";
import type { Goal } from "./goals.ts";
import { type Item, openedItems } from "./items.ts";
import { Pairing } from "./pairing.ts";
import { quoted } from "./words.ts";

/** A control of the design, and the page before and after a click on it. */
export interface Click {
  design: Design;
  page: DesignedPage;
  item: Item;
  before: Pairing;
  shown: Item[];
  /** The address is another. */
  hasMoved?: boolean;
  /** Another document or window was asked for. */
  hasDeparted?: boolean;
}

const identity = ({ place, label }: Item) => `${place} ${label}`;
export const wordsOn = (items: Item[]) => items.map(({ key, role }) => `${role} ${key}`).join();

/** Pairs `items` with what shows after a click, less what was there before as another part of the design. */
export function revealedBy({ before, shown, item: control }: Click, items: Item[]): Pairing {
  const tabs = control.noun === "tab" ? control.boxes.at(-1) : undefined;
  const mayChange = (item: Item) => tabs && item.noun !== "tab" && item.boxes.includes(tabs);
  const known = control.pane
    ? [...before.pairs].flatMap(([item, pair]) => (mayChange(item) || pair.how === "other" ? [] : pair.shown))
    : before.shown;
  const old = new Set(known.map(identity));
  return new Pairing(
    items,
    shown.filter((each) => !old.has(identity(each))),
  );
}

/** What the control should do and what it did instead, or undefined when the click had its effect. */
export function failureOf(goal: Goal, click: Click): string | undefined {
  const { design, page, item, before, shown, hasMoved = false } = click;
  const isUnchanged = wordsOn(shown) === wordsOn(before.shown);
  const outcome = isUnchanged ? "A click changes nothing." : "A click shows something else.";
  switch (goal.to) {
    case "navigate": {
      const reached = isUnchanged && !hasMoved ? page : design.pageAmong(shown, goal.page, hasMoved);
      if (reached === goal.page) return undefined;
      return `lead to the page ${quoted(goal.page.title)}. ${reached && reached !== page ? `It leads to ${quoted(reached.title)}.` : outcome}`;
    }
    case "open": {
      const items = openedItems(goal.node, design.names);
      const { pairs } = revealedBy(click, items);
      const wanted = items.filter(({ needs, key }) => needs === "words" && key);
      const isFound = wanted.length === 0 || wanted.some((each) => (pairs.get(each)?.how ?? "other") !== "other");
      // One line that says other words has changed, and is not broken.
      if (isFound || (wanted.length === 1 && !isUnchanged && !hasMoved)) return undefined;
      return `open the ${goal.node.kind === "pane" ? "content of" : goal.node.kind} ${quoted(String(labelOf(goal.node) ?? goal.node.id))}. ${outcome}`;
    }
    case "link":
      return hasMoved || click.hasDeparted ? undefined : `lead to ${goal.url}. It leads nowhere.`;
    case "close": {
      const control = before.pairs.get(item)?.shown;
      return control && shown.some((each) => identity(each) === identity(control)) && !click.hasDeparted
        ? "close what it is in. That stays open."
        : undefined;
    }
    case "back":
      return isUnchanged && !hasMoved ? "go back. A click changes nothing." : undefined;
  }
}
