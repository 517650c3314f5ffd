import type { DevTools, Session } from "./devtools.ts";

const OFFLINE = { offline: true, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
const started = new WeakSet<DevTools>();
const ignore = () => {};

async function pagesOf({ root }: DevTools) {
  return (await root.send("Target.getTargets")).targetInfos.filter(({ type }) => type === "page");
}

async function newPage({ root }: DevTools) {
  const { browserContextId } = await root.send("Target.createBrowserContext");
  const { targetId } = await root.send("Target.createTarget", { url: "about:blank", browserContextId });
  return { targetId, browserContextId };
}

/** A page in a context of its own. It is offline, downloads nothing, and dismisses its dialogs. */
export class Tab {
  /** The messages of uncaught errors, in its frames and workers too. */
  readonly errors = new Set<string>();

  private constructor(
    readonly browser: DevTools,
    readonly session: Session,
    private readonly contextId: string | undefined,
    private readonly isFirst: boolean,
  ) {
    session.on("Page.javascriptDialogOpening", ({ type }) =>
      session.send("Page.handleJavaScriptDialog", { accept: type === "beforeunload" }).catch(ignore),
    );
  }

  static async open(browser: DevTools): Promise<Tab> {
    // The browser starts with one page, and opening another takes as long as several pictures.
    const isUntouched = !started.has(browser);
    started.add(browser);
    const [first] = isUntouched ? await pagesOf(browser) : [];
    const { targetId, browserContextId } = first ?? (await newPage(browser));
    const { sessionId } = await browser.root.send("Target.attachToTarget", { targetId, flatten: true });
    const tab = new Tab(browser, browser.session(sessionId), browserContextId, first !== undefined);
    await Promise.all([
      browser.root.send("Browser.setDownloadBehavior", { behavior: "deny", ...(!first && { browserContextId }) }),
      tab.session.send("Page.enable"),
      tab.session.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
      tab.watch(tab.session),
    ]);
    // A page that is still on its way to about:blank would lose what is written into it.
    if ((await tab.session.send("Page.getFrameTree")).frameTree.frame.url !== "about:blank") await tab.blank();
    return tab;
  }

  /** A new blank page has new globals and an origin of its own, which has no storage. */
  async blank(): Promise<void> {
    await this.session.send("Page.navigate", { url: "about:blank" });
    // The browser holds this back until the new document is there.
    await this.evaluate("0");
    await this.session.send("Page.resetNavigationHistory");
  }

  async evaluate<Value>(expression: string): Promise<Value> {
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  async hasOpenedWindow(): Promise<boolean> {
    return (await this.windows()).length > 1;
  }

  /** Closing is the one thing that also stops a script that never ends. The first context cannot be closed, only its pages. */
  async close(): Promise<void> {
    const { root } = this.browser;
    if (!this.isFirst) await root.send("Target.disposeBrowserContext", { browserContextId: this.contextId ?? "" });
    else for (const { targetId } of await this.windows()) await root.send("Target.closeTarget", { targetId });
  }

  private async windows() {
    return (await pagesOf(this.browser)).filter(({ browserContextId }) => browserContextId === this.contextId);
  }

  /** Workers, and frames in other processes, have sessions of their own, and wait to be watched before they run. */
  private watch(session: Session): Promise<unknown> {
    session.on("Runtime.exceptionThrown", ({ exceptionDetails: { exception, text } }) => {
      const [thrown = ""] = String(exception ? (exception.description ?? exception.value) : text).split("\n    at ");
      this.errors.add(exception?.subtype === "error" ? thrown.replace(/^\w+: /, "") : thrown);
    });
    session.on("Target.attachedToTarget", ({ sessionId }) => {
      const inner = this.browser.session(sessionId);
      this.watch(inner).catch(ignore);
      inner.send("Runtime.runIfWaitingForDebugger").catch(ignore);
    });
    return Promise.all([
      session.send("Runtime.enable"),
      session.send("Network.enable"),
      session.send("Network.emulateNetworkConditions", OFFLINE),
      session.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: true, flatten: true }),
    ]);
  }
}
