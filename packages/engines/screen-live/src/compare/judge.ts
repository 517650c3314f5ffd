import { labelOf, type Node } from "@core/screen";
import { fieldChanges, optionsOf, withArticle } from "./fields.ts";
import type { Item } from "./items.ts";
import type { Pairing } from "./pairing.ts";
import type { Records } from "./records.ts";
import type { Difference } from "./result.ts";
import { plain, quoted, short } from "./words.ts";

export interface Finding extends Omit<Difference, "place"> {
  /** The design's thing, or for `extra` the page's. */
  item: Item;
  place?: string;
}

export function nameOf({ label, node, noun }: Item): string {
  const spoken = [Reflect.get(node, "placeholder"), node.aria, Reflect.get(node, "icon")].find(
    (each) => typeof each === "string" && each,
  );
  return short(label || spoken || noun);
}
export const described = (item: Item) =>
  nameOf(item) === item.noun ? `the ${item.noun}` : `the ${item.noun} "${nameOf(item)}"`;
const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** Turns a pairing into differences, so that one fault is one difference. */
class Judge {
  private readonly verdicts = new Map<Item, Finding>();
  /** Things of either side that are accounted for, though unpaired or worded otherwise. */
  private readonly excused = new Set<Item>();

  constructor(private readonly pairing: Pairing) {}

  findings(): Finding[] {
    this.excuseOtherData();
    this.pairing.inGaps(false, (lost, free) => this.findButtonsForFields(lost, free));
    this.findSwappedChoices();
    for (const item of this.pairing.designed) if (!this.excused.has(item) && !this.verdicts.has(item)) this.weigh(item);
    return [...this.merged(), ...this.extras()];
  }

  private say(item: Item, kind: Finding["kind"], fix: string): void {
    this.verdicts.set(item, { kind, label: nameOf(item), fix: sentence(fix), item, place: item.place });
  }

  /** Like rows that mostly say other things are the same list with other data. */
  private excuseOtherData(): void {
    const { designed, pairs } = this.pairing;
    const groups = new Map<Records, Item[]>();
    for (const item of designed)
      if (item.records) groups.get(item.records)?.push(item) ?? groups.set(item.records, [item]);
    const isSame = (item: Item) => (pairs.get(item)?.how ?? "other") !== "other";
    for (const [{ areSurelyData }, items] of groups) {
      const counts = new Map<string, number>();
      for (const { key } of items) counts.set(key, (counts.get(key) ?? 0) + 1);
      const own = items.filter(
        ({ key, role, needs }) => counts.get(key) === 1 && role !== "picture" && needs !== "nothing",
      );
      const [first] = items.filter(({ role, key }) => role === "text" && key);
      if (!items.some((item) => pairs.has(item))) {
        // A table may have no rows today.
        if (items[0]?.isInRow) for (const item of items) this.excused.add(item);
        else if (areSurelyData && first)
          for (const item of items) item.needs = item === first ? "something" : "nothing";
        continue;
      }
      if (areSurelyData || own.filter(isSame).length * 2 >= own.length || own.length < 2) continue;
      const repeated = new Set(items.filter(isSame).map(({ key }) => key));
      for (const item of items) {
        const isDesign = item.role === "action" && !own.includes(item) && !repeated.has(item.key);
        if (isDesign) repeated.add(item.key);
        else this.excused.add(item);
      }
    }
  }

  private retype(item: Item, found: Item, others: Item[] = []): void {
    this.say(item, "changed", `make ${quoted(nameOf(item))} ${withArticle(item.noun)}, not ${withArticle(found.noun)}`);
    for (const each of [found, ...others]) this.excused.add(each);
  }

  /** A field pairs only with a field. A button in its place is a picker, or else one change. */
  private findButtonsForFields(lost: Item[], free: Item[]): void {
    const buttons = free.filter(({ role }) => role === "action");
    for (const item of lost.filter(({ role }) => role === "field")) {
      const button = buttons.find(({ key }) => key && key === item.key);
      if (/^(date|time|datetime|file|color) field$/.test(item.noun) && buttons.length > 0)
        for (const each of [item, ...free]) this.excused.add(each);
      else if (button) this.retype(item, button);
    }
  }

