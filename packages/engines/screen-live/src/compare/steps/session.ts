import { type Authenticator, type Inspection, type Pressed, press, type Tab, tellPress } from "@core/page-check/driver";
import { keysAt, readShown } from "../../page/read.ts";
import type { Design, DesignedPage } from "../design.ts";
import { shownItems } from "../flatten.ts";
import { type Item, nameOf, spotOf } from "../items.ts";
import { Pairing } from "../pairing/pairing.ts";
import { Report } from "../report.ts";
import type { CompareOptions } from "../result.ts";
import { missing } from "../rules/missing.ts";
import { type Finding, finding } from "../rules/rule.ts";
import { quoted } from "../words.ts";

/** A page of the design, or what one of its controls opens, and the way to bring it up afresh. */
export interface View {
  page: DesignedPage;
  items: Item[];
  /** Undefined when the way no longer leads there. `prepare` runs just before the last step. */
  restore(prepare?: () => void): Promise<Pairing | undefined>;
  /** Like `restore`, by clicks alone, so that there is a way back. */
  retrace?: View["restore"];
  /** On the page as it first shows, the control that leads here. */
  opener?: Item;
  /** The address that loads it, where it has one. */
  url?: string;
}

const identity = ({ place, label }: Item) => `${place} ${label}`;
export const wordsOn = (items: Item[]) => items.map(({ key, role }) => `${role} ${key}`).join();

/** What shows now and did not before. */
export function newAmong(shown: Item[], before: Item[]): Item[] {
  const old = new Set(before.map(identity));
  return shown.filter((each) => !old.has(identity(each)));
}

/** What the steps of one comparison share. */
export class Session {
  readonly report = new Report();
  readonly tab: Tab;
  private last: { view: View; pairing: Pairing; url: string } | undefined;

  constructor(
    readonly check: Inspection,
    readonly auth: Authenticator,
    readonly design: Design,
    readonly options: CompareOptions,
  ) {
    this.tab = check.tab;
  }

  /** Dialogs and menus are drawn anywhere in a document, so `within` holds only for the page itself. */
  async look(isWhole = false): Promise<Item[]> {
    const { within, ignore } = this.check.scope;
    return shownItems(
      (await readShown(this.tab, { ignore, within: isWhole ? undefined : within })).children,
      this.design.isExact,
    );
  }

  /** Pairs the page with these items, and looks again while some are missing and more may come. */
  pairWith(items: Item[], mostMs?: number): Promise<Pairing> {
    const isWhole = (pairing: Pairing) =>
      pairing.unseen.size === 0 && missing({ pairing, tried: new Set() }).length === 0;
    return this.tab.until(async () => new Pairing(items, await this.look()), isWhole, mostMs);
  }

  /** Notes that this view shows, as it first does. */
  shows(view: View, pairing: Pairing): void {
    this.last = { view, pairing, url: this.tab.url };
  }

  /** The view's pairing, if nothing has been done or loaded since it was made. */
  stillShown(view: View): Pairing | undefined {
    const { last, check, tab } = this;
    return last?.view === view && last.url === tab.url && tab.width === view.page.width && !check.isUsed
      ? last.pairing
      : undefined;
  }

  /** A load ends what `shows` has noted. */
  forget(): void {
    this.last = undefined;
  }

  async targetOf(shown: Item): Promise<{ key: number }> {
    const spot = spotOf(shown);
    // A field is its own element, so the page need not be asked.
    return { key: spot.key && !spot.words ? Number(spot.key) : ((await keysAt(this.tab, [spot]))[0] ?? -1) };
  }

  /** Clicks an option, or whatever else says these words in what has just opened. */
  async pick(words: string): Promise<boolean> {
    const [key] = await keysAt(this.tab, [{ words }]);
    return key !== undefined && this.tab.click({ key });
  }

  /** Presses a designed control. What it throws or fails to load is told as page-check tells it. */
  async press(view: View, item: Item, shown: Item, isPatient = true): Promise<Pressed | undefined> {
    const { check, report, options } = this;
    check.begin(`press ${quoted(nameOf(item))}`);
    report.clicks++;
    options.onClick?.(report.clicks, `${view.page.title}: ${nameOf(item)}`);
    const target = await this.targetOf(shown);
    const selector = await this.tab.ask("selectorAt", target);
    const seen = await press(check, target, isPatient);
    const control = { called: quoted(nameOf(item)), selector, isChosen: true, isGuess: true, isFocusable: true };
    // A wrong value is sent on purpose, and is judged where it was typed.
    if (seen && isPatient) await tellPress(check, control, { ...seen, unchallenged: [] }, {});
    return seen;
  }

  tell({ page, opener }: View, found: Finding): void {
    if (!opener || found.kind !== "extra") this.report.add(page, found, opener);
  }

  broken = (view: View, item: Item, fix: string) => this.tell(view, finding(item, "broken", fix));
  skip = ({ page }: View, item: Item, why: string) => this.report.skip(page, nameOf(item), item.place, why);
}
