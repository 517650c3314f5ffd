// Presses each control of a view that the design gives something to do.
import type { Node } from "@core/screen";
import { isGuessed } from "@core/screen-formats";
import type { DesignedPage } from "../design.ts";
import { openedItems } from "../flatten.ts";
import { addressOf, endOf, type Goal, goalOf } from "../goals.ts";
import { described, type Item, nameOf } from "../items.ts";
import { hidesOptions, optionChanges, optionsOf } from "../options.ts";
import { Pairing } from "../pairing/pairing.ts";
import { judge } from "../rules/index.ts";
import { finding } from "../rules/rule.ts";
import { quoted } from "../words.ts";
import { type Click, failureOf, revealedBy } from "./effects.ts";
import { fillForm } from "./fields.ts";
import { tryRules } from "./form-rules.ts";
import { newAmong, type Session, type View, wordsOn } from "./session.ts";

const MOST_CLICKS = 300;
const DESTROYS = /delete|remove|archive|discard|destroy/i;
const HOW_TO_SEND = 'Give mocks or "writes": "send" in screen.config.json.';

const sendsOnPurpose = ({ actions }: Item) =>
  !!actions?.some((action) => action.do === "event" || action.do === "submit");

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
    let pairing = await this.readOptions(view, first, current);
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

  /** A custom select, or a menu in its place, is opened to see its options. */
  private async readOptions(view: View, first: Pairing, current?: Pairing): Promise<Pairing | undefined> {
    const { session } = this;
    let pairing = current;
    for (const item of view.items.filter(
      (each) => each.noun === "select" && optionsOf(each).length > 0 && !Reflect.get(each.node, "disabled"),
    )) {
      if (!first.pairs.has(item) || !hidesOptions(first.twinOf(item) ?? item)) continue;
      pairing ??= await view.restore();
      const shown = pairing?.twinOf(item);
      if (!pairing || !shown || !(await session.press(view, item, shown, false))) continue;
      const listed = await session.tab.until(
        () => session.tab.ask("openOptions"),
        ({ length }) => length > 0,
        1000,
      );
      const labels =
        listed.length > 0
          ? listed
          : newAmong(await session.look(true), pairing.shown).flatMap(({ label }) => label || []);
      const changes = optionChanges(item, shown, labels);
      if (labels.length === 0)
        session.broken(view, item, `make ${quoted(nameOf(item))} show its options. A click shows none`);
      else if (changes.length > 0)
        session.tell(view, finding(item, "changed", `in ${quoted(nameOf(item))}, ${changes.join(", and ")}`));
      await session.tab.pressKey("Escape");
      const now = await session.look(!!view.opener);
      pairing = !view.opener && wordsOn(now) === wordsOn(first.shown) ? new Pairing(view.items, now) : undefined;
    }
    return pairing;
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

  /** Fills the control's form, clicks it, and waits for its effect. Undefined if it cannot be clicked. */
  private async click(view: View, item: Item, goal: Goal, pairing: Pairing, prepare?: () => void) {
    const { session } = this;
    const { tab, design, door, check } = session;
    const control = pairing.twinOf(item);
    const fields = view.page.forms.get(item.node.id)?.fields ?? [];
    const isFilled = fields.length === 0 || (await fillForm(session, view, pairing, fields, control));
    const isWhole = goal.to !== "navigate";
    const before =
      isWhole && (check.scope.within || view.opener)
        ? Object.assign(Object.create(pairing), { shown: await session.look(true) })
        : pairing;
    const from = tab.url.replace(/#!?$/, "");
    prepare?.();
    // The design's sample password is no key to the app.
    const isSignIn =
      door.isAtDoor && fields.some((field) => Reflect.get(field, "type") === "password") && (await door.signIn());
    const seen = isSignIn ? undefined : control && (await session.press(view, item, control));
    if (!seen && !isSignIn) return { isFilled };
    const isStopped = () => !!seen && seen.since().held.length + seen.since().refused.length > 0;
    const look = async (): Promise<Click> => ({
      design,
      page: view.page,
      item,
      before,
      shown: await session.look(isWhole),
      url: tab.url,
      seen: seen
        ? { ...seen, hasMoved: seen.hasMoved || tab.url.replace(/#!?$/, "") !== from }
        : { hasMoved: true, hasLeft: true, hadEffect: true },
    });
    const click = await tab.until(look, (each) => !failureOf(goal, each) || isStopped());
    return { isFilled, click, failure: failureOf(goal, click), events: seen?.since() };
  }

  private async whyNotPressed(view: View, item: Item, goal: Goal, pairing: Pairing, isFilled: boolean): Promise<void> {
    const { session } = this;
    const obstacle = await session.tab.ask("obstacle", await session.targetOf(pairing.twinOf(item) ?? item));
    const isCoverTold = session.check.findings.shown.some(
      ({ rule, url }) => rule.name === "control-covered" && url === session.check.url,
    );
    if (obstacle.is === "gone") session.skip(view, item, "It was gone before it could be clicked.");
    else if (obstacle.is === "covered")
      isCoverTold ||
        session.broken(view, item, `uncover ${described(item)}. A click lands on ${obstacle.by ?? "something else"}`);
    else if (!isFilled) session.skip(view, item, "It is disabled, and a required field could not be given a value.");
    // The last item of a list often cannot be removed.
    else if (goal.to !== "remove")
      session.broken(
        view,
        item,
        `enable ${described(item)}. It is still disabled${view.page.forms.has(item.node.id) ? " once its form is filled" : ""}`,
      );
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
    const { click, failure, events, isFilled } = await this.click(view, item, goal, pairing);
    if (!click) return this.whyNotPressed(view, item, goal, pairing, isFilled);
    // The design does not say that this button does anything. The rule on dead controls still warns of it.
    if (failure && item.actions?.every(isGuessed)) return;
    if (failure) {
      const [write, held, refused] = [
        events?.writes[0],
        events?.held[0],
        events?.refused.find(({ type }) => /^(document|fetch|xhr)$/.test(type)),
      ];
      const isConfirm = events?.signs.some((sign) => sign.startsWith("confirm:"));
      const should = failure.replace(/\. [^.]*$/, "");
      if (goal.to === "open" && write && !sendsOnPurpose(item))
        session.broken(view, item, `make ${described(item)} ${should} first. A click sends ${write} at once`);
      else if (held) session.skip(view, item, `It needs the answer to ${held.name}, which was held. ${HOW_TO_SEND}`);
      else if (refused)
        session.skip(view, item, `It needs ${refused.url.host}, which SCREEN_PAGE_HOSTS does not allow.`);
      else if (!isFilled)
        session.skip(view, item, "A required field could not be given a value. Give it one in the design.");
      else if (!events?.exceptions.length)
        session.broken(
          view,
          item,
          `make ${described(item)} ${isConfirm ? `${should}. It shows the browser's own confirmation` : failure}`,
        );
      return;
    }
    const again =
      (start: View["restore"] | undefined, items: Item[], isPage = false) =>
      async (prepare?: () => void) => {
        const before = await start?.();
        const step = before && (await this.click(view, item, goal, before, prepare));
        if (!step?.click || (step.failure && !prepare)) return undefined;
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