  /** A select that became radio buttons, or the reverse, is one change. */
  private findSwappedChoices(): void {
    const { designed, shown, pairs, at } = this.pairing;
    const choicesOf = (select: Item, around: Item, items: Item[]) => {
      const options = new Set(select.noun === "select" ? optionsOf(select).map(plain) : []);
      const near = items.slice(Math.max(0, at(around) - 12), at(around) + 12);
      return near.filter(({ role, key }) => role === "field" && options.has(key));
    };
    for (const [item, pair] of pairs) {
      if (item.role !== "field" || pair.how !== "other") continue;
      const [found, ...moreFound] = choicesOf(item, pair.shown, shown);
      const [wanted, ...moreWanted] = choicesOf(pair.shown, item, designed);
      if (found) this.retype(item, found, moreFound);
      else if (wanted) this.retype(wanted, pair.shown, moreWanted);
    }
  }

  private where(item: Item): string {
    const { designed, pairs } = this.pairing;
    const isLandmark = (each: Item) =>
      each.region === item.region && !!each.key && each.needs === "words" && pairs.get(each)?.how === "same";
    const at = this.pairing.at(item);
    const before = designed.slice(0, at).findLast(isLandmark);
    const after = designed.slice(at + 1).find(isLandmark);
    const beside = before ? ` after ${quoted(before.label)}` : after ? ` before ${quoted(after.label)}` : "";
    return `${beside}${item.region === "main" ? "" : ` in the ${item.region}`}`;
  }

  private weigh(item: Item): void {
    const { pairs, designed, at } = this.pairing;
    const pair = pairs.get(item);
    if (item.needs === "nothing") return;
    // The page may make a field's label of what the design has as words beside it.
    const isCaption = () =>
      item.role === "text" &&
      designed
        .slice(Math.max(0, at(item) - 2), at(item) + 4)
        .some(
          (each) =>
            (each.role === "field" || each.noun === "rating") && pairs.get(each)?.shown.key === plain(item.label),
        );
    if ((!pair || pair.how === "other") && isCaption()) return;
    if (!pair) {
      this.say(item, "missing", `add ${described(item)}${this.where(item)}`);
      return;
    }
    const { shown, how } = pair;
    const changes = how === "joined" ? [] : fieldChanges(item, shown);
    if (
      how === "other" &&
      item.needs === "words" &&
      item.label &&
      item.key !== shown.key &&
      (item.key || item.role !== "action")
    )
      changes.unshift(
        shown.label ? `change ${quoted(shown.label)} to ${quoted(item.label)}` : `label it ${quoted(item.label)}`,
      );
    else if (how === "other" && this.isPromptChanged(item, shown))
      changes.unshift(`change ${quoted(nameOf(shown))} to ${quoted(nameOf(item))}`);
    // Whether plain words act is found by clicking them, where the design says what they do.
    const isInert = /^(button|link|tab)$/.test(item.noun) && shown.role === "text" && !shown.actions;
    if (isInert && !item.pane && !item.actions?.some((action) => /^(navigate|open|toggle|close|back)$/.test(action.do)))
      changes.push(`make it ${withArticle(item.noun)}, not plain text`);
    if (changes.length > 0)
      this.say(
        item,
        "changed",
        changes
          .join(", and ")
          .replace(/\bits?\b(?<!^change.*)/, (word) => `${quoted(nameOf(item))}${word === "its" ? "'s" : ""}`),
      );
    else if (this.hasMoved(item, shown, how === "moved"))
      this.say(item, "moved", `move ${described(item)} back${this.where(item) || " into the main content"}`);
  }

  /** Where a placeholder is a field's only name, it counts as its label. */
  private isPromptChanged(item: Item, shown: Item): boolean {
    const before = this.pairing.designed[this.pairing.at(item) - 1];
    const isNamedByPrompt = (each: Item) => !each.label && !!Reflect.get(each.node, "placeholder");
    const isSearch = item.noun === "search field" && shown.aliases.some((each) => each.includes("search"));
    return isNamedByPrompt(item) && isNamedByPrompt(shown) && before?.noun !== "text" && !isSearch;
  }

  private hasMoved(item: Item, shown: Item, isOutOfOrder: boolean): boolean {
    const { designed, pairs, at } = this.pairing;
    if (item.needs !== "words" || item.records?.areSurelyData) return false;
    if (!isOutOfOrder)
      return (
        shown.region !== item.region &&
        shown.region !== "main" &&
        designed.some((each) => each.region === shown.region && pairs.get(each)?.shown.region === shown.region)
      );
    // A hint or a link may stand between a field's label and its box.
    return ![-1, 1].some((step) => {
      const neighbour = designed[at(item) + step];
      const twin = neighbour && pairs.get(neighbour)?.shown;
      const [field, note] = item.role === "field" ? [item, neighbour] : [neighbour, item];
      return (
        twin &&
        at(twin) === at(shown) - step &&
        /(field|area|select|switch)$/.test(field?.noun ?? "") &&
        /^(text|hint|link)$/.test(note?.noun ?? "")
      );
    });
  }

