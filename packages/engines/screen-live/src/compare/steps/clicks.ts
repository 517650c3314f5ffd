// Presses each control of a view that the design gives something to do.
import type { Node } from "@core/screen";
import { isGuessed } from "@core/screen-formats";
import type { DesignedPage } from "../design.ts";
import { openedItems } from "../flatten.ts";
import { addressOf, endOf, type Goal, goalOf } from "../goals.ts";
import { described, type Item, nameOf } from "../items.ts";
import { Pairing } from "../pairing/pairing.ts";
import { judge } from "../rules/index.ts";
import { quoted } from "../words.ts";
import { attempt, sendsOnPurpose, tellFailure, tellNotPressed } from "./attempt.ts";
import { type Click, failureOf, revealedBy } from "./effects.ts";
import { tryRules } from "./form-rules.ts";
import { readOptions } from "./selects.ts";
import { type Session, type View, wordsOn } from "./session.ts";

const MOST_CLICKS = 300;
const DESTROYS = /delete|remove|archive|discard|destroy/i;

/** The fields whose rules are tried by sending their form. */
export const triedFields = ({ forms }: DesignedPage) =>
  new Set<Node>([...forms.values()].flatMap(({ fields }) => fields));

export class Clicks {
  /** The overlays that a control has opened. */
  readonly opened = new Set<Node>();
  /** Where writes are sent, what deletes comes last, so that the other steps still find their data. */
  readonly deferred: (() => Promise<void>)[] = [];
  private readonly followed = new Set<string>();

  constructor(
    private readonly session: Session,
    /** Called while the page that a click has led to shows. */
    private readonly arrive: (page: DesignedPage, again: View["restore"] | undefined) => void,
  ) {}

  /** `current` is the pairing of what shows now, if that is the view as it first was. */
  async through(view: View, first: Pairing, current?: Pairing): Promise<void> {
    const { session } = this;
    const { report, tab, design } = session;
    let pairing = await readOptions(session, view, first, current);
    const sampled = new Set<unknown>();
    // A form leaves its page, and may sign in, so it is sent last.
    const sendsForm = ({ node }: Item) => view.page.forms.has(node.id);
    for (const item of [...view.items.filter((each) => !sendsForm(each)), ...view.items.filter(sendsForm)]) {
      const [goal, shown] = [goalOf(item, view.page, design), first.twinOf(item)];
      if (
        !goal ||
        !shown ||
        (item.isConditional && !first.isFound(item)) ||
        this.isSettled(view, item, shown, goal, first)
      )
        continue;
      // One row of data stands for all.
      if (item.records?.areSurelyData && item.needs === "nothing" && sampled.size === sampled.add(item.records).size)
        continue;
      if (report.clicks >= MOST_CLICKS)
        session.skip(view, item, `Only ${MOST_CLICKS} controls are clicked. Compare one page at a time.`);
      else if (goal.to === "back" && !view.retrace)
        session.check.findings.notes.add(
          `${quoted(nameOf(item))} goes back, and no page came before ${view.page.title}.`,
        );
      else if (tab.gate?.sendsWrites && sendsOnPurpose(item) && DESTROYS.test(nameOf(item)))
        this.deferred.push(async () => this.follow(view, item, goal, await view.restore()));
      else {
        pairing = goal.to === "back" ? await view.retrace?.() : (pairing ?? (await view.restore()));
        const { url } = tab;
        await this.follow(view, item, goal, pairing);
        const isOneAway: boolean =
          !!pairing && !view.opener && goal.to === "navigate" && !sendsForm(item) && tab.url !== url;
        pairing = isOneAway ? await this.backTo(url, first) : undefined;
      }
    }
  }

  /** Whether no click is needed: there is nothing to see, the address tells, or this very link was followed before. */
  private isSettled(view: View, item: Item, shown: Item, goal: Goal, first: Pairing): boolean {
    const { session } = this;
    const { tab, design, report } = session;
    const address = addressOf(shown);
    if (goal.to === "open" && goal.node.kind === "pane") {
      // A fold may be open from the start, and a click would close it.
      const isOpen =
        item.noun === "fold" &&
        !failureOf(goal, { design, page: view.page, item, before: first, shown: first.shown, url: tab.url });
      return isOpen || openedItems(goal.node, view.page.reading).length === 0;
    }
    if (goal.to === "link") {
      if (item.needs !== "words" || item.records?.areSurelyData || report.has(item)) return true;
      if (address && endOf(address) !== endOf(goal.url))
        session.broken(view, item, `make ${described(item)} lead to ${goal.url}, not to ${address}`);
      return !!address;
    }
    const name =
      goal.to === "navigate" &&
      address &&
      item.region !== "main" &&
      [item.region, item.key, goal.page.id, URL.canParse(address, tab.url) && new URL(address, tab.url)].join();
    return !!name && this.followed.size === this.followed.add(name).size;
  }

  /** Going back is quicker than loading afresh, where it gives the same page. */
  private async backTo(url: string, before: Pairing): Promise<Pairing | undefined> {
    const { session } = this;
    await session.tab.back();
    const shown = session.tab.url === url ? await session.look() : [];
    return wordsOn(shown) === wordsOn(before.shown) ? new Pairing(before.designed, shown) : undefined;
  }

  private async follow(view: View, item: Item, goal: Goal, first: Pairing | undefined): Promise<void> {
    const { session } = this;
    const form = view.page.forms.get(item.node.id);
    const hasOwnFields = form?.buttons.includes(item.node) && first?.pairs.has(item);
    const pairing =
      form && first && hasOwnFields
        ? ((await tryRules(session, view, item, goal, form.fields, first)) ?? (await view.restore()))
        : first;
    if (!pairing?.pairs.has(item))
      return session.skip(view, item, "It did not show again when the page was loaded afresh.");
    const { isFilled, outcome } = await attempt(session, view, item, goal, pairing);
    if (!outcome) return tellNotPressed(session, view, item, goal, pairing, isFilled);
    // The design does not say that a guessed button does anything. The rule on dead controls still warns of it.
    if (!outcome.failure) await this.goOn(view, item, goal, outcome.click);
    else if (!item.actions?.every(isGuessed)) tellFailure(session, view, goal, outcome, isFilled);
  }

  /** Takes up the page that a click has led to, or goes through what it has opened. */
  private async goOn(view: View, item: Item, goal: Goal, click: Click): Promise<void> {
    const { session } = this;
    const again =
      (start: View["restore"] | undefined, items: Item[], isPage = false) =>
      async (prepare?: () => void) => {
        const before = await start?.();
        const step = before && (await attempt(session, view, item, goal, before, prepare)).outcome;
        if (!step || (step.failure && !prepare)) return undefined;
        return isPage ? new Pairing(items, step.click.shown) : revealedBy(step.click, items);
      };
    if (goal.to === "navigate")
      return this.arrive(goal.page, again(view.retrace ?? view.restore, goal.page.items, true));
    if (goal.to !== "open" || this.opened.has(goal.node)) return;
    this.opened.add(goal.node);
    const items = openedItems(goal.node, view.page.reading);
    const opened = {
      page: view.page,
      items,
      opener: view.opener ?? item,
      restore: again(view.restore, items),
      retrace: view.retrace && again(view.retrace, items),
    };
    const inner = revealedBy(click, items);
    for (const each of judge(inner, triedFields(view.page))) session.tell(opened, each);
    await this.through(opened, inner, inner);
  }
}
