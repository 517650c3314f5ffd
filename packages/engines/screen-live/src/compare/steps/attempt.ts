// One click that the design asks for, and what to say when it does not do as designed.
import type { Happenings, Pressed } from "@core/page-check/driver";
import type { Goal } from "../goals.ts";
import { described, type Item } from "../items.ts";
import type { Pairing } from "../pairing/pairing.ts";
import { type Click, failureOf } from "./effects.ts";
import { fillForm } from "./fields.ts";
import type { Session, View } from "./session.ts";

const HOW_TO_SEND = 'Give mocks or "writes": "send" in screen.config.json.';

export const sendsOnPurpose = ({ actions }: Item) =>
  !!actions?.some((action) => action.do === "event" || action.do === "submit");

/** A link to "#" leads nowhere. */
const withoutHash = (url: string) => url.replace(/#!?$/, "");

interface Outcome {
  click: Click;
  /** What the control should have done, and did not. */
  failure?: string;
  events?: Happenings;
}

/** Looks until the click has had its effect, or cannot have it. With no `seen`, the app's own sign-in stood for the click. */
async function outcomeOf(
  session: Session,
  goal: Goal,
  start: Omit<Click, "shown" | "seen">,
  seen?: Pressed,
): Promise<Outcome> {
  const { tab } = session;
  const isStopped = () => !!seen && seen.since().held.length + seen.since().refused.length > 0;
  const look = async (): Promise<Click> => ({
    ...start,
    // Of an event, only a sign is needed, so the page is not read.
    shown: goal.to === "act" ? start.before.shown : await session.look(goal.to !== "navigate"),
    url: tab.url,
    seen: seen
      ? { ...seen, hasMoved: seen.hasMoved || withoutHash(tab.url) !== withoutHash(start.url) }
      : { hasMoved: true, hasLeft: true, hadEffect: true },
  });
  const click = await tab.until(look, (each) => !failureOf(goal, each) || isStopped());
  return { click, failure: failureOf(goal, click), events: seen?.since() };
}

/** Fills the control's form and clicks it, just after `prepare`. There is no outcome if it cannot be clicked. */
export async function attempt(
  session: Session,
  view: View,
  item: Item,
  goal: Goal,
  pairing: Pairing,
  prepare?: () => void,
): Promise<{ isFilled: boolean; outcome?: Outcome }> {
  const { tab, design, auth, check } = session;
  const control = pairing.twinOf(item);
  const fields = view.page.forms.get(item.node.id)?.fields ?? [];
  const isFilled = fields.length === 0 || (await fillForm(session, view, pairing, fields, control));
  // What the click opens may be drawn outside the part that was paired.
  const needsWhole = goal.to !== "navigate" && goal.to !== "act" && (check.scope.within || view.opener);
  const before = needsWhole ? Object.assign(Object.create(pairing), { shown: await session.look(true) }) : pairing;
  const start = { design, page: view.page, item, before, url: tab.url };
  prepare?.();
  // The design's sample password is no key to the app.
  const isAtSignIn = auth.isAtSignInPage && fields.some((field) => Reflect.get(field, "type") === "password");
  if (isAtSignIn && (await auth.signIn())) return { isFilled, outcome: await outcomeOf(session, goal, start) };
  const seen = control && (await session.press(view, item, control));
  return { isFilled, outcome: seen && (await outcomeOf(session, goal, start, seen)) };
}

export async function tellNotPressed(
  session: Session,
  view: View,
  item: Item,
  goal: Goal,
  pairing: Pairing,
  isFilled: boolean,
): Promise<void> {
  const { tab, check } = session;
  const obstacle = await tab.ask("obstacle", await session.targetOf(pairing.twinOf(item) ?? item));
  if (obstacle.is === "gone") return session.skip(view, item, "It was gone before it could be clicked.");
  if (obstacle.is === "covered") {
    const isTold = check.findings.shown.some(({ rule, url }) => rule.name === "control-covered" && url === check.url);
    if (!isTold)
      session.broken(view, item, `uncover ${described(item)}. A click lands on ${obstacle.by ?? "something else"}`);
    return;
  }
  if (!isFilled) return session.skip(view, item, "It is disabled, and a required field could not be given a value.");
  const when = view.page.forms.has(item.node.id) ? " once its form is filled" : "";
  // The last item of a list often cannot be removed.
  if (goal.to !== "remove") session.broken(view, item, `enable ${described(item)}. It is still disabled${when}`);
}

export function tellFailure(
  session: Session,
  view: View,
  goal: Goal,
  { click: { item }, failure = "", events }: Outcome,
  isFilled: boolean,
): void {
  const [write, held] = [events?.writes[0], events?.held[0]];
  const refused = events?.refused.find(({ type }) => /^(document|fetch|xhr)$/.test(type));
  const should = failure.replace(/\. [^.]*$/, "");
  const make = (what: string) => session.broken(view, item, `make ${described(item)} ${what}`);
  const skip = (why: string) => session.skip(view, item, why);
  if (goal.to === "open" && write && !sendsOnPurpose(item)) make(`${should} first. A click sends ${write} at once`);
  else if (held) skip(`It needs the answer to ${held.name}, which was held. ${HOW_TO_SEND}`);
  else if (refused) skip(`It needs ${refused.url.host}, which SCREEN_PAGE_HOSTS does not allow.`);
  else if (!isFilled) skip("A required field could not be given a value. Give it one in the design.");
  // An exception is among the faults already.
  else if (events?.exceptions.length) return;
  else if (events?.signs.some((sign) => sign.startsWith("confirm:")))
    make(`${should}. It shows the browser's own confirmation`);
  else make(failure);
}