  /** A box that is missing or moved as a whole is named once, and so are neighbours that moved together. */
  private merged(): Finding[] {
    const { designed, pairs, at } = this.pairing;
    const contents = new Map<Node, Item[]>();
    for (const item of designed.filter(({ needs }) => needs !== "nothing"))
      for (const box of item.boxes) contents.get(box)?.push(item) ?? contents.set(box, [item]);
    const findings: Finding[] = [];
    const told = new Set<Item>();
    let last: Item | undefined;
    for (const item of designed) {
      const finding = this.verdicts.get(item);
      if (!finding || told.has(item)) continue;
      const shares = (each: Item) =>
        this.verdicts.get(each)?.kind === finding.kind || (each.needs === "something" && finding.kind === "moved");
      const box = finding.kind === "changed" ? undefined : item.boxes.find((each) => contents.get(each)?.every(shares));
      const parts = (box && contents.get(box)) ?? [item];
      for (const part of parts) told.add(part);
      const previous = last;
      last = parts.at(-1);
      if (previous && findings.at(-1)?.kind === finding.kind) {
        const between = designed.slice(at(previous) + 1, at(item));
        const isNext = between.every(({ needs }) => needs !== "words");
        const [from = 0, to = 0] = [previous, item].map((each) => at(pairs.get(each)?.shown ?? each));
        const movedAlong = finding.kind === "moved" && to > from && to - from <= between.length + 2;
        const isItsPart =
          finding.kind === "missing" &&
          (previous.node === item.node
            ? item.node.kind === "text" || item.noun === "hint" || previous.noun === "label"
            : item.role === "field" && !!item.captions?.includes(plain(previous.label)));
        if (isNext && (movedAlong || isItsPart)) continue;
      }
      findings.push(box && parts.length > 1 ? this.ofBox(finding, box, parts) : finding);
    }
    return findings;
  }

  private ofBox(finding: Finding, box: Node, parts: Item[]): Finding {
    const own = labelOf(box);
    const names = parts.slice(0, 12).map((each) => quoted(nameOf(each)));
    const noun = /^(stack|row|grid)$/.test(box.kind) ? "group" : box.kind;
    const what = `the ${noun} with ${names.join(", ")}${parts.length > names.length ? ` and ${parts.length - names.length} more` : ""}`;
    const label =
      typeof own === "string"
        ? short(own)
        : nameOf(parts.find(({ role, key }) => role !== "picture" && key) ?? finding.item);
    const fix =
      finding.kind === "missing"
        ? `add ${what}${this.where(finding.item)}`
        : `move ${what} back${this.where(finding.item)}`;
    return { ...finding, label, fix: sentence(fix), place: box.place ?? finding.place };
  }

  private extras(): Finding[] {
    const { shown, taken, pairs } = this.pairing;
    const hasData = new Set(
      [...pairs].flatMap(([item, pair]) =>
        item.records?.areSurelyData || this.excused.has(item) ? (pair.shown.records ?? []) : [],
      ),
    );
    const captions = new Set(
      this.pairing.designed.flatMap((item) =>
        item.role === "field" || item.role === "picture" ? plain(item.label) : [],
      ),
    );
    // What a design only sketches, a page fills with words and controls.
    const sketched = new Set(
      [...pairs].flatMap(([item, pair]) =>
        item.role === "picture" && /^(chart|placeholder|pagination|rating|avatar)$/.test(item.noun) ? pair.shown : [],
      ),
    );
    const isExtra = (item: Item) =>
      !taken.has(item) &&
      !this.excused.has(item) &&
      item.needs === "words" &&
      !!(item.key || item.role === "field") &&
      !(item.records && hasData.has(item.records)) &&
      !(item.role === "text" && captions.has(plain(item.label)));
    const runs: Item[][] = [[]];
    let isInSketch = false;
    for (const item of shown)
      if (taken.has(item)) {
        isInSketch = sketched.has(item);
        if (isInSketch) runs.pop();
        runs.push([]);
      } else if (isExtra(item) && !isInSketch) runs.at(-1)?.push(item);
    return runs.flatMap(([item, ...more]): Finding[] => {
      if (!item) return [];
      const what = `${described(item)}${more.length > 0 ? ` and the ${more.length} after it` : ""}`;
      return [
        {
          kind: "extra",
          label: nameOf(item),
          item,
          fix: `Only the page has ${what}. Add that to the design, or remove it.`,
        },
      ];
    });
  }
}

export const judge = (pairing: Pairing) => new Judge(pairing).findings();
