import { isField, isOverlay, labelOf, type Node, type Page } from "@core/screen";
import type { Spot } from "../page/in-page/act.ts";
import type { Wanted } from "../page/in-page/fill.ts";
import type { Tab } from "../page/tab.ts";
import type { Design, DesignedPage } from "./design.ts";
import { type Click, failureOf, revealedBy, wordsOn } from "./effects.ts";
import { hidesOptions, hidesRules, optionsOf } from "./fields.ts";
import { addressOf, endOf, type Goal, goalOf } from "./goals.ts";
import { type Item, openedItems, shownItems } from "./items.ts";
import { described, type Finding, judge, nameOf } from "./judge.ts";
import { Pairing } from "./pairing.ts";
import type { Report } from "./report.ts";
import type { CompareOptions } from "./result.ts";
import { checkWidths, withoutFolded } from "./widths.ts";

const MOST_CLICKS = 200;
/** How long a click may take to have its effect, and a page to fill in what it lacks at first. */
const [EFFECT_MS, LATE_MS] = [2000, 400];

/** A page of the design, or what one of its controls opens, and the way to bring it up afresh. */
export interface View {
  page: DesignedPage;
  items: Item[];
  /** Undefined when the way no longer leads there. */
  restore(): Promise<Pairing | undefined>;
  /** Like `restore`, by clicks alone, so that there is a way back. */
  retrace?: View["restore"];
  /** On the page as it first shows, the control that leads here. */
  opener?: Item;
}

export const spotOf = ({ place, label, role }: Item): Spot => ({
  key: place,
  words: role === "field" || role === "picture" ? undefined : label,
});

const isRequired = ({ node, role }: Item) => role === "field" && isField(node) && !!node.required;

function requiredIn({ pairs }: Pairing): Wanted[] {
  return [...pairs].flatMap(([item, { shown }]) => {
    if (!isRequired(item) || shown.role !== "field") return [];
    const { type, pattern, minLength, min } = item.node as Wanted;
    return {
      key: shown.place,
      type,
      pattern,
      minLength,
      min,
      option: item.noun === "select" ? optionsOf(item)[0] : undefined,
    };
  });
}

/** Goes through the running app as the design says that a person would. */
export class Walk {
  /** The pages that were reached, in that order. */
  readonly views: View[] = [];
  private readonly followed = new Set<string>();
  private readonly opened = new Set<Node>();
  private readonly addresses = new Set<string>();

  constructor(
    private readonly tab: Tab,
    private readonly design: Design,
    private readonly report: Report,
    private readonly options: Pick<CompareOptions, "widths" | "onClick"> & { isOnePage: boolean },
  ) {}

  private look = async () => shownItems((await this.tab.read()).children);

  private async openAt(url: string, page: DesignedPage): Promise<Pairing> {
    await this.tab.open(url, page.width);
    const pairingOf = ({ children }: Page) => new Pairing(page.items, shownItems(children));
    const isWhole = (shown: Page) => judge(pairingOf(shown)).every(({ kind }) => kind !== "missing");
    return pairingOf(await this.tab.readUntil(isWhole, LATE_MS));
  }

  async from(page: DesignedPage): Promise<void> {
    const first = await this.openAt(this.tab.start, page);
    if (first.shown.length === 0 && page.items.length > 0) throw this.tab.emptiness();
    const restore = async () => (this.report.clicks === 0 ? first : this.openAt(this.tab.start, page));
    this.views.push({ page, items: page.items, restore });
    for (const view of this.views) await this.checkPage(view);
    for (const other of this.options.isOnePage ? [] : this.design.pages)
      if (!this.report.pages.includes(other.title))
        this.report.skip(
          other,
          other.title,
          undefined,
          "No working link leads to this page. To check it, give its url, and name it in page.",
        );
  }

