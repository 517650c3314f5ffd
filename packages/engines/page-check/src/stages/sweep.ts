import { WIDEST_PHONE } from "../drive/tab.ts";
import type { Containers } from "../in-page/breakpoints.ts";
import type { Finding } from "../rules/rule.ts";
import { type Circumstance, type Inspection, idOf } from "./inspection.ts";

export const [NARROWEST, WIDEST] = [320, 1440];
/** Between two queries a layout mostly gets worse as it narrows. These steps find what does not. */
const STEPS = [320, 360, 390, 430, 540, 600, 680, 768, 840, 920, 1024, 1100, 1190, 1280, 1360, 1440];
/** For what a press opens, and for a page on which each look takes long. */
const COARSE_STEPS = [320, 390, 768, 1024];
const MOST_FOR_FINE_STEPS = 8000;
const MOST_QUERIES = 60;
const MOST_GUESSES = 3;
/** After this many, the edges of a range are those of the widths that were looked at. */
const MOST_BISECTED = 8;
/** Scripts often wait this long after a resize before they draw again. */
const DEBOUNCE_MS = 400;

/** How far on the way from one width to another the first container query flips, if sizes change evenly. */
function firstFlip({ edges, sizes }: Containers, later: Containers): number {
  const shares = sizes.flatMap((from, at) => {
    const to = later.sizes[at];
    return from && to ? edges.flatMap((edge) => (from >= edge === to >= edge ? [] : (edge - from) / (to - from))) : [];
  });
  return shares.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
}

/** What the layout rules find at each width, looked at once. */
class Sweep {
  readonly seen = new Map<number, { findings: Finding[]; containers: Containers }>();
  isGone = false;

  constructor(
    private readonly check: Inspection,
    private readonly rules: string[],
    private readonly opened?: number,
  ) {}

  async look(width: number, timersMs = 0): Promise<Finding[]> {
    const { tab, scope } = this.check;
    await tab.setSize(width, undefined, true);
    if (timersMs > 0) await tab.settle(timersMs);
    const { isGone, ...seen } = await tab.ask("lookAfterResize", this.rules, scope, this.opened);
    this.isGone ||= isGone;
    this.seen.set(width, seen);
    return seen.findings;
  }

  at = async (width: number) => this.seen.get(width)?.findings ?? this.look(width);
  has = async (id: string, width: number) => (await this.at(width)).some((each) => idOf(each) === id);
  widths = () => [...this.seen.keys()].sort((a, b) => a - b);
  widthsWith = (id: string) =>
    this.widths().filter((width) => this.seen.get(width)?.findings.some((each) => idOf(each) === id));

  /** Looks on both sides of a width at which a container query flips, between each two that were looked at. */
  async crossContainers(): Promise<void> {
    const widths = this.widths();
    for (const [at, low] of widths.entries()) await this.crossBetween(low, widths[at + 1] ?? low, MOST_GUESSES);
  }

  /** Gives false if nothing flips there. A wrong guess narrows the range for the next. */
  private async crossBetween(low: number, high: number, guesses: number): Promise<boolean> {
    const [from, to] = [this.seen.get(low), this.seen.get(high)];
    const share = from && to ? firstFlip(from.containers, to.containers) : Number.POSITIVE_INFINITY;
    if (share > 1) return false;
    if (high - low < 2 || guesses === 0) return true;
    const guess = Math.max(low + 1, Math.ceil(low + share * (high - low)));
    await this.at(guess - 1);
    await this.at(guess);
    return (
      (await this.crossBetween(guess - 1, guess, 0)) ||
      (await this.crossBetween(low, guess - 1, guesses - 1)) ||
      this.crossBetween(guess, high, guesses - 1)
    );
  }

