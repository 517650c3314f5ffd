import { align } from "./align.ts";
import type { Item } from "./items.ts";
import { similarity } from "./words.ts";

/** `same`: the same words, in their place. `joined`: they are split or run together otherwise. `other`: other words stand there. */
export type How = "same" | "joined" | "moved" | "other";

const LONGEST_RUN = 8;
const isControl = ({ role }: Item) => role === "field" || role === "action";

function haveSameWords(a: Item, b: Item): boolean {
  if (a.key && b.key) return a.key === b.key;
  if (!isControl(a) || !isControl(b)) return false;
  const names = ({ key, aliases }: Item) => (key ? [key, ...aliases] : aliases);
  const share = (first: string[] = [], second: string[] = []) => first.some((each) => second.includes(each));
  if (share(names(a), names(b))) return true;
  if (a.key || b.key) return share([a.key], b.captions) || share([b.key], a.captions);
  return (a.aliases.length === 0 || b.aliases.length === 0) && share(a.captions?.slice(-1), b.captions?.slice(-1));
}

/** Whether `shown` could be `designed`, whatever their words. */
function mayStandFor(designed: Item, shown: Item): boolean {
  if (designed.role === "field" || shown.role === "field") return designed.role === shown.role;
  // What a row of data says proves nothing about the page around it.
  if (shown.isInRow && !designed.records && designed.needs === "words")
    return designed.role === shown.role && designed.role === "action";
  return shown.role !== "picture" || designed.role === "picture" || !designed.label;
}

/** Which thing of the page each thing of the design is. Each region is paired apart, as pages order regions freely. */
export class Pairing {
  readonly pairs = new Map<Item, { shown: Item; how: How }>();
  readonly taken = new Set<Item>();
  private readonly lanes = new Map<string, Item[]>();
  private readonly index = new Map<Item, number>();

  constructor(
    readonly designed: Item[],
    readonly shown: Item[],
  ) {
    for (const list of [designed, shown]) for (const [at, item] of list.entries()) this.index.set(item, at);
    for (const item of designed) this.lanes.get(item.region)?.push(item) ?? this.lanes.set(item.region, [item]);
    this.anchor();
    this.inGaps(true, (lost, free) => this.take(align(lost, free, this.sameness), "same"));
    this.inGaps(true, (lost, free) => this.joinRuns(lost, free));
    this.findMoved();
    this.inGaps(false, (lost, free) => this.take(align(lost, free, likenessAmong(lost, free)), "other"));
    this.findWordless();
  }

  at = (item: Item) => this.index.get(item) ?? -1;
  private free = (items: Item[]) => items.filter((each) => !this.taken.has(each));

  private take(pairs: [Item, Item][], how: How): void {
    for (const [designed, shown] of pairs) {
      this.pairs.set(designed, { shown, how });
      this.taken.add(shown);
    }
  }

  private sameness = (a: Item, b: Item): number => {
    if (!haveSameWords(a, b) || !mayStandFor(a, b)) return 0;
    // Of several with the same words, the one with the same neighbours wins.
    const agrees = (step: number) => this.designed[this.at(a) + step]?.key === this.shown[this.at(b) + step]?.key;
    const signs = [a.label === b.label, a.noun === b.noun, agrees(-1), agrees(1), agrees(-2), agrees(2)];
    const weight = a.needs === "words" ? 1 : 0.2;
    return weight * (10 + (a.role === b.role ? 8 : 0) + signs.filter(Boolean).length);
  };

  /** Pairs in order within each region. Where the page has no such landmark, any part of it will do. */
  private anchor(): void {
    const homeless: Item[][] = [];
    for (const [region, lane] of this.lanes) {
      const pairs = align(
        lane,
        this.free(this.shown).filter((each) => each.region === region),
        this.sameness,
      );
      if (pairs.length * 2 >= lane.filter(({ needs, key }) => needs === "words" && key).length)
        this.take(pairs, "same");
      else homeless.push(lane);
    }
    for (const lane of homeless.sort((a, b) => b.length - a.length))
      this.take(align(lane, this.free(this.shown), this.sameness), "same");
  }

  /** Visits each run of unpaired things with what the page has free between the run's neighbours. */
  inGaps(isWide: boolean, visit: (lost: Item[], free: Item[]) => void): void {
    for (const [region, lane] of this.lanes) {
      let lost: Item[] = [];
      let from: number | undefined;
      for (const item of [...lane, undefined]) {
        const pair = item && this.pairs.get(item);
        if (pair?.how === "moved") continue;
        if (item && !pair) {
          lost.push(item);
          continue;
        }
        const to = pair && this.at(pair.shown);
        if (lost.length > 0) visit(lost, this.free(this.between(from, to, region, isWide && region === "main")));
        [lost, from] = [[], to];
      }
    }
  }

