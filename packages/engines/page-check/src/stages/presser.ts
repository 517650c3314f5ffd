import type { Control, Opened } from "../in-page/controls.ts";
import type { Inspection } from "./inspection.ts";
import { pageOf, press } from "./press.ts";

const CLOSES =
  /close|cancel|dismiss|^[×✕✖x]$|^(no|ok|okay|done|got it|back|later|not now|accept|reject|decline|agree|skip)\b/i;
const MOST_CLOSERS = 5;

export const targetOf = ({ selector, name }: Control) => ({ selector, name });

/** Gets to a control and presses it, from whatever state earlier presses have left. */
export class Presser {
  /** The page waits for a write that will not be answered, or is broken. */
  needsReload = false;

  constructor(
    private readonly check: Inspection,
    private readonly home: string,
  ) {}

  private canPress = async (control: Control) => !!(await this.check.tab.ask("aim", targetOf(control)));

  async reload(): Promise<void> {
    const { check } = this;
    await check.reload(check.tab.width);
    this.needsReload = false;
    const { modal } = await check.tab.ask("glance");
    if (modal) await this.close(modal);
  }

  /** Brings up a control that the presses in `path` lead to. False if it cannot be pressed even after a load. */
  async reach(path: Control[], control: Control): Promise<boolean> {
    const { tab } = this.check;
    const retrace = async () => {
      for (const step of path) if (!(await tab.click(targetOf(step)))) return false;
      return !!(await tab.until(() => this.canPress(control), Boolean, path.length > 0 ? 1000 : 0));
    };
    if (!this.needsReload) {
      if (pageOf(tab.url) !== pageOf(this.home)) await tab.back();
      if (pageOf(tab.url) === pageOf(this.home)) {
        if (await this.canPress(control)) return true;
        if (path.length > 0 && (await retrace())) return true;
        await tab.pressKey("Escape");
        if (await retrace()) return true;
      }
      if (!this.check.isUsed) return false;
    }
    await this.reload();
    return retrace();
  }

  async press(control: Control) {
    const seen = await press(this.check, targetOf(control), !control.isChosen && !control.isGuess);
    const { held = [], exceptions = [], refused = [] } = seen?.events ?? {};
    this.needsReload ||= held.length + exceptions.length + refused.length > 0 || !!seen?.isBlank;
    return seen;
  }

  /** Closes what a press opened, as a person would try to. False if nothing does. */
  async close({ key, as }: Opened, opener?: Control): Promise<boolean> {
    const { tab, scope } = this.check;
    const since = tab.log.mark();
    const isClosed = async (patienceMs?: number) =>
      since().writes.length > 0 ||
      !(await tab.until(
        () => tab.ask("isOpen", key),
        (isOpen) => !isOpen,
        patienceMs,
      ));
    if (await isClosed(0)) return true;
    await tab.pressKey("Escape");
    if (await isClosed(400)) return true;
    if (as === "popup" && opener && (await tab.click(targetOf(opener))) && (await isClosed(400))) return true;
    const { controls } = await tab.ask("controls", { ignore: scope.ignore }, key);
    const likely = controls.filter(({ name, href }) => !href && (!name || CLOSES.test(name)));
    for (const control of likely.slice(0, MOST_CLOSERS))
      if ((await tab.click(targetOf(control))) && (await isClosed(400))) return true;
    for (const x of [2, tab.width - 3]) {
      if (await tab.ask("isControlAt", x, tab.height - 3)) continue;
      await tab.clickAt(x, tab.height - 3);
      if (await isClosed(400)) return true;
    }
    if (as === "popup") return false;
    // A dialog may have only its choices as a way out, but one that must be filled in has none.
    for (const control of controls.filter((each) => !likely.includes(each) && !each.sendsForm).slice(0, MOST_CLOSERS)) {
      this.needsReload = true;
      if (control.href || ((await tab.click(targetOf(control))) && (await isClosed(400)))) return true;
    }
    return isClosed();
  }
}
