import { UserError } from "@core/diagnostics";
import type { Happenings } from "../drive/log.ts";
import { MOST_ELEMENTS } from "../drive/tab.ts";
import { RULES } from "../rules/index.ts";
import type { Finding } from "../rules/rule.ts";
import { type Circumstance, type Inspection, judged } from "./inspection.ts";

/** These serve only letter shapes, without which a page is still itself. */
const FONT_HOSTS = /^(fonts\.|use\.typekit\.net|rsms\.me|api\.fontshare\.com)/;
const LACKS_CODE =
  /^ReferenceError|is not a (function|constructor)|dynamically imported|ChunkLoadError|Unexpected token '<'/;
const LACKS_DATA = /Failed to fetch|Network ?Error|JSON|status code|\b[45]\d\d\b/i;

const some = (names: string[]) =>
  [...new Set(names)].slice(0, 3).join(", ") + (new Set(names).size > 3 ? " and more" : "");

/** Drops what only follows from a request that failed or was stopped, or from an exception that is told already. */
export function withoutEffects(
  found: Finding[],
  { failures, refused, held }: Happenings,
  lacksScripts = false,
): Finding[] {
  const lost = [...failures, ...refused];
  const lacksCode = lacksScripts || lost.some(({ type }) => type === "script");
  const lacksData = held.length > 0 || lost.some(({ type }) => type === "fetch" || type === "xhr");
  const isThrow = ({ rule }: Finding) => rule === "uncaught-exception" || rule === "press-breaks";
  const isExcused = ({ cause }: Finding) =>
    (lacksCode && LACKS_CODE.test(cause)) || (lacksData && LACKS_DATA.test(cause));
  const thrown = found.filter((each) => isThrow(each) && !isExcused(each));
  const hasOverlay = found.some(({ rule }) => rule === "error-overlay");
  return found.filter((each) => {
    if (isThrow(each))
      return thrown.includes(each) && !(hasOverlay && /Module|Build|Syntax|Parsing|^Error: \.\//.test(each.cause));
    if (each.rule === "error-overlay")
      return !thrown.some(({ cause }) => each.text.includes(cause.replace(/^\w+: /, "").slice(0, 40)));
    if (each.rule === "failed-request")
      return !/HTTP 500/.test(each.text) || !(hasOverlay || (thrown[0] && /^document/.test(each.cause)));
    if (each.rule === "console-error") return !isExcused(each) && !hasOverlay && thrown.length === 0;
    if (each.rule === "blank-page" || each.rule === "still-loading")
      return !lacksCode && !lacksData && !hasOverlay && thrown.length === 0;
    return true;
  });
}

/** Says what the gate kept from the page. What the page needed leaves the check incomplete. */
export function tellStopped(
  { findings, page, lacks }: Inspection,
  { refused, held }: Happenings,
  awaited: string[],
): void {
  const needed = refused.filter(
    ({ url, type }) => /^(stylesheet|script|fetch|xhr)$/.test(type) && !FONT_HOSTS.test(url.host),
  );
  const others = refused.filter((each) => !needed.includes(each));
  const hosts = (list: typeof refused) => list.map(({ url }) => url.host);
  if (needed.length > 0)
    findings.skip(
      page,
      `Its styles, scripts or data on ${some(hosts(needed))} were refused. SCREEN_PAGE_HOSTS allows a host.`,
    );
  if (others.length > 0)
    findings.notes.add(`Nothing was loaded from ${some(hosts(others))}. SCREEN_PAGE_HOSTS allows a host.`);
  lacks.scripts ||= needed.some(({ type }) => type === "script");
  lacks.styles ||= needed.some(
    ({ url, type }) => (type === "stylesheet" && !/font|icon/i.test(url.href)) || /tailwind|unocss/.test(url.href),
  );
  const unanswered = held.filter(({ url, isXhr }) => isXhr || awaited.includes(url));
  if (unanswered.length > 0)
    findings.skip(
      page,
      `It needs the answer to ${some(unanswered.map(({ name }) => name))}, which was held. Give mocks or "writes": "send" in screen.config.json.`,
    );
}

/** Judges what the page shows and what the browser has reported. False if there is no page to go on with. */
export async function checkHealth(
  check: Inspection,
  events: Happenings,
  circumstance?: Circumstance,
): Promise<boolean> {
  const { tab, findings, lacks, page } = check;
  const away = events.refused.find(({ type }) => type === "document");
  if (away) {
    findings.skip(page, `It leaves for ${away.url.host}. SCREEN_PAGE_HOSTS allows a host.`);
    return false;
  }
  const names = RULES.filter(({ group, look }) => look && group === "health").map(({ name }) => name);
  const seen = await check.look(names);
  const heard = judged(RULES, (rule) => rule.hear?.(events));
  lacks.styles ||= events.failures.some(({ type, url }) => type === "stylesheet" && !/font|icon/i.test(url));
  lacks.scripts ||= events.failures.some(({ type }) => type === "script");
  const found = withoutEffects([...heard, ...seen], events);
  await check.tell(found, circumstance);
  const obstacle = seen.find(({ rule }) => rule === "blank-page" || rule === "error-overlay");
  const isThere = !obstacle && tab.log.status < 400;
  // With the rules on health left out, a page that is not there would pass all the others.
  if (
    !isThere &&
    !findings.shown.some(({ url, rule }) => url === check.url && rule.severity === "error") &&
    !findings.notChecked.some(({ label }) => label === page)
  )
    findings.skip(page, obstacle?.text ?? `It answers HTTP ${tab.log.status}.`);
  return isThere;
}

/** False if the page is too large, or lacks the part that was asked for. */
export async function isCheckable({ tab, findings, page, scope }: Inspection): Promise<boolean> {
  for (const selector of [scope.within ?? [], scope.ignore ?? []].flat())
    if ((await tab.ask("matches", selector)) === null)
      throw new UserError("INVALID_ARGUMENTS", `"${selector}" is not a CSS selector.`);
  const { within } = scope;
  const why =
    (await tab.ask("count")) > MOST_ELEMENTS
      ? `It has more than ${MOST_ELEMENTS} elements. Give a page with less data.`
      : within &&
        !(await tab.until(() => tab.ask("matches", within), Boolean)) &&
        `Nothing on it matches within, "${within}".`;
  if (why) findings.skip(page, why);
  return !why;
}
