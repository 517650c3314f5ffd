import { groupBy, type Item, linesAmong, tableOf } from "../items.ts";
import { align } from "./align.ts";
import { haveSameWords, isRowTwin, likenessAmong, mayStandFor } from "./likeness.ts";
import type { How, Pairs } from "./pairs.ts";
import { findStandIns } from "./stand-ins.ts";

const LONGEST_RUN = 8;
/** How many things of a gap are tried for one line. */
const NEAR = 200;

/** Which thing of the page each thing of the design is. Each region is paired apart, as pages order regions freely. */
export class Pairing implements Pairs {
  readonly pairs = new Map<Item, { shown: Item; how: How }>();
  readonly taken = new Set<Item>();
  /** Things of either side that are accounted for, though unpaired or worded otherwise. */
  readonly excused = new Set<Item>();
  /** The things of the design whose lists have no rows on the page, and so could not be seen. */
  readonly unseen = new Set<Item>();
  private readonly lanes: Map<string, Item[]>;
  private readonly index = new Map<Item, number>();

  constructor(
    readonly designed: Item[],
    readonly shown: Item[],
  ) {
    for (const list of [designed, shown]) for (const [at, item] of list.entries()) this.index.set(item, at);
    this.lanes = groupBy(designed, ({ region, isRowAction }) => (isRowAction ? undefined : region));
    this.anchor();
    this.findRowActions();
    this.inGaps(true, (lost, free) => this.take(align(lost, free, this.sameness), "same"));
    this.inGaps(true, (lost, free) => this.joinRuns(lost, free));
    this.inGaps(true, (lost, free) => this.joinData(lost, free));
    this.findMoved();
    this.inGaps(false, (lost, free) => this.take(align(lost, free, likenessAmong(lost, free)), "other"));
    this.findWordless();
    findStandIns(this);
  }

  at = (item: Item) => this.index.get(item) ?? -1;
  twinOf = (item: Item) => this.pairs.get(item)?.shown;
  /** The page has its very words. */
  isFound = (item: Item) => /same|joined|moved/.test(this.pairs.get(item)?.how ?? "");
  private free = (items: Item[]) => items.filter((each) => !this.taken.has(each));

  take(pairs: [Item, Item][], how: How): void {
    for (const [designed, shown] of pairs) {
      this.pairs.set(designed, { shown, how });
      this.taken.add(shown);
    }
  }

