import { SIGNS_OUT } from "../gate/writes.ts";
import type { Control, Opened } from "../in-page/controls.ts";
import type { Press } from "../rules/rule.ts";
import { checkAccess } from "./access.ts";
import { type Inspection, judged } from "./inspection.ts";
import { tellPress } from "./press.ts";
import { Presser, targetOf } from "./presser.ts";
import { sweepWidths } from "./sweep.ts";

const PHONE = 360;
/** Presses inside what a press opened: in one menu or dialog, and on one page. */
const MOST_INNER = { each: 6, page: 24 };
const MOST_FIELDS_LEFT_OUT = 6;
const DEEPEST = 2;

const sends = ({ sendsForm }: Control) => sendsForm;
/** A form is sent while its fields are still as the page gave them. */
const formsFirst = (controls: Control[]) => [...controls.filter(sends), ...controls.filter((each) => !sends(each))];
const afterOf = (path: Control[]) => path.map(({ called }) => `press ${called}`).join(", ");

/** Presses every control of a page, and checks what each press opens. */
class Presses {
  unpressed = 0;
  /** What presses have opened, to be pressed in turn once the page's own controls are done. */
  private readonly inner: { path: Control[]; controls: Control[]; width: number }[] = [];
  private readonly presser: Presser;

  constructor(
    private readonly check: Inspection,
    home: string,
  ) {
    this.presser = new Presser(check, home);
  }

  /** The controls that show now and have not been tried. Links to pages have a stage of their own. */
  private async untried(opened?: Opened): Promise<Control[]> {
    const { tab, scope, sendsForms, tried } = this.check;
    const asked = opened && opened.as !== "content" ? { ignore: scope.ignore } : scope;
    const { controls } = await tab.ask("controls", asked, opened?.key);
    return controls.filter(
      ({ href, name, kind, sendsForm }) =>
        !href && (sendsForms || !sendsForm) && !SIGNS_OUT.test(name) && !tried.has(kind),
    );
  }

  private async take(opened?: Opened): Promise<Control[]> {
    const controls = await this.untried(opened);
    for (const { kind } of controls) this.check.tried.add(kind);
    return controls;
  }

  /** Brings up the page as it loads at this width, and gives the dialog that greets a visitor if it will not close. */
  private async showAt(width: number): Promise<Opened | undefined> {
    const { check, presser } = this;
    if (presser.needsReload) await check.tab.setSize(width).then(() => presser.reload());
    else await check.reloadIfChanged(width);
    const { modal } = await check.tab.ask("glance");
    return modal && !(await presser.close(modal)) ? modal : undefined;
  }

  /** A phone has controls of its own, such as the button for its menu. */
  async atWidths(wide: number, narrow: number): Promise<void> {
    const { check } = this;
    const greeting = await this.showAt(wide);
    const controls = await this.take(greeting);
    // Looking for them before anything is pressed spares a load where there are none.
    const hasMore = narrow < wide && !greeting && (await this.hasUntriedAt(narrow));
    await this.pressAll(controls);
    if (!hasMore || (await this.showAt(narrow))) return;
    const more = await this.take();
    if (more.length > 0) await checkAccess(check, { widths: [narrow, narrow] });
    await this.pressAll(more);
  }

  private async hasUntriedAt(width: number): Promise<boolean> {
    const { tab } = this.check;
    const own = tab.width;
    await tab.setSize(width, undefined, true);
    await tab.settle();
    const { length } = await this.untried();
    await tab.resize(own);
    return length > 0;
  }

  private async pressAll(controls: Control[]): Promise<void> {
    for (const control of formsFirst(controls)) await this.tryControl([], control);
  }

