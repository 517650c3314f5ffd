import { UserError } from "@core/diagnostics";
import { reachOf } from "../gate/reach.ts";
import { Authenticator } from "./sign-in.ts";
import { openSite, type SiteOptions } from "./site.ts";
import { Tab } from "./tab.ts";
import { WarmBrowser } from "./warm-browser.ts";

/** A value with what was typed as a secret taken out of all its text. */
function withoutSecrets<Value>(value: Value, secrets: string[]): Value {
  if (typeof value === "string")
    return secrets.reduce<string>((text, secret) => text.replaceAll(secret, "[redacted]"), value) as Value;
  if (secrets.length === 0 || typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((each) => withoutSecrets(each, secrets)) as Value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutSecrets(each, secrets)])) as Value;
}

/** Lends a tab that has no cookies, and reaches only what the options allow. It has not opened the page yet. */
export async function visit<Result>(
  options: SiteOptions,
  work: (tab: Tab, auth: Authenticator) => Promise<Result>,
): Promise<Result> {
  const { hosts = [], isExposed = false, signal, browserPath, noSandbox } = options;
  signal?.throwIfAborted();
  const typed = options.signIn?.steps.flatMap(({ type, isSecret }) => (isSecret && type) || []) ?? [];
  const secrets = typed.flatMap((secret) => [secret, encodeURIComponent(secret)]);
  const site = await openSite(options);
  const browser = options.browser instanceof WarmBrowser ? options.browser : new WarmBrowser(false);
  const sendsWrites = options.writes === "send";
  try {
    const lending = { browserPath, noSandbox, isGated: isExposed || !options.anyHost, mayRepeat: !sendsWrites };
    const result = await browser.lend(lending, (isolated) => {
      signal?.throwIfAborted();
      const allows = reachOf(new URL(site.start), hosts, isExposed);
      if (isolated.gate)
        Object.assign(isolated.gate, { allows, sendsWrites, mocks: options.mocks ?? [], start: site.start });
      const tab = new Tab(isolated, site, options);
      return work(tab, new Authenticator(tab, browser.sessions));
    });
    return withoutSecrets(result, secrets);
  } catch (error) {
    if (error instanceof UserError) error.message = withoutSecrets(error.message, secrets);
    throw error;
  } finally {
    if (browser !== options.browser) await browser.close();
    site.close();
  }
}