  /** The last width with the fault, on the way from one that has it to the next that was looked at. */
  async edge(id: string, from: number, step: 1 | -1): Promise<number> {
    const beyond = this.widths().filter((width) => (width - from) * step > 0);
    let [inside, outside = from] = [from, step > 0 ? beyond[0] : beyond.at(-1)];
    while (Math.abs(outside - inside) > 1 && !this.isGone) {
      const middle = (inside + outside) >> 1;
      if (await this.has(id, middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  }
}

/** The width at which to show a fault: a usual one if it has one. */
export const typicalOf = (widths: number[]) =>
  [1280, 390, 768].find((each) => widths.includes(each)) ?? widths[0] ?? 1280;

/** At some widths only the box around a wide element sticks out. That is the same fault, and the element is to blame. */
async function joinNested({ tab, findings, url }: Inspection): Promise<void> {
  const wide = findings.shown.filter((each) => each.rule.name === "sideways-scroll" && each.url === url);
  for (const [outer, inner] of wide.flatMap((a) => wide.map((b) => [a, b] as const))) {
    if (
      outer === inner ||
      !outer.widths ||
      !inner.widths ||
      outer.widths[0] > inner.widths[1] + 1 ||
      inner.widths[0] > outer.widths[1] + 1
    )
      continue;
    if (!(await tab.ask("holds", outer.selector ?? "", inner.selector ?? ""))) continue;
    inner.widths = [Math.min(outer.widths[0], inner.widths[0]), Math.max(outer.widths[1], inner.widths[1])];
    outer.isPartOfAnother = true;
  }
}

/** Runs the layout rules at every width, on the page or on what a press has opened. */
export async function sweepWidths(check: Inspection, circumstance?: Circumstance & { opened?: number }): Promise<void> {
  const { tab, findings, options } = check;
  const rules = check.lookingRules("layout");
  if (rules.length === 0) return;
  const own = tab.width;
  const sweep = new Sweep(check, rules, circumstance?.opened);
  const given = options.widths?.length ? options.widths : undefined;
  const queries = given || circumstance ? [] : [WIDEST_PHONE, ...(await tab.ask("breakpoints")).slice(0, MOST_QUERIES)];
  const isCoarse = circumstance || (await tab.ask("count")) > MOST_FOR_FINE_STEPS;
  const steps = (isCoarse ? COARSE_STEPS : STEPS).filter(
    (step) => step === 390 || !queries.some((edge) => edge <= step && edge > step - 30),
  );
  const widths =
    given ??
    [NARROWEST, ...steps, ...queries, ...(circumstance ? [] : [WIDEST])].filter(
      (width) => width >= NARROWEST && width <= WIDEST,
    );
  const wider = widths.filter((width) => width > own).sort((a, b) => b - a);
  for (const width of [own, ...wider, ...widths.toSorted((a, b) => b - a)]) if (!sweep.isGone) await sweep.at(width);
  if (!given && !circumstance) await sweep.crossContainers();

  const candidates = new Map(
    [...sweep.seen.values()].flatMap((each) => each.findings.map((finding) => [idOf(finding), finding])),
  );
  let [bisected, loadedAt] = [0, own];
  for (const [id, candidate] of [...candidates].sort(([, a], [, b]) => rules.indexOf(a.rule) - rules.indexOf(b.rule))) {
    // A script may not have caught up with the resize, so each fault must show again when the page is at rest.
    const faulty = sweep.widthsWith(id);
    if (findings.has(candidate) || faulty.length === 0) continue;
    const width = typicalOf(faulty);
    const isStale = candidate.mayBeStale && !faulty.includes(own) && !circumstance && loadedAt !== width;
    if (isStale) {
      await check.reload(width);
      loadedAt = width;
    }
    const finding = (await sweep.look(width, DEBOUNCE_MS)).find((each) => idOf(each) === id);
    if (!finding) continue;
    const range: [number, number] = [Math.min(...faulty), Math.max(...faulty)];
    await check.tell([finding], { ...circumstance, widths: range });
    if (given || !findings.shown.some((entry) => entry.widths === range) || bisected++ >= MOST_BISECTED) continue;
    if (circumstance && range[1] === own && (await sweep.has(id, WIDEST))) range[1] = WIDEST;
    range[0] = await sweep.edge(id, range[0], -1);
    range[1] = await sweep.edge(id, range[1], 1);
  }
  await joinNested(check);
  check.hasSwept = true;
  await tab.resize(own);
}
