import { errorCode } from "@core/diagnostics";
import { enter, exercise, type Happenings, inspect } from "@core/page-check/driver";
import { actionsIn, firstList, inState, isOverlay, labelOf } from "@core/screen";
import type { DesignedPage } from "../design.ts";
import { designedItems } from "../flatten.ts";
import { groupBy, nameOf, tableOf } from "../items.ts";
import { Pairing } from "../pairing/pairing.ts";
import { hasRows } from "../pairing/stand-ins.ts";
import { judge } from "../rules/index.ts";
import { finding } from "../rules/rule.ts";
import { quoted } from "../words.ts";
import { Clicks, triedFields } from "./clicks.ts";
import { checkWidths, sideBySide, withoutFolded } from "./layout.ts";
import { addressOf, isAtRoute } from "./routes.ts";
import type { Session, View } from "./session.ts";
import { tryStates } from "./states.ts";
import { tryTables } from "./tables.ts";

const NO_ROWS = "It has no row to look at. Give the app data, or mocks in screen.config.json.";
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
    const { check, door, design, tab } = session;
    check.page = page.title;
    check.begin("loading");
    const since = await enter(check, door, url, page.width);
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
    const { session, views } = this;
    const { tab, door, design, check, report } = session;
    const isSignIn =
      tab.options.signIn?.url &&
      first.items.some(({ noun }) => noun === "password field") &&
      (first.source.route !== undefined) === isAtRoute(door.address, first, design);
    if (!isSignIn) await door.unlock();
    await this.open(first, isSignIn ? door.address : tab.site.start, true);
    const known = { url: views[0]?.url ?? tab.url, page: first };
    const home = [...this.addresses][0];
    for (let at = 1; ; at++) {
      const view = views[at];
      const unreached =
        view || this.isOnePage || !home
          ? undefined
          : design.pages.find((page) => !views.some((each) => each.page === page) && addressOf(page, design, known));
      if (unreached) await this.open(unreached, addressOf(unreached, design, { ...known, url: home ?? "" }) ?? "");
      else if (!view) break;
      else {
        check.page = view.page.title;
        const since = tab.log.mark();
        if (await view.restore()) await this.checkPage(view, since);
        else report.skip(view.page, view.page.title, undefined, "The way to it did not work a second time.");
      }
    }
    for (const page of this.isOnePage ? [] : design.pages.filter((each) => !views.some((view) => view.page === each)))
      report.skip(
        page,
        page.title,
        undefined,
        "No working link leads to this page. Give it a route, or give its url and name it in page.",
      );
    await this.exerciseAll();
    for (const step of this.clicks.deferred) await step();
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
      await check.reload();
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

  private tellUnseen(view: View, pairing: Pairing): void {
    const { session } = this;
    const lists = groupBy(pairing.unseen, (item) => tableOf(item) ?? item.records);
    for (const { node, role } of view.items)
      if (
        role === "column" &&
        node.kind === "table" &&
        node.rows.length > 0 &&
        !lists.has(node) &&
        !hasRows(pairing, node)
      )
        lists.set(node, []);
    for (const [list, items] of lists) {
      const columns = view.items.filter(({ node }) => node === list);
      const named = columns[0] ?? items.find(({ label }) => label) ?? items[0];
      const isAddedTo =
        items.some(({ role }) => role === "field") &&
        view.items.some(({ actions }) => actions?.some((each) => each.do === "add"));
      if (named && !isAddedTo && !named.isConditional && (columns.length === 0 || columns.some(pairing.twinOf)))
        session.report.skip(view.page, `The list with ${quoted(nameOf(named))}`, named.place, NO_ROWS);
    }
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
    this.whole.push({ view, home, hasData: since().data.length > 0 });
    const { pairing, isEmpty } = await this.pairingOf(view);
    const [first] = view.items;
    if (first && page.keys.length >= FEWEST_KEYS && !design.pageAmong(pairing.shown, page, true)) {
      const title = pairing.shown.find(({ noun }) => noun === "heading") ?? pairing.shown[0];
      const fix = `show the page ${quoted(page.title)} at ${new URL(home).pathname}. It has almost none of the design${title ? `, and says ${quoted(nameOf(title))}` : ""}`;
      return session.tell(view, { ...finding(first, "missing", fix), label: page.title, place: undefined });
    }
    const stacked = check.lacks.styles ? [] : await sideBySide(session, { ...view, items: pairing.designed }, pairing);
    const found = await withoutFolded(session, view, judge(pairing, triedFields(page)));
    for (const each of [...found, ...stacked.filter(({ item }) => !found.some((other) => other.item === item))])
      session.tell(view, each);
    if (isEmpty) return report.skip(page, "Its list", undefined, NO_ROWS);
    this.tellUnseen(view, pairing);
    await checkWidths(session, view, pairing);
    const isUntouched = await tryTables(session, view, pairing);
    await tryStates(session, view, pairing.shown);
    await this.clicks.through(view, pairing, isUntouched && !check.isUsed ? pairing : undefined);
    const targets = new Set(
      [...page.nodes.values()].flatMap(actionsIn).map((action) => "target" in action && action.target),
    );
    for (const node of page.nodes.values()) {
      if (
        !isOverlay(node) ||
        node.open ||
        this.clicks.opened.has(node) ||
        view.items.some(({ reveals }) => reveals === node)
      )
        continue;
      const name = String(typeof labelOf(node) === "string" ? labelOf(node) : node.id);
      if (targets.has(node.id)) report.skip(page, name, node.place, `No working control opens this ${node.kind}.`);
      else check.findings.notes.add(`Nothing in the design opens the ${node.kind} ${quoted(name)}.`);
    }
  }
}

function ignoreUnreachable(error: unknown): undefined {
  if (errorCode(error) !== "PAGE_UNREACHABLE") throw error;
}
