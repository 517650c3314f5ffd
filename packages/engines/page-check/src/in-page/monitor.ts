// Hears what the page does, so that a check can wait on that and not on a clock.
import { hideDevTools } from "./dev-tools.ts";
import { closedRoots } from "./tree.ts";

const {
  setTimeout: ownTimeout,
  requestAnimationFrame: ownFrame,
  requestIdleCallback: ownIdle,
} = globalThis as unknown as Window;
const now = performance.now.bind(performance);
/** A timer that timers keep setting is a clock or a poll, and is not waited for. */
const LONGEST_CHAIN = 3;

const [FREE_FRAMES, SLOW_FRAME_MS] = [90, 200];

const timers = new Map<number, { born: number; due: number }>();
/** What changes with no cause that we gave, such as a clock or a spinner that a script turns. */
const restless = new WeakSet<Node>();
const waiters = new Set<() => void>();

export const heard = {
  /** The nodes that changed since `forget`. */
  changed: new Set<Node>(),
  /** What else a person or the browser would notice, such as a copy to the clipboard. */
  effects: new Set<string>(),
  /** Elements whose style a script has set. */
  restyled: new WeakSet<Node>(),
  /** The held requests whose answer the page tried to read. */
  awaited: new Set<string>(),
  since: 0,
  changes: 0,
};
let recent = new Set<Node>();

function record(records: MutationRecord[]): void {
  for (const { target, attributeName, oldValue } of records) {
    if (attributeName && (target as Element).getAttribute(attributeName) === oldValue) continue;
    if (attributeName === "style") heard.restyled.add(target);
    if (restless.has(target) || /^data-(focus|hover|press|active)/.test(attributeName ?? "")) continue;
    heard.changed.add(target);
    // A chart draws itself for a second or two, which no rule waits for.
    if (attributeName && (target as SVGElement).ownerSVGElement) continue;
    recent.add(target);
    heard.changes++;
  }
  for (const wake of waiters) wake();
}
let observer: MutationObserver;

export function watch(root: Node): void {
  observer.observe(root, {
    subtree: true,
    childList: true,
    attributes: true,
    attributeOldValue: true,
    characterData: true,
  });
}

export function forget(): void {
  record(observer.takeRecords());
  heard.changed.clear();
  heard.effects.clear();
  heard.since = now();
}

/** Runs `before` ahead of a method of the browser's. */
function hook<Owner extends object>(
  owner: Owner | undefined,
  name: string,
  before: (self: Owner, values: unknown[]) => void,
) {
  const original = owner && Reflect.get(owner, name);
  if (!owner || typeof original !== "function") return;
  const apply = (target: () => unknown, self: Owner, values: unknown[]) => {
    before(self, values);
    return Reflect.apply(target, self, values);
  };
  Reflect.set(owner, name, new Proxy(original as () => unknown, { apply }));
}

function trackTimers(): void {
  let chain = 0;
  window.setTimeout = ((run: unknown, delay?: number, ...values: unknown[]) => {
    if (typeof run !== "function") return ownTimeout(run as string, delay);
    const own = chain + 1;
    const id: number = ownTimeout(() => {
      timers.delete(id);
      chain = own;
      try {
        run.apply(window, values);
      } finally {
        chain = 0;
        for (const wake of waiters) wake();
      }
    }, delay);
    if (own <= LONGEST_CHAIN) timers.set(id, { born: now(), due: now() + (Number(delay) || 0) });
    return id;
  }) as typeof setTimeout;
  hook(window, "clearTimeout", (_, [id]) => timers.delete(id as number));
}

