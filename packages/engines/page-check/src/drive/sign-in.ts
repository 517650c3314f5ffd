import { errorMessage, UserError } from "@core/diagnostics";
import { readText } from "@core/files";
import { checkSteps, takeSteps } from "./steps.ts";
import type { Tab } from "./tab.ts";
import type { WarmBrowser } from "./warm-browser.ts";

const SIGN_IN = /log[-_]?in|sign[-_]?in|\b(o?auth(?!or)\w*|authorize|sso)\b/gi;

const placeOf = (url: string) => {
  const { pathname, search, hash } = new URL(url);
  return pathname.replace(/\/(index\.html?)?$/, "") + search + hash;
};

/** The sign-in address that the app has sent us to in place of the one we asked for, if it has. */
export function signInRedirect(asked: string, now: { url: string; asksPassword: boolean }): string | undefined {
  const [from, to] = [placeOf(asked), placeOf(now.url)];
  const [before = 0, after = 0] = [from, to].map((place) => place.match(SIGN_IN)?.length ?? 0);
  return from !== to && (after > before || (now.asksPassword && before === 0)) ? to : undefined;
}

/** Gets a tab past the app's sign-in, and keeps the session for the next call. */
export class Authenticator {
  private hasSignedIn = false;
  private readonly key: string;

  constructor(
    private readonly tab: Tab,
    private readonly sessions: WarmBrowser["sessions"],
  ) {
    this.key = JSON.stringify([new URL(tab.site.start).origin, tab.options.signIn]);
  }

  get address(): string {
    return new URL(this.tab.options.signIn?.url ?? "", this.tab.site.start).href;
  }

  /** The page that shows now is the one that `signIn` names. */
  get isAtSignInPage(): boolean {
    return !!this.tab.options.signIn && new URL(this.tab.url).pathname === new URL(this.address).pathname;
  }

  /** Why a page that leads to sign-in was not seen. */
  advice(obstacle: string): string {
    const { signIn, session } = this.tab.options;
    const next = session
      ? "The session in screen.config.json may have expired."
      : signIn
        ? "The signIn steps of screen.config.json did not get past it."
        : "Give signIn or session in screen.config.json.";
    return `${obstacle}. ${next}`;
  }

  /** Before the first page. One who asks for the sign-in page itself wants to see it. */
  async startSession(): Promise<void> {
    const { tab } = this;
    const { signIn, session } = tab.options;
    const { context } = tab.isolated;
    if (session) {
      try {
        return await tab.timed(context.setStorageState(JSON.parse((await readText(session)) ?? "")));
      } catch (error) {
        throw new UserError(
          "BAD_SESSION",
          `${session} is missing or is no Playwright storage state (${errorMessage(error).split("\n")[0]}).`,
        );
      }
    }
    if (!signIn || (signIn.url && placeOf(this.address) === placeOf(tab.site.start))) return;
    const kept = this.sessions.get(this.key);
    if (kept) await tab.timed(context.setStorageState(kept));
    else await this.signIn();
  }

  /** False if there are no steps, or they have been taken already. */
  async signIn(): Promise<boolean> {
    const { tab } = this;
    const { gate, options } = tab;
    if (!options.signIn || options.session || this.hasSignedIn || !gate) return false;
    checkSteps(options.signIn.steps);
    this.hasSignedIn = true;
    await tab.open(this.address, tab.width || 1280);
    await tab.whileBusy();
    const { sendsWrites } = gate;
    gate.sendsWrites = true;
    try {
      const failed = await takeSteps(tab, options.signIn.steps);
      if (failed)
        throw new UserError(
          "SIGN_IN_FAILED",
          `signIn.steps[${failed.step}] of screen.config.json failed: ${failed.error}`,
        );
      await tab.until(
        () => tab.ask("glance"),
        ({ asksPassword }) => !asksPassword,
      );
    } finally {
      gate.sendsWrites = sendsWrites;
    }
    this.sessions.set(this.key, await tab.timed(tab.isolated.context.storageState({ indexedDB: true })));
    return true;
  }

  /** Opens a page and waits for it. A kept session that has ended is replaced. */
  async enter(url: string, width: number) {
    const { tab } = this;
    for (;;) {
      const since = tab.log.mark();
      await tab.open(url, width);
      const glance = await tab.whileBusy();
      const redirect = signInRedirect(url, glance);
      const isRefused =
        this.sessions.has(this.key) && (glance.asksPassword || since().failures.some(({ status }) => status === 401));
      const isAtSignInPage = placeOf(url) === placeOf(this.address) && !!tab.options.signIn?.url;
      if (isAtSignInPage || !(redirect || isRefused) || !(await this.signIn())) return { glance, redirect, since };
    }
  }
}
