import type { Happenings } from "../drive/log.ts";
import type { Target } from "../in-page/controls.ts";
import { RULES } from "../rules/index.ts";
import type { Press } from "../rules/rule.ts";
import { withoutEffects } from "./health.ts";
import { type Circumstance, type Inspection, judged } from "./inspection.ts";

/** What a press sets going may fail this much later. */
const AFTERMATH_MS = 350;

/** An address without the part that only scrolls. */
export const pageOf = (url: string) => url.replace(/#(?!!?\/).*/, "");

const isSign = ({ writes, signs, departures, refused, exceptions }: Happenings) =>
  [writes, signs, departures, refused, exceptions].some((list) => list.length > 0);

/**
 * Presses a control and says what followed. Undefined if it cannot be pressed. With `isPatient`, it waits for an effect
 * as long as a timer or a request may still bring one.
 */
export async function press(check: Inspection, target: Target, isPatient = true) {
  const { tab } = check;
  const { url } = tab;
  const since = tab.log.mark();
  const look = async () => {
    const seen = await tab.ask("afterPress");
    const hasMoved = tab.url.replace(/#!?$/, "") !== url.replace(/#!?$/, "");
    return { ...seen, hasMoved, hadEffect: seen.hasChanged || hasMoved || isSign(since()) };
  };
  const outcome = () => tab.until(look, ({ hadEffect }) => hadEffect, isPatient ? undefined : 0);
  // A handler may be attached by a timer that is still to fire.
  const mayBeEarly = isPatient && (await tab.ask("timersDue", 3000, 0)) > 0;
  check.isUsed = true;
  if (!(await tab.click(target))) return undefined;
  let seen = await outcome();
  if (!seen.hadEffect && mayBeEarly && (await tab.click(target))) seen = await outcome();
  if (await tab.ask("timersDue", AFTERMATH_MS)) seen = await tab.settle(AFTERMATH_MS).then(look);
  const events = since();
  const hasLeft = events.departures.length > 0 || pageOf(tab.url) !== pageOf(url);
  const hasSent = events.writes.length > 0 || hasLeft || seen.isFormGone || seen.saysDone;
  return { ...seen, events, since, hasLeft, hasSent, opened: hasLeft ? undefined : seen.opened };
}

export type Pressed = NonNullable<Awaited<ReturnType<typeof press>>>;

/** Judges a press. `circumstance` is how the control was reached. */
export async function tellPress(
  check: Inspection,
  control: Press["control"],
  seen: Pressed,
  circumstance: Circumstance,
) {
  const { events, hasLeft, unchallenged, hasSent } = seen;
  const hadEffect = seen.hadEffect || check.lacks.scripts;
  const evidence: Press = {
    control,
    events,
    hadEffect,
    hasBrokenPage: seen.isBlank && !hasLeft,
    hasSent,
    unchallenged,
  };
  // A page that is left for another has faults of its own.
  const failures = events.failures.filter(({ type }) => !hasLeft || type === "document");
  const heard = judged(RULES, (rule) =>
    rule.hear?.({
      ...events,
      failures,
      exceptions: [],
      consoleErrors: hasLeft ? [] : events.consoleErrors.filter(({ isThrown }) => !isThrown),
    }),
  );
  const found = withoutEffects(
    [...judged(RULES, (rule) => rule.afterPress?.(evidence)), ...heard],
    events,
    check.lacks.scripts,
  );
  const junk = seen.showsJunk && !hasLeft ? await check.look(["junk-value"]) : [];
  const after = [circumstance.after, `press ${control.called}`].filter(Boolean).join(", ");
  await check.tell(
    found.filter((each) => !heard.includes(each)),
    circumstance,
  );
  await check.tell([...found.filter((each) => heard.includes(each)), ...junk], { ...circumstance, after });
  return evidence;
}
