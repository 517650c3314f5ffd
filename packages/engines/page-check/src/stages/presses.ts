import { SIGNS_OUT } from "../gate/writes.ts";
import type { Control, Opened } from "../in-page/controls.ts";
import type { Press } from "../rules/rule.ts";
import { checkAccess } from "./access.ts";
import { Hand, targetOf } from "./hand.ts";
import { withoutEffects } from "./health.ts";
import { type Inspection, judged } from "./inspection.ts";
import { sweepWidths } from "./sweep.ts";

const PHONE = 360;
/** Presses inside what a press opened: in one menu or dialog, and on one page. */
const MOST_INNER = { each: 6, page: 24 };
const MOST_FIELDS_LEFT_OUT = 6;
const DEEPEST = 2;

const afterOf = (path: Control[]) => path.map(({ called }) => `press ${called}`).join(", ");

/** Presses every control of a page, and checks what each press opens. */
class Presses {
  unpressed = 0;
  private readonly tried = new Set<string>();
  private readonly swept = new Set<string>();
  private inner = 0;
  private readonly hand: Hand;

  constructor(
    private readonly check: Inspection,
    home: string,
  ) {
    this.hand = new Hand(check, home);
  }

  /** The controls that show now and have not been tried. Links to pages have a stage of their own. */
  private async fresh(opened?: Opened): Promise<Control[]> {
    const { controls } = await this.check.tab.ask(
      "controls",
      opened && opened.as !== "content" ? { ignore: this.check.scope.ignore } : this.check.scope,
      opened?.key,
    );
    const fresh = controls.filter(({ href, name, kind }) => !href && !SIGNS_OUT.test(name) && !this.tried.has(kind));
    for (const { kind } of fresh) this.tried.add(kind);
    return fresh;
  }

  async atWidth(width: number, isFirst: boolean): Promise<void> {
    const { check, hand } = this;
    const { tab } = check;
    await tab.setSize(width);
    if (hand.needsReload || check.isUsed) await hand.reload();
    else await tab.settle();
    const { modal } = await tab.ask("glance");
    if (modal && !(await hand.close(modal))) return isFirst ? this.pressAll([], await this.fresh(modal)) : undefined;
    const controls = await this.fresh();
    if (!isFirst && controls.length > 0) await checkAccess(check, { widths: [width, width] });
    await this.pressAll([], controls);
  }

  private async pressAll(path: Control[], controls: Control[]): Promise<void> {
    // A form is sent first, while its fields are as the page gave them.
    for (const [at, control] of controls.toSorted((a, b) => Number(b.sendsForm) - Number(a.sendsForm)).entries()) {
      if (path.length > 0 && !control.sendsForm && (at >= MOST_INNER.each || this.inner++ >= MOST_INNER.page))
        this.unpressed++;
      else await this.tryControl(path, control);
    }
  }

  private async pressOnce(path: Control[], control: Control) {
    const { check } = this;
    const after = afterOf([...path, control]);
    check.begin(after);
    const seen = await this.hand.press(control);
    if (!seen) return undefined;
    check.counts.presses++;
    const { events, hadEffect, unchallenged, hasLeft } = seen;
    const press: Press = {
      control,
      events,
      hadEffect: hadEffect || check.lacks.scripts,
      hasBrokenPage: seen.isBlank && !hasLeft,
      hasSent: events.writes.length > 0 || hasLeft || seen.isFormGone || (seen.saysDone && control.sendsForm),
      unchallenged,
    };
    const anchor = (path[0] ?? control).selector;
    // A page that is left for another has faults of its own.
    const heard = judged(check.findings.rules, (rule) =>
      rule.name === "uncaught-exception" || (hasLeft && rule.name === "console-error")
        ? []
        : rule.hear?.(
            hasLeft ? { ...events, failures: events.failures.filter(({ type }) => type === "document") } : events,
          ),
    );
    const own = withoutEffects([...judged(check.findings.rules, (rule) => rule.afterPress?.(press)), ...heard], events);
    await check.tell(
      own.filter(({ rule }) => !heard.some((each) => each.rule === rule)),
      { anchor, after: path.length > 0 ? afterOf(path) : undefined },
    );
    await check.tell(
      own.filter(({ rule }) => heard.some((each) => each.rule === rule)),
      { anchor, after },
    );
    if (seen.showsJunk && !hasLeft)
      await check.tell(await check.look(check.lookingRules("health").filter((name) => name === "junk-value")), {
        anchor,
        after,
      });
    if (events.held.length > 0) check.findings.notes.add("Writes were held, so what follows them was not seen.");
    return { press, opened: seen.opened };
  }

  private async tryControl(path: Control[], control: Control): Promise<void> {
    const { check, hand } = this;
    const first = (await hand.reach(path, control)) && (await this.pressOnce(path, control));
    if (!first) return void this.unpressed++;
    if (control.sendsForm && check.findings.wants("controls") && !first.opened?.as.match(/modal/))
      await this.tryForm(path, control);
    else if (first.opened) await this.explore([...path, control], first.opened, first.press);
  }

  /** Sends a form with each required field left out in turn, and then whole. */
  private async tryForm(path: Control[], control: Control): Promise<void> {
    const { check, hand } = this;
    for (let left = 0; await hand.reach(path, control); left++) {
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
    const { check, hand } = this;
    const { tab, findings } = check;
    const circumstance = {
      after: afterOf(path),
      anchor: path[0]?.selector,
      opened: opened.isApart ? opened.key : undefined,
    };
    const controls = path.length < DEEPEST ? await this.fresh(opened) : [];
    if (!this.swept.has(opened.print)) {
      this.swept.add(opened.print);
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
    if (opened.as !== "content" && !(await hand.close(opened, path.at(-1)))) {
      const trapped = { ...press, trap: opened.as === "modal" ? opened : undefined };
      await check.tell(
        judged(findings.rules, (rule) => (rule.name === "dialog-traps" ? rule.afterPress?.(trapped) : [])),
        circumstance,
      );
      hand.needsReload = true;
    }
    if (findings.wants("controls")) await this.pressAll(path, controls);
  }
}

export async function pressControls(check: Inspection, home: string): Promise<void> {
  const { findings, options } = check;
  if (!findings.wants("controls")) return;
  const presses = new Presses(check, home);
  await presses.atWidth(check.width, true);
  // A phone has controls of its own, such as the button for its menu.
  const narrowest = options.widths?.length ? Math.min(...options.widths) : PHONE;
  if (narrowest < check.width) await presses.atWidth(narrowest, false);
  if (presses.unpressed > 0)
    findings.notes.add(`${presses.unpressed} controls in menus and dialogs, or gone after a load, were not pressed.`);
}