  private between(from: number | undefined, to: number | undefined, region: string, isWide: boolean): Item[] {
    const { shown } = this;
    if (isWide || (from !== undefined && to !== undefined)) return shown.slice((from ?? -1) + 1, to);
    // At a region's end, the gap runs up to whatever else is paired. The pieces of a cut line are not.
    const taken = new Set([...this.pairs.values()].map((pair) => pair.shown));
    const after = (start: number) => {
      const end = shown.findIndex((each, at) => at > start && taken.has(each));
      return shown.slice(start + 1, end < 0 ? undefined : end);
    };
    const lastBefore = (end: number) => shown.findLastIndex((each, at) => at < end && taken.has(each));
    if (from !== undefined) return after(from);
    if (to !== undefined) return after(lastBefore(to));
    const own = shown.filter((each) => each.region === region);
    return own.length > 0 ? own : after(region === "footer" ? lastBefore(shown.length) : -1);
  }

  /** Markup may cut one line into several, or run several into one. */
  private joinRuns(lost: Item[], free: Item[]): void {
    const squeezed = ({ key, role }: Item) => (role === "picture" ? "" : key.replaceAll(" ", ""));
    const runOf = (whole: Item, parts: Item[]) => {
      const wanted = squeezed(whole);
      for (const [start, first] of parts.entries()) {
        if (!squeezed(first) || !wanted.startsWith(squeezed(first))) continue;
        let joined = "";
        const run = parts.slice(start, start + LONGEST_RUN);
        const end = run.findIndex((each) => {
          joined += squeezed(each);
          return joined === wanted;
        });
        if (end > 0) return run.slice(0, end + 1);
      }
      return [];
    };
    for (const shown of free)
      this.take(
        runOf(
          shown,
          lost.filter((each) => !this.pairs.has(each)),
        ).map((part) => [part, shown]),
        "joined",
      );
    for (const designed of lost.filter((each) => !this.pairs.has(each))) {
      const run = runOf(designed, this.free(free));
      const main = run.find(({ role }) => role === designed.role) ?? run[0];
      if (main && mayStandFor(designed, main))
        this.take(
          [...run, main].map((part) => [designed, part]),
          "joined",
        );
    }
  }

  /** Pictures and bare icons cannot be told apart, so any that is left will do. */
  private findWordless(): void {
    const isWordless = ({ role, key }: Item) => role === "picture" || (role === "action" && !key);
    const lost = this.designed.filter((each) => isWordless(each) && each.needs !== "nothing" && !this.pairs.has(each));
    const score = (a: Item, b: Item) => Number(a.role === b.role && b.needs !== "nothing");
    this.take(align(lost, this.free(this.shown).filter(isWordless), score), "other");
  }

  private findMoved(): void {
    const isLost = (item: Item) => !this.pairs.has(item) && item.needs !== "nothing";
    const score = (a: Item, b: Item) =>
      a.role === b.role || a.role === "column" || b.noun === "heading" ? this.sameness(a, b) : 0;
    for (let found = 1; found > 0; ) {
      const pairs = align(this.designed.filter(isLost), this.free(this.shown), score);
      this.take(pairs, "moved");
      found = pairs.length;
    }
  }
}

/** How well a thing with other words could be the designed one. Among many strangers, only like words count. */
function likenessAmong(lost: Item[], free: Item[]) {
  const count = (items: Item[], role: string) => items.filter((each) => each.role === role && each.key).length;
  const crowded = new Set(
    ["field", "action", "text", "column"].filter((role) => count(free, role) > count(lost, role) + 2),
  );
  return (a: Item, b: Item): number => {
    const isAlike = a.role === b.role;
    if (a.role === "picture")
      return b.role === "field" && a.noun !== "rating" ? 0 : 0.1 + Number(isAlike) * (a.noun === b.noun ? 1 : 0.5);
    if (!mayStandFor(a, b)) return 0;
    if (a.needs !== "words" || (a.records && !a.records.areSurelyData))
      return (
        (a.needs === "nothing" ? 0.3 : 1) *
        (1 + Number(isAlike) + Number(a.noun === b.noun) + Number(!a.key === !b.key))
      );
    if (!a.key && a.role === "action")
      return isAlike ? (b.key ? 1 : 3) : b.role === "picture" ? 0.7 : b.actions ? 0.8 : 0;
    const likeness = similarity(a.key, b.key);
    const isKin =
      isAlike ||
      (b.role === "text" && !a.records && (a.role === "column" || !!b.actions || /item$/.test(a.noun))) ||
      (a.role === "text" && likeness > 0.5);
    if (!isKin || (!b.key && a.role !== "field") || (crowded.has(a.role) && likeness < 0.4)) return 0;
    return 4 + likeness * 4 + Number(a.noun === b.noun);
  };
}