  private async checkPage(view: View): Promise<void> {
    const { tab, report } = this;
    const { page } = view;
    const pairing = await view.restore();
    if (!pairing) return;
    this.addresses.add(tab.url);
    report.pages.push(page.title);
    this.tell(view, pairing, await withoutFolded(tab, page, judge(pairing)));
    await checkWidths(tab, page, pairing, this.options.widths ?? [page.width], report);
    await this.clickThrough(view, pairing);
    for (const node of page.nodes.values())
      if (isOverlay(node) && !node.open && !this.opened.has(node))
        report.skip(page, String(labelOf(node) ?? node.id), node.place, `No working control opens this ${node.kind}.`);
  }

  private tell({ page, opener }: View, pairing: Pairing, findings: Finding[]): void {
    for (const finding of findings) if (!opener || finding.kind !== "extra") this.report.add(page, finding, opener);
    for (const [item, { shown }] of pairing.pairs)
      if (item.noun === "select" && hidesOptions(shown) && !hidesOptions(item))
        this.report.skip(
          page,
          nameOf(item),
          item.place,
          "Its options and rules are not in the page until it is opened.",
        );
      else if (item.role === "field" && hidesRules(item, shown))
        this.report.skip(page, nameOf(item), item.place, "It is in no form, so only a script could check its rules.");
  }

  private async clickThrough(view: View, first: Pairing): Promise<void> {
    const { report } = this;
    let pairing: Pairing | undefined = first;
    const sampled = new Set<unknown>();
    for (const item of view.items) {
      const goal = goalOf(item, view.page, this.design);
      const shown = first.pairs.get(item)?.shown;
      if (!goal || !shown || this.isSettled(view, item, shown, goal)) continue;
      // A fold may be open from the start, and a click would close it.
      if (item.noun === "fold" && goal.to === "open" && this.isOpen(view, item, goal, first)) continue;
      // One row of data stands for all.
      if (item.records?.areSurelyData && item.needs === "nothing" && sampled.has(item.records)) continue;
      if (item.needs === "nothing") sampled.add(item.records);
      const skip = (why: string) => report.skip(view.page, nameOf(item), item.place, why);
      if (report.clicks >= MOST_CLICKS) skip(`Only ${MOST_CLICKS} controls are clicked. Compare one page at a time.`);
      else if (goal.to === "back" && !view.retrace) skip("No page came before this one.");
      else {
        pairing = goal.to === "back" ? await view.retrace?.() : (pairing ?? (await view.restore()));
        const { url } = this.tab;
        if (pairing?.pairs.has(item)) await this.follow(view, item, goal, pairing);
        else skip("It did not show again when the page was loaded afresh.");
        const isOneAway: boolean = !!pairing && !view.opener && goal.to === "navigate" && this.tab.url !== url;
        pairing = isOneAway ? await this.backTo(url, first) : undefined;
      }
    }
  }

  /** Whether no click is needed: there is nothing to see, the address tells, or this very link was followed before. */
  private isSettled(view: View, item: Item, shown: Item, goal: Goal): boolean {
    const address = addressOf(shown);
    if (goal.to === "open") return goal.node.kind === "pane" && openedItems(goal.node, this.design.names).length === 0;
    if (goal.to === "link") {
      if (item.needs !== "words" || item.records?.areSurelyData || this.report.has(item)) return true;
      if (address && endOf(address) !== endOf(goal.url))
        this.broken(view, item, `Link ${described(item)} to ${goal.url}. It leads to ${address}.`);
      return !!address;
    }
    const name =
      goal.to === "navigate" &&
      address &&
      item.region !== "main" &&
      [
        item.region,
        item.key,
        goal.page.id,
        URL.canParse(address, this.tab.url) && new URL(address, this.tab.url),
      ].join();
    return !!name && this.followed.size === this.followed.add(name).size;
  }

  /** Going back is quicker than loading afresh, where it gives the same page. */
  private async backTo(url: string, before: Pairing): Promise<Pairing | undefined> {
    await this.tab.back();
    const shown = this.tab.url === url ? await this.look() : [];
    return wordsOn(shown) === wordsOn(before.shown) ? new Pairing(before.designed, shown) : undefined;
  }

