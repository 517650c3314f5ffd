import { errorCode } from "@core/diagnostics";
import { enter, exercise, type Happenings, inspect } from "@core/page-check/driver";
import { firstList, inState } from "@core/screen";
import type { DesignedPage } from "../design.ts";
import { designedItems } from "../flatten.ts";
import { nameOf } from "../items.ts";
import { Pairing } from "../pairing/pairing.ts";
import { judge } from "../rules/index.ts";
import { finding } from "../rules/rule.ts";
import { quoted } from "../words.ts";
import { Clicks, triedFields } from "./clicks.ts";
import { checkWidths, sideBySide, withoutFolded } from "./layout.ts";
import { addressOf, isAtRoute } from "./routes.ts";
import type { Session, View } from "./session.ts";
import { tryStates } from "./states.ts";
import { tryTables } from "./tables.ts";
import { NO_ROWS, tellEmptyLists, tellUnopened } from "./unseen.ts";

const NO_WAY = "No working link leads to this page. Give it a route, or give its url and name it in page.";
/** With fewer wordings than this, a page that has none of them may still be the designed one. */
const FEWEST_KEYS = 4;

/** Goes through the running app as the design says that a person would. */
export class Walk {
  /** The pages that were reached, in that order. */
  readonly views: View[] = [];
  private readonly addresses = new Set<string>();
  private readonly whole: { view: View; home: string; hasData: boolean }[] = [];
  private readonly clicks: Clicks;
  private readonly isOnePage: boolean;

  constructor(private readonly session: Session) {
    this.clicks = new Clicks(session, (page, again) => this.arrive(page, again));
    this.isOnePage = session.options.page !== undefined;
  }

  private viewAt(page: DesignedPage, url: string): View {
    const { session } = this;
    const { tab, check } = session;
    const restore = async (prepare?: () => void) => {
      prepare?.();
      session.forget();
      await tab.open(url, page.width);
      check.isUsed = false;
      if (prepare) return undefined;
      await tab.whileBusy();
      const pairing = await session.pairWith(page.items, 0);
      // What is still missing may load on the way down the page.
      if (page.items.every((item) => item.needs === "nothing" || pairing.pairs.has(item))) return pairing;
      await tab.ask("scrollThrough");
      return session.pairWith(page.items, 1000);
    };
    return { page, items: page.items, restore, url };
  }

  /** Its own address is the quick way back to a page, where the app has one for it. */
  private arrive(page: DesignedPage, again: View["restore"] | undefined): void {
    const { tab, design } = this.session;
    if (this.isOnePage || !again || this.views.some((view) => view.page === page)) return;
    const retrace = async (prepare?: () => void) => {
      if (!(await again(prepare))) return undefined;
      await tab.resize(page.width);
      return prepare ? undefined : this.session.pairWith(page.items);
    };
    const direct = this.addresses.has(tab.url) ? undefined : this.viewAt(page, tab.url);
    const view: View = {
      page,
      items: page.items,
      url: direct?.url,
      retrace,
      async restore(prepare) {
        if (view.url && prepare) return direct?.restore(prepare);
        const pairing = view.url ? await direct?.restore().catch(ignoreUnreachable) : undefined;
        if (
          pairing &&
          (design.pageAmong(pairing.shown, page, true) === page ||
            (tab.log.status < 400 && isAtRoute(tab.url, page, design)))
        )
          return pairing;
        view.url = undefined;
        return retrace(prepare);
      },
    };
    this.views.push(view);
  }

  /** Opens a page by its address, and checks it. `mayTryRoute` allows for an address that is only the app's. */
  private async open(page: DesignedPage, url: string, mayTryRoute = false): Promise<void> {
    const { session } = this;
    const { check, auth, design, tab } = session;
    check.page = page.title;
    check.begin("loading");
    session.forget();
    const since = await enter(check, auth, url, page.width);
    const route =
      mayTryRoute && since && !isAtRoute(tab.url, page, design) && addressOf(page, design, { url: tab.url });
    if (route && design.pageAmong(await session.look(), page, false) !== page) return this.open(page, route);
    const view = this.viewAt(page, url);
    this.views.push(view);
    // A route's parameter was filled with a sample, which the app need not have.
    if (since && tab.log.status === 404 && page.source.route?.includes(":") && url !== tab.site.start)
      return session.report.skip(
        page,
        page.title,
        undefined,
        `${new URL(url).pathname} answers 404. Give the address of a real one as url, and name it in page.`,
      );
    if (since) await this.checkPage(view, since);
  }

  async from(first: DesignedPage): Promise<void> {
    await this.openFirst(first);
    // The list grows as clicks and routes reach further pages.
    for (let at = 1; at <= this.views.length; at++) {
      const view = this.views[at];
      await (view ? this.revisit(view) : this.openByRoute(first));
    }
    for (const page of this.unreached) this.session.report.skip(page, page.title, undefined, NO_WAY);
    await this.exerciseAll();
    for (const step of this.clicks.deferred) await step();
  }

  private get unreached(): DesignedPage[] {
    return this.isOnePage
      ? []
      : this.session.design.pages.filter((page) => !this.views.some((view) => view.page === page));
  }

