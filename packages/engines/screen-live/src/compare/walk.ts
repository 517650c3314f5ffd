import { isField, isOverlay, labelOf, type Node } from "@core/screen";
import type { Spot } from "../page/in-page/act.ts";
import type { Tab } from "../page/tab.ts";
import type { Design, DesignedPage } from "./design.ts";
import { hidesOptions } from "./fields.ts";
import { addressOf, endOf, type Goal, goalOf } from "./goals.ts";
import { type Item, openedItems, shownItems } from "./items.ts";
import { described, type Finding, judge, nameOf } from "./judge.ts";
import { Pairing } from "./pairing.ts";
import type { Report } from "./report.ts";
import { checkWidths, withoutFolded } from "./widths.ts";
import { quoted } from "./words.ts";

const MOST_CLICKS = 200;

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
const identity = ({ place, label }: Item) => `${place} ${label}`;
const wordsOn = (items: Item[]) => items.map(({ key, role }) => `${role} ${key}`).join();
const titleOf = (node: Node) =>
  `the ${node.kind === "pane" ? "content of" : node.kind} ${quoted(String(labelOf(node) ?? node.id))}`;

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
    private readonly options: { widths?: number[]; isOnePage: boolean },
  ) {}

  private look = async () => shownItems((await this.tab.read()).children);

  private async openAt(url: string, page: DesignedPage): Promise<Pairing> {
    await this.tab.open(url, page.width);
    return new Pairing(page.items, await this.look());
  }

  async from(page: DesignedPage): Promise<void> {
    const first = await this.openAt(this.tab.start, page);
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
  }

  private async clickThrough(view: View, first: Pairing): Promise<void> {
    const { report } = this;
    let pairing: Pairing | undefined = first;
    const sampled = new Set<unknown>();
    for (const item of view.items) {
      const goal = goalOf(item, view.page, this.design);
      const shown = first.pairs.get(item)?.shown;
      if (!goal || !shown || this.isSettled(view, item, shown, goal)) continue;
      // One row of data stands for all.
      if (item.records?.areSurelyData && item.needs === "nothing" && sampled.has(item.records)) continue;
      if (item.needs === "nothing") sampled.add(item.records);
      const skip = (why: string) => report.skip(view.page, nameOf(item), item.place, why);
      if (report.clicks >= MOST_CLICKS) skip(`Only ${MOST_CLICKS} controls are clicked. Compare one page at a time.`);
      else if (goal.to === "back" && !view.retrace) skip("No page came before this one.");
      else {
        pairing = goal.to === "back" ? await view.retrace?.() : (pairing ?? (await view.restore()));
        if (pairing?.pairs.has(item)) await this.follow(view, item, goal, pairing);
        else skip("It did not show again when the page was loaded afresh.");
        pairing = undefined;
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

  private broken({ page, opener }: View, item: Item, fix: string): void {
    this.report.add(page, { kind: "broken", label: nameOf(item), item, place: item.place, fix }, opener);
  }

  /** Clicks a control, and gives what shows then, and any excuse that it has for doing nothing. */
  private async press(item: Item, pairing: Pairing): Promise<{ shown: Item[]; excuse?: string }> {
    const { tab } = this;
    const control = pairing.pairs.get(item)?.shown;
    const required = [...pairing.pairs].filter(([{ node }]) => isField(node) && node.required);
    const isFilled = item.noun !== "button" || (await tab.fill(required.map(([, { shown }]) => spotOf(shown))));
    const stopped = tab.fence.stopped.length;
    const isClicked = control && (await tab.click(spotOf(control)));
    const [request] = tab.fence.stopped.slice(stopped);
    const excuse =
      (request && `It needs ${request}, which was blocked.`) ||
      (!isClicked && "Something covers it, so it could not be clicked.") ||
      (!isFilled && "A required field takes none of the sample values.");
    return { shown: await this.look(), excuse: excuse || undefined };
  }

  private async follow(view: View, item: Item, goal: Goal, pairing: Pairing): Promise<void> {
    const { tab, report } = this;
    const [url, departures] = [tab.url, tab.departures];
    report.clicks++;
    const { shown, excuse } = await this.press(item, pairing);
    const isUnchanged = wordsOn(shown) === wordsOn(pairing.shown);
    const fail = (aim: string, outcome = isUnchanged ? "A click changes nothing." : "A click shows something else.") =>
      excuse
        ? report.skip(view.page, nameOf(item), item.place, excuse)
        : this.broken(view, item, `Make ${described(item)} ${aim}. ${outcome}`);
    const again = async () => {
      const before = await (view.retrace ?? view.restore)();
      return before && { before, ...(await this.press(item, before)) };
    };

    if (goal.to === "navigate") {
      const isStill = isUnchanged && tab.url === url;
      const best = this.pageAmong(shown, goal.page, isStill ? undefined : view.page, tab.url !== url);
      if (best === goal.page && !isStill) return this.arrive(goal.page, again);
      return fail(
        `lead to the page ${quoted(goal.page.title)}`,
        best && best !== view.page && !isStill ? `It leads to ${quoted(best.title)}.` : undefined,
      );
    }
    if (goal.to === "open") {
      const items = openedItems(goal.node, this.design.names);
      const within = (before: Pairing, now: Item[]) => new Pairing(items, revealed(before, now, item));
      const inner = within(pairing, shown);
      const wanted = items.filter(({ needs, key }) => needs === "words" && key);
      const isFound = wanted.length === 0 || wanted.some((each) => (inner.pairs.get(each)?.how ?? "other") !== "other");
      // A fold may be open from the start, and the click has then closed it.
      const wasOpen =
        item.pane && wanted.length > 0 && !judge(within(pairing, pairing.shown)).some(({ kind }) => kind !== "extra");
      if (wasOpen) return;
      if (!isFound && (isUnchanged || tab.url !== url || wanted.length > 1)) return fail(`open ${titleOf(goal.node)}`);
      if (this.opened.has(goal.node)) return;
      this.opened.add(goal.node);
      const restore = async () => {
        const step = await again();
        return step && within(step.before, step.shown);
      };
      const opened = { page: view.page, items, opener: view.opener ?? item, restore, retrace: view.retrace && restore };
      this.tell(opened, inner, judge(inner));
      return this.clickThrough(opened, inner);
    }
    if (goal.to === "link") {
      if (tab.url.replace(/#!?$/, "") === url && tab.departures === departures)
        fail(`lead to ${goal.url}`, "It leads nowhere.");
    } else if (goal.to === "close") {
      const control = pairing.pairs.get(item)?.shown as Item;
      if (shown.some((each) => identity(each) === identity(control))) fail("close what it is in", "That stays open.");
    } else if (
      tab.url === url &&
      this.design.likeness(view.page, shown) >= this.design.likeness(view.page, pairing.shown) &&
      !view.opener
    )
      fail("go back", "The page stays.");
  }

  /** The designed page that shows. One that is only begun still counts, once the address has changed. */
  private pageAmong(shown: Item[], hoped: DesignedPage, left: DesignedPage | undefined, hasMoved: boolean) {
    const scoreOf = (page: DesignedPage) => this.design.likeness(page, shown);
    const best = this.design.pages.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a), hoped);
    if (left && scoreOf(hoped) >= 0.75) return hoped;
    return scoreOf(best) >= (hasMoved ? 0.15 : 0.4) ? best : undefined;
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
      if (direct && this.pageAmong(direct.shown, page, page, true) === page) return direct;
      url = undefined;
      return retrace();
    };
    this.views.push({ page, items: page.items, restore, retrace });
  }
}

function ignoreUnreachable(error: { code?: string }): undefined {
  if (error.code !== "PAGE_UNREACHABLE") throw error;
}

/** What shows after a click, less what was there before as another part of the design. */
function revealed(before: Pairing, now: Item[], control: Item): Item[] {
  const tabs = control.noun === "tab" ? control.boxes.at(-1) : undefined;
  const mayChange = (item: Item) => tabs && item.noun !== "tab" && item.boxes.includes(tabs);
  const known = control.pane
    ? [...before.pairs].flatMap(([item, { shown, how }]) => (mayChange(item) || how === "other" ? [] : shown))
    : before.shown;
  const old = new Set(known.map(identity));
  return now.filter((each) => !old.has(identity(each)));
}