  /** These go beyond the page that was asked for, so they stop early where loads are slow. */
  async pressInner(): Promise<void> {
    const { check, presser } = this;
    let pressed = 0;
    for (const { path, controls, width } of this.inner.toSorted(
      (a, b) => Number(b.controls.some(sends)) - Number(a.controls.some(sends)) || a.width - b.width,
    )) {
      for (const [at, control] of formsFirst(controls).entries()) {
        if (check.isLate || at >= MOST_INNER.each || pressed++ >= MOST_INNER.page) {
          this.unpressed++;
          continue;
        }
        if (check.tab.width !== width) {
          await check.tab.resize(width);
          presser.needsReload = true;
        }
        await this.tryControl(path, control);
      }
    }
  }

  private async pressOnce(path: Control[], control: Control) {
    const { check } = this;
    const after = afterOf([...path, control]);
    check.begin(after);
    const seen = await this.presser.press(control);
    if (!seen) return undefined;
    check.counts.presses++;
    const circumstance = { anchor: (path[0] ?? control).selector, after: afterOf(path) || undefined };
    if (seen.events.held.length > 0) check.findings.notes.add("Writes were held, so what follows them was not seen.");
    return { press: await tellPress(check, control, seen, circumstance), opened: seen.opened };
  }

  private async tryControl(path: Control[], control: Control): Promise<void> {
    const first = (await this.presser.reach(path, control)) && (await this.pressOnce(path, control));
    if (!first) return void this.unpressed++;
    if (control.sendsForm && first.opened?.as !== "modal") await this.tryForm(path, control);
    else if (first.opened) await this.explore([...path, control], first.opened, first.press);
  }

  /** Sends a form with each required field left out in turn, and then whole. */
  private async tryForm(path: Control[], control: Control): Promise<void> {
    const { check, presser } = this;
    for (let left = 0; await presser.reach(path, control); left++) {
      const { required, isGuarded } = await check.tab.ask(
        "fillForm",
        targetOf(control),
        left < MOST_FIELDS_LEFT_OUT ? left : undefined,
      );
      const isWhole = left >= Math.min(required, MOST_FIELDS_LEFT_OUT);
      if (isGuarded && !isWhole) continue;
      await this.pressOnce(path, { ...control, isChosen: true });
      if (isWhole) return;
    }
  }

  private async explore(path: Control[], opened: Opened, press: Press): Promise<void> {
    const { check, presser } = this;
    const { tab, findings } = check;
    const circumstance = {
      after: afterOf(path),
      anchor: path[0]?.selector,
      opened: opened.isApart ? opened.key : undefined,
    };
    const controls = path.length < DEEPEST ? await this.take(opened) : [];
    if (!this.check.tried.has(opened.print)) {
      this.check.tried.add(opened.print);
      if (controls.length > 0 || opened.as === "modal") await checkAccess(check, circumstance);
      // A menu is placed for the width at which it opened.
      if (opened.as === "popup" || opened.isSmall) {
        const widths: [number, number] = [tab.width, tab.width];
        await check.tell(await check.look(check.lookingRules("layout"), circumstance.opened), {
          ...circumstance,
          widths,
        });
      } else await sweepWidths(check, circumstance);
    }
    if (opened.as !== "content" && !(await presser.close(opened, path.at(-1)))) {
      const trapped = { ...press, trap: opened.as === "modal" ? opened : undefined };
      await check.tell(
        judged(findings.rules, (rule) => (rule.name === "dialog-traps" ? rule.afterPress?.(trapped) : [])),
        circumstance,
      );
      presser.needsReload = true;
    }
    if (controls.length > 0) this.inner.push({ path, controls, width: tab.width });
  }
}

export async function pressControls(check: Inspection, home: string): Promise<void> {
  const { findings, options } = check;
  if (!findings.wants("controls")) return;
  const presses = new Presses(check, home);
  await presses.atWidths(check.width, options.widths?.length ? Math.min(...options.widths) : PHONE);
  await presses.pressInner();
  if (presses.unpressed > 0)
    findings.notes.add(`${presses.unpressed} controls in menus and dialogs, or gone after a load, were not pressed.`);
}
