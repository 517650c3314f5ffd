import type { Node } from "@core/screen";
import { type Item, nameOf } from "../items.ts";
import type { Pairing } from "../pairing/pairing.ts";
import type { How } from "../pairing/pairs.ts";
import type { Difference } from "../result.ts";

export interface Finding extends Omit<Difference, "place"> {
  /** The design's thing, or for `extra` the page's. */
  item: Item;
  place?: string;
}

/** What a rule may read. No rule changes it, so none depends on another. */
export interface Facts {
  pairing: Readonly<Pairing>;
  /** The fields whose rules are tried by sending their form, so that their markup need not say them. */
  tried: Set<Node>;
}

export type Rule = (facts: Facts) => Finding[];

export const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

export const finding = (item: Item, kind: Finding["kind"], fix: string): Finding => ({
  kind,
  label: nameOf(item),
  fix: sentence(fix),
  item,
  place: item.place,
});

/** The things of the design that the page is held to. */
export const owed = ({ designed, excused, unseen }: Facts["pairing"]) =>
  designed.filter((item) => item.needs !== "nothing" && !excused.has(item) && !unseen.has(item));

/** A rule that says, of each pair, what to change. */
export const onPairs =
  (change: (item: Item, shown: Item, how: How, facts: Facts) => string | false | undefined): Rule =>
  (facts) =>
    owed(facts.pairing).flatMap((item) => {
      const pair = facts.pairing.pairs.get(item);
      const fix = pair && change(item, pair.shown, pair.how, facts);
      return fix ? finding(item, "changed", fix) : [];
    });