  /** A design that begins with the app's sign-in is seen before signing in, and any other after. */
  private async openFirst(page: DesignedPage): Promise<void> {
    const { tab, auth, design } = this.session;
    const isSignIn =
      tab.options.signIn?.url &&
      page.items.some(({ noun }) => noun === "password field") &&
      (page.source.route !== undefined) === isAtRoute(auth.address, page, design);
    if (!isSignIn) await auth.startSession();
    await this.open(page, isSignIn ? auth.address : tab.site.start, true);
  }

  /** Opens the next page that no link has led to and that has a route. */
  private async openByRoute(first: DesignedPage): Promise<void> {
    const [home] = this.addresses;
    if (!home) return;
    for (const page of this.unreached) {
      const url = addressOf(page, this.session.design, { url: home, page: first });
      if (url) return this.open(page, url);
    }
  }

  /** Checks a page that a click has led to. */
  private async revisit(view: View): Promise<void> {
    const { tab, check, report } = this.session;
    check.page = view.page.title;
    const since = tab.log.mark();
    if (await view.restore()) await this.checkPage(view, since);
    else report.skip(view.page, view.page.title, undefined, "The way to it did not work a second time.");
  }

  private setPage(view: View): void {
    const { check, tab } = this.session;
    Object.assign(check, {
      page: view.page.title,
      url: view.url ?? tab.url,
      reopen: view.url ? undefined : () => view.restore(),
    });
  }

  /** Runs page-check's other rules on each page. These presses are not the design's, so their writes are always held. */
  private async exerciseAll(): Promise<void> {
    const { check, tab } = this.session;
    const { gate } = tab;
    const sendsWrites = gate?.sendsWrites ?? false;
    if (!gate || !check.findings.wants("controls", "broken-link", "states")) return;
    gate.sendsWrites = false;
    for (const { view, home, hasData } of this.whole) {
      this.setPage(view);
      // The design's own forms have been tried already, with each of their rules.
      check.sendsForms = view.page.forms.size === 0;
      if (!this.session.stillShown(view) || tab.width !== check.width) await check.reload();
      this.session.forget();
      await exercise(check, home, hasData && !view.page.source.states);
    }
    gate.sendsWrites = sendsWrites;
  }

  /** The page in its designed empty state lacks its list, which is then no difference. */
  private async pairingOf({ page, items }: View): Promise<{ pairing: Pairing; isEmpty: boolean }> {
    const pairing = await this.session.pairWith(items);
    const empty = page.source.states?.empty;
    const own = empty && firstList(page.content) ? designedItems(empty, page.reading).filter(({ key }) => key) : [];
    if (
      !empty ||
      own.length === 0 ||
      !own.every(({ key }) => pairing.shown.some((each) => each.key === key && !pairing.taken.has(each)))
    )
      return { pairing, isEmpty: false };
    return {
      pairing: new Pairing(designedItems(inState(page.content, "empty", empty), page.reading), pairing.shown),
      isEmpty: true,
    };
  }

  private async checkPage(view: View, since: () => Happenings): Promise<void> {
    const { session } = this;
    const { tab, check, report, design } = session;
    const { page } = view;
    const home = tab.url;
    this.setPage(view);
    this.addresses.add(home);
    const unseen = check.findings.notChecked.length;
    // What a page lacks for want of its scripts or its data is no difference.
    if (!(await inspect(check, since)) || check.findings.notChecked.length > unseen) return;
    report.pages.push(page.title);
    const { pairing, isEmpty } = await this.pairingOf(view);
    const hasData = since().data.length > 0;
    this.whole.push({ view, home, hasData });
    session.shows(view, pairing);
    const [first] = view.items;
    if (first && page.keys.length >= FEWEST_KEYS && !design.pageAmong(pairing.shown, page, true)) {
      const title = pairing.shown.find(({ noun }) => noun === "heading") ?? pairing.shown[0];
      const fix = `show the page ${quoted(page.title)} at ${new URL(home).pathname}. It has almost none of the design${title ? `, and says ${quoted(nameOf(title))}` : ""}`;
      return session.tell(view, { ...finding(first, "missing", fix), label: page.title, place: undefined });
    }
    // Other links to this address need not be followed to see that it has a page.
    if (view.url) check.tried.add(home);
    const stacked = check.lacks.styles ? [] : await sideBySide(session, { ...view, items: pairing.designed }, pairing);
    const found = await withoutFolded(session, view, judge(pairing, triedFields(page)));
    for (const each of [...found, ...stacked.filter(({ item }) => !found.some((other) => other.item === item))])
      session.tell(view, each);
    if (isEmpty) return report.skip(page, "Its list", undefined, NO_ROWS);
    tellEmptyLists(session, view, pairing);
    await checkWidths(session, view, pairing);
    const isUntouched = await tryTables(session, view, pairing);
    await tryStates(session, view, { shown: pairing.shown, hasData });
    await this.clicks.through(view, pairing, isUntouched && !check.isUsed ? pairing : undefined);
    tellUnopened(session, view, this.clicks.opened);
  }
}

function ignoreUnreachable(error: unknown): undefined {
  if (errorCode(error) !== "PAGE_UNREACHABLE") throw error;
}