/** A loop that draws every frame, with no graphics card to help, would leave no time for anything else. */
function paceFrames(): void {
  let [chain, longest] = [0, 0];
  const waiting = new Set<number>();
  const inChain = (run: FrameRequestCallback, own: number) => (time: number) => {
    chain = own;
    try {
      run(time);
    } finally {
      chain = 0;
    }
  };
  window.requestAnimationFrame = (run) => {
    const next = inChain(run, chain + 1);
    if (chain === 0 || (chain < FREE_FRAMES && longest < SLOW_FRAME_MS)) {
      const asked = now();
      const isInLoop = chain > 1;
      return ownFrame((time) => {
        if (isInLoop) longest = Math.max(longest * 0.8, now() - asked);
        next(time);
      });
    }
    const id = ownFrame(() => ownTimeout(() => waiting.delete(id) && ownFrame(next), Math.max(100, longest * 8)));
    waiting.add(id);
    return id;
  };
  hook(window, "cancelAnimationFrame", (_, [id]) => waiting.delete(id as number));
}

export function listen(): void {
  observer = new MutationObserver(record);
  watch(document);
  hideDevTools(document);
  trackTimers();
  paceFrames();
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    closedRoots.set(this, root);
    watch(root);
    hideDevTools(root);
    return root;
  };
  const notes = (owner: object | undefined, ...names: string[]) => {
    for (const name of names) hook(owner, name, () => heard.effects.add(name));
  };
  notes(navigator.clipboard && Clipboard.prototype, "writeText", "write");
  notes(Document.prototype, "execCommand");
  notes(Storage.prototype, "setItem", "removeItem", "clear");
  notes(Element.prototype, "requestFullscreen", "scrollTo", "scrollBy");
  notes(HTMLMediaElement.prototype, "play", "pause");
  notes(HTMLInputElement.prototype, "showPicker");
  notes(CanvasRenderingContext2D.prototype, "clearRect", "fillRect");
  notes(History.prototype, "back", "go", "pushState");
  notes(Navigator.prototype, "share");
  notes(window, "open", "scrollTo", "scroll", "alert", "confirm", "prompt");
  window.print = () => void heard.effects.add("print");
  // The page's own listeners must not hear of the sheet that holds our marks.
  for (const type of ["beforetoggle", "toggle"])
    addEventListener(
      type,
      (event) => (event.target as Element).id === "screen-marks" && event.stopImmediatePropagation(),
      true,
    );
  for (const type of ["invalid", "change", "toggle", "reset", "copy"])
    addEventListener(type, () => heard.effects.add(type), true);
  for (const name of ["json", "text", "blob", "arrayBuffer"])
    hook(Response.prototype, name, ({ headers, url }) => headers.has("x-screen-held") && heard.awaited.add(url));
  // These would reach a server past the gate.
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"])
    Reflect.deleteProperty(window, name);
}

export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    const end = animation.effect?.getComputedTiming().endTime;
    if (typeof end === "number" && Number.isFinite(end) && animation.playbackRate) animation.finish();
  }
}

/** After the next frame, and after the tasks that wait, as a framework draws in slices. */
export const nextFrame = () =>
  new Promise<void>((resolve) => {
    ownFrame(() => ownIdle(() => resolve(), { timeout: 50 }));
    ownTimeout(resolve, 250);
  });

/** The timers set since `born` that will fire within this time. */
export const timersDue = (withinMs: number, born = heard.since) =>
  [...timers.values()].filter(
    (timer) => timer.born >= born && timer.due - now() <= withinMs && timer.due > now() - 1000,
  ).length;

/** Resolves once the page has stopped changing and its short timers have fired, or after `mostMs`. */
export async function calm(mostMs: number, timersMs: number): Promise<void> {
  const deadline = now() + mostMs;
  for (let last = new Set<Node>(); ; last = recent) {
    recent = new Set();
    finishAnimations();
    await nextFrame();
    if (recent.size === 0 && timersDue(timersMs) === 0) return;
    if (now() < deadline) continue;
    for (const node of recent) if (last.has(node)) restless.add(node);
    return;
  }
}

/** Resolves at the page's next change or timer, or after this time. */
export const stirs = (mostMs: number) =>
  new Promise<void>((resolve) => {
    const wake = () => {
      waiters.delete(wake);
      resolve();
    };
    waiters.add(wake);
    ownTimeout(wake, mostMs);
  });
