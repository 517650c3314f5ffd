import type { Pressed } from "@core/page-check/driver";
import { labelOf } from "@core/screen";
import type { Design, DesignedPage } from "../design.ts";
import { openedItems } from "../flatten.ts";
import type { Goal } from "../goals.ts";
import type { Item } from "../items.ts";
import { Pairing } from "../pairing/pairing.ts";
import { quoted } from "../words.ts";
import { isAtRoute } from "./routes.ts";
import { newAmong, wordsOn } from "./session.ts";

/** A control of the design, and the page before and after a click on it. */
export interface Click {
  design: Design;
  page: DesignedPage;
  item: Item;
  before: Pairing;
  shown: Item[];
  url: string;
  seen?: Pick<Pressed, "hasMoved" | "hasLeft" | "hadEffect">;
}

/** Pairs `items` with what shows after a click, less what was there before as another part of the design. */
export function revealedBy({ before, shown, item: control }: Click, items: Item[]): Pairing {
  const tabs = control.noun === "tab" ? control.boxes.at(-1) : undefined;
  const mayChange = (item: Item) => tabs && item.noun !== "tab" && item.boxes.includes(tabs);
  const fresh = newAmong(shown, before.shown);
  if (control.reveals?.kind !== "pane") return new Pairing(items, fresh);
  // Two panes may say the same in the same element, and one may have been open all along.
  const others = [...before.pairs].flatMap(([item, pair]) =>
    mayChange(item) || pair.how === "other" ? [] : pair.shown,
  );
  const wanted = new Set(items.map(({ key }) => key));
  const isOwn = (each: Item) => fresh.length === 0 || fresh.includes(each) || wanted.has(each.key);
  return new Pairing(items, newAmong(shown, others).filter(isOwn));
}

/** What the control should do and what it did instead, or undefined when the click had its effect. */
export function failureOf(goal: Goal, click: Click): string | undefined {
  const { design, page, item, before, shown, url, seen } = click;
  const { hasMoved = false, hasLeft = false, hadEffect = false } = seen ?? {};
  const isUnchanged = wordsOn(shown) === wordsOn(before.shown);
  const outcome = isUnchanged ? "A click changes nothing" : "A click shows something else";
  switch (goal.to) {
    case "navigate": {
      const isThere = hasMoved && !isUnchanged && isAtRoute(url, goal.page, design);
      const reached = isThere
        ? goal.page
        : isUnchanged && !hasMoved
          ? page
          : design.pageAmong(shown, goal.page, hasMoved);
      if (reached === goal.page) return undefined;
      return `lead to the page ${quoted(goal.page.title)}. ${reached && reached !== page ? `It leads to ${quoted(reached.title)}` : outcome}`;
    }
    case "open": {
      const items = openedItems(goal.node, page.reading);
      const { isFound, shown: fresh } = revealedBy(click, items);
      const wanted = items.filter(({ needs, key }) => needs === "words" && key);
      // One line that says other words has changed, and is not broken.
      const isOpen =
        wanted.some(isFound) ||
        (wanted.length <= 1 && !hasMoved && (fresh.length > 0 || (wanted.length === 0 && hadEffect)));
      const name = labelOf(goal.node);
      const what = goal.node.kind === "pane" ? "content of" : goal.node.kind;
      return isOpen
        ? undefined
        : `open ${item.noun === "row menu" ? "its menu" : `the ${what} ${quoted(typeof name === "string" ? name : goal.node.id)}`}. ${outcome}`;
    }
    case "link":
      return hasMoved || hasLeft ? undefined : `lead to ${goal.url}. It leads nowhere`;
    case "close": {
      const control = before.twinOf(item);
      return control && newAmong([control], shown).length === 0 && !hasLeft
        ? "close what it is in. That stays open"
        : undefined;
    }
    case "back":
      return isUnchanged && !hasMoved ? "go back. A click changes nothing" : undefined;
    case "add":
      return shown.length > before.shown.length ? undefined : `add an item. ${outcome}`;
    case "remove":
      return shown.length < before.shown.length ? undefined : `remove its item. ${outcome}`;
    case "act":
      return hadEffect ? undefined : "do what it says. A click changes nothing and sends nothing";
  }
}