  private isOpen({ page }: View, item: Item, goal: Goal, before: Pairing): boolean {
    return !failureOf(goal, { design: this.design, page, item, before, shown: before.shown });
  }

  private broken({ page, opener }: View, item: Item, fix: string): void {
    this.report.add(page, { kind: "broken", label: nameOf(item), item, place: item.place, fix }, opener);
  }

  /** Clicks a control, and says whether that had its effect, what shows then, and any excuse for having none. */
  private async press(view: View, item: Item, goal: Goal, before: Pairing) {
    const { tab } = this;
    const control = before.pairs.get(item)?.shown;
    const isFilled =
      item.noun !== "button" ||
      ((await tab.fill(requiredIn(before))) &&
        before.designed.every((each) => !isRequired(each) || before.pairs.has(each)));
    const { url, departures } = tab;
    const stopped = tab.fence.stopped.length;
    const isClicked = control && (await tab.click(spotOf(control)));
    const clickOf = (shown: Item[]): Click => ({
      design: this.design,
      page: view.page,
      item,
      before,
      shown,
      hasMoved: tab.url.replace(/#!?$/, "") !== url.replace(/#!?$/, ""),
      hasDeparted: tab.departures !== departures,
    });
    const isOver = (shown: Item[]) => tab.fence.stopped.length > stopped || !failureOf(goal, clickOf(shown));
    const page = await tab.readUntil(({ children }) => isOver(shownItems(children)), isClicked ? EFFECT_MS : 0);
    const click = clickOf(shownItems(page.children));
    const [request] = tab.fence.stopped.slice(stopped);
    const excuse =
      (request && `It needs ${request}, which was blocked.`) ||
      (!isClicked && "Something covers it, so it could not be clicked.") ||
      (!isFilled && "A required field could not be given a sample value.");
    return { click, failure: failureOf(goal, click), excuse };
  }

  private async follow(view: View, item: Item, goal: Goal, pairing: Pairing): Promise<void> {
    this.report.clicks++;
    this.options.onClick?.(this.report.clicks, `${view.page.title}: ${nameOf(item)}`);
    const { click, failure, excuse } = await this.press(view, item, goal, pairing);
    if (failure && excuse) return this.report.skip(view.page, nameOf(item), item.place, excuse);
    if (failure) return this.broken(view, item, `Make ${described(item)} ${failure}`);
    const again = async (start = view.restore) => {
      const before = await start();
      const step = before && (await this.press(view, item, goal, before));
      return step?.failure ? undefined : step?.click;
    };
    if (goal.to === "navigate") return this.arrive(goal.page, () => again(view.retrace));
    if (goal.to !== "open" || this.opened.has(goal.node)) return;
    this.opened.add(goal.node);
    const items = openedItems(goal.node, this.design.names);
    const by = (start: View["restore"]) => async () => {
      const step = await again(start);
      return step && revealedBy(step, items);
    };
    const opened = {
      page: view.page,
      items,
      opener: view.opener ?? item,
      restore: by(view.restore),
      retrace: view.retrace && by(view.retrace),
    };
    const inner = revealedBy(click, items);
    this.tell(opened, inner, judge(inner));
    await this.clickThrough(opened, inner);
  }

  private arrive(page: DesignedPage, again: () => Promise<unknown>): void {
    if (this.options.isOnePage || this.views.some((view) => view.page === page)) return;
    const retrace = async () => {
      if (!(await again())) return undefined;
      await this.tab.resize(page.width);
      return new Pairing(page.items, await this.look());
    };
    // Its own address is the quick way, where the app has one for it.
    let url = this.addresses.has(this.tab.url) ? undefined : this.tab.url;
    const restore = async () => {
      const direct = url ? await this.openAt(url, page).catch(ignoreUnreachable) : undefined;
      if (direct && this.design.pageAmong(direct.shown, page, true) === page) return direct;
      url = undefined;
      return retrace();
    };
    this.views.push({ page, items: page.items, restore, retrace });
  }
}

function ignoreUnreachable(error: { code?: string }): undefined {
  if (error.code !== "PAGE_UNREACHABLE") throw error;
}