  private sameness = (a: Item, b: Item): number => {
    if (!haveSameWords(a, b) || !mayStandFor(a, b)) return 0;
    // Of several with the same words, the one with the same neighbours wins, and then the first.
    const agrees = (step: number) => this.designed[this.at(a) + step]?.key === this.shown[this.at(b) + step]?.key;
    const signs = [a.label === b.label, a.noun === b.noun, agrees(-1), agrees(1), agrees(-2), agrees(2)];
    const weight = a.needs === "words" ? 1 : 0.2;
    return weight * (10 + (a.role === b.role ? 8 : 0) + (a.records?.isTemplate ? 0 : signs.filter(Boolean).length));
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

  /** What the page has in the rows of a designed table. Where that is made of plain boxes, all that follows its columns. */
  rowsOf(table: Item["node"]): Item[] {
    const columns = this.designed.flatMap(
      (each) => (each.role === "column" && each.node === table && this.twinOf(each)) || [],
    );
    const own = columns.map(tableOf).find(Boolean);
    if (own) return this.shown.filter((each) => each.row !== undefined && tableOf(each) === own);
    const start = Math.max(...columns.map(this.at));
    const isAfter = new Set(
      this.designed.flatMap((each) => (!each.boxes.includes(table) && this.isFound(each) && this.twinOf(each)) || []),
    );
    const end = this.shown.findIndex((each, at) => at > start && isAfter.has(each));
    return columns.length > 0
      ? this.shown.slice(start + 1, end < 0 ? undefined : end)
      : this.shown.filter(({ row }) => row !== undefined);
  }

  /** Each is looked for in any row, as some rows may not have it. A menu's button is the last one with no words. */
  private findRowActions(): void {
    for (const [table, actions] of groupBy(this.designed, (each) => (each.isRowAction ? tableOf(each) : undefined))) {
      const rows = this.rowsOf(table).filter(({ role, actions: own }) => role === "action" || role === "field" || own);
      for (const action of actions) {
        const twin = this.free(rows).find((each) => isRowTwin(action, each));
        if (twin && action.noun !== "row menu") this.take([[action, twin]], "same");
      }
      const named = new Set(
        actions.flatMap((each) => this.twinOf(each) ?? []).flatMap(({ key, aliases }) => [key, ...aliases]),
      );
      for (const action of actions.filter((each) => !each.key && !this.pairs.has(each))) {
        const isMenu = ({ key, aliases }: Item) =>
          !key || /^(more|actions|options|menu|open menu)\b/.test(key) || aliases.length > 0;
        const left = this.free(rows).filter(
          (each) => each.role === "action" && isMenu(each) && !(each.key && named.has(each.key)),
        );
        const first = left.filter(({ row }) => row === left[0]?.row);
        const twin = action.noun === "row menu" && left[0]?.row !== undefined ? first.at(-1) : first[0];
        if (twin) this.take([[action, twin]], "same");
      }
    }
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
    const taken = new Set([...this.pairs].flatMap(([item, pair]) => (item.isRowAction ? [] : pair.shown)));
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

  /** Markup may cut one line into several, or run several into one, as it does with a badge inside a link. */
  private joinRuns(lost: Item[], free: Item[]): void {
    const squeezed = ({ key, role }: Item) => (role === "picture" ? "" : key.replaceAll(" ", ""));
    const runsIn = (parts: Item[]) => {
      const runs = new Map<string, Item[][]>();
      for (const [start, first] of parts.entries()) {
        for (let end = start + 2; squeezed(first) && end <= Math.min(parts.length, start + LONGEST_RUN); end++) {
          const run = parts.slice(start, end);
          const orders = run.length === 2 && run.some(({ noun }) => noun === "badge") ? [run, run.toReversed()] : [run];
          for (const joined of orders.map((each) => each.map(squeezed).join("")))
            runs.get(joined)?.push(run) ?? runs.set(joined, [run]);
        }
      }
      return (whole: Item, isFree: (part: Item) => boolean) =>
        runs.get(squeezed(whole))?.find((run) => run.every(isFree)) ?? [];
    };
    const [designedRun, shownRun] = [runsIn(lost), runsIn(free)];
    for (const shown of free)
      this.take(
        designedRun(shown, (each) => !this.pairs.has(each)).map((part) => [part, shown]),
        "joined",
      );
    for (const designed of lost.filter((each) => !this.pairs.has(each))) {
      const run = shownRun(designed, (each) => !this.taken.has(each));
      const main = run.find(({ role }) => role === designed.role) ?? run[0];
      if (main && mayStandFor(designed, main))
        this.take(
          [...run, main].map((part) => [designed, part]),
          "joined",
        );
    }
  }

  /** A row of words and bound text, such as a count and "new orders", may be one line of the page. */
  private joinData(lost: Item[], free: Item[]): void {
    let from = 0;
    for (const parts of linesAmong(lost)) {
      const isLine = ({ key }: Item) => {
        let rest = ` ${key} `;
        for (const [at, part] of parts.entries()) {
          const start = part.key ? rest.indexOf(` ${part.key} `) : 0;
          if (start < 0 || (start > 0 && !parts[at - 1]?.isData)) return false;
          if (part.key) rest = rest.slice(start + part.key.length + 1);
        }
        return !rest.trim() || !!parts.at(-1)?.isData;
      };
      const line = free.slice(from, from + NEAR).find((each) => !this.taken.has(each) && isLine(each));
      if (!line) continue;
      from = free.indexOf(line, from) + 1;
      this.take(
        parts.map((part) => [part, line]),
        "joined",
      );
    }
  }

  /** Pictures and bare icons cannot be told apart, so any that is left will do. */
  private findWordless(): void {
    const isWordless = ({ role, key }: Item) => role === "picture" || (role === "action" && !key);
    const lost = this.designed.filter(
      (each) => isWordless(each) && each.needs !== "nothing" && !each.isRowAction && !this.pairs.has(each),
    );
    const score = (a: Item, b: Item) => Number(a.role === b.role && b.needs !== "nothing");
    this.take(align(lost, this.free(this.shown).filter(isWordless), score), "other");
  }

  private findMoved(): void {
    const lost = this.designed.filter((item) => !this.pairs.has(item) && item.needs !== "nothing" && !item.isRowAction);
    const byName = new Map<string, Item[]>();
    for (const each of this.free(this.shown))
      for (const name of new Set([each.key, ...each.aliases, ...(each.captions ?? [])]))
        if (name) byName.get(name)?.push(each) ?? byName.set(name, [each]);
    for (const item of lost) {
      const isTwin = (each: Item) =>
        !this.taken.has(each) &&
        (item.role === each.role || item.role === "column" || each.noun === "heading") &&
        this.sameness(item, each) > 0;
      const twin = [item.key, ...item.aliases, ...(item.captions ?? [])]
        .map((name) => byName.get(name)?.find(isTwin))
        .find(Boolean);
      if (twin) this.take([[item, twin]], "moved");
    }
  }
}
