import { UserError } from "@core/diagnostics";
import type { Happenings } from "../drive/log.ts";
import type { Authenticator } from "../drive/sign-in.ts";
import { checkAccess } from "./access.ts";
import { checkHealth, isCheckable, tellStopped } from "./health.ts";
import { type Inspection, pathOf } from "./inspection.ts";
import { checkLinks } from "./links.ts";
import { Presser } from "./presser.ts";
import { pressControls } from "./presses.ts";
import { checkStates } from "./states.ts";
import { sweepWidths } from "./sweep.ts";

/** The longest timer of a page's start that is waited for, as it may throw or draw. */
const START_TIMERS_MS = 2000;

/** Opens a page and scrolls through it. Undefined, with the reason noted, if it is behind a sign-in. */
export async function enter(
  check: Inspection,
  auth: Authenticator,
  url: string,
  width = check.width,
): Promise<(() => Happenings) | undefined> {
  const { tab, findings, page } = check;
  Object.assign(check, { url, isUsed: false, lacks: { styles: false, scripts: false } });
  try {
    const { redirect, since } = await auth.enter(url, width);
    const [away] = since().refused.filter(({ type }) => type === "document");
    const isLocked = tab.log.status === 401 || tab.log.status === 403;
    if (!redirect && !away && !isLocked) return since;
    const target = redirect ?? `${away?.url.host}, which SCREEN_PAGE_HOSTS does not allow`;
    findings.skip(page, auth.advice(isLocked ? `It answers HTTP ${tab.log.status}` : `It redirects to ${target}`));
  } catch (error) {
    const host = error instanceof UserError && error.details?.redirectsTo;
    if (!host || !tab.gate) throw error;
    findings.skip(page, auth.advice(`It redirects to ${host}, which SCREEN_PAGE_HOSTS does not allow`));
  }
  return undefined;
}

/** Runs the rules that need no press on the page that shows now. False if there is no page to go on with. */
export async function inspect(check: Inspection, since: () => Happenings): Promise<boolean> {
  const { tab, findings, page } = check;
  if (!(await isCheckable(check))) return false;
  await tab.ask("scrollThrough");
  await tab.settle();
  const glance = await tab.whileBusy();
  tellStopped(check, since(), glance.awaited);
  if (!(await checkHealth(check, since()))) return false;
  if (glance.isOnlyBusy) {
    if (!findings.notChecked.some(({ label }) => label === page))
      findings.skip(page, "It shows only that it is loading.");
    return false;
  }
  check.begin("access");
  await checkAccess(check);
  await tab.settle(START_TIMERS_MS);
  if (!(await checkHealth(check, since()))) return false;
  check.begin("widths");
  await sweepWidths(check);
  // What is behind a dialog that greets the visitor is the page.
  if (glance.modal && (await new Presser(check, tab.url).close(glance.modal))) {
    check.isUsed = true;
    await checkAccess(check);
    await sweepWidths(check, { after: `closing ${glance.modal.called}` });
  }
  return true;
}

/** Checks one page with every rule that was asked for, and gives the pages that it links to. */
export async function checkOnePage(check: Inspection, auth: Authenticator, url: string): Promise<string[] | undefined> {
  check.page = pathOf(url);
  check.begin("loading");
  const since = await enter(check, auth, url);
  if (!since) return undefined;
  const home = check.tab.url;
  if (!(await inspect(check, since))) return [];
  return exercise(check, home, since().data.length > 0);
}

/** Runs the rules that follow links, press controls and change the data, and gives the pages that were linked to. */
export async function exercise(check: Inspection, home: string, hasData: boolean): Promise<string[]> {
  if (!check.isUsed) await check.remember();
  const pages = await checkLinks(check);
  await pressControls(check, home);
  if (hasData) await checkStates(check);
  return pages;
}
