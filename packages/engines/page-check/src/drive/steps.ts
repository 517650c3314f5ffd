import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import type { Locator } from "playwright-core";
import type { Step } from "../options.ts";
import type { Tab } from "./tab.ts";

const WAIT_MS = 3000;

/** By the words that a person would see or hear, and else as a CSS selector. */
async function find(tab: Tab, target: string): Promise<Locator> {
  const { page } = tab;
  const candidates = [
    ...(["button", "link", "tab", "textbox"] as const).map((role) =>
      page.getByRole(role, { name: target, exact: true }),
    ),
    page.getByLabel(target, { exact: true }),
    page.getByText(target, { exact: true }),
    page.locator(`[text=${JSON.stringify(target)}], [placeholder=${JSON.stringify(target)}]`),
    page.locator(`css=${target}`),
  ].map((candidate) => candidate.filter({ visible: true }).first());
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await tab.ask("stirs", 200)) {
    for (const candidate of candidates) if (await candidate.count().catch(() => 0)) return candidate;
  }
  throw new Error(`Nothing visible has the text, label or selector ${JSON.stringify(target)}.`);
}

export function checkSteps(steps: Step[]): void {
  const empty = steps.findIndex(({ click, type, press }) => !click && type === undefined && !press);
  if (empty >= 0) throw new UserError("INVALID_ARGUMENTS", `steps[${empty}] needs click, type or press.`);
}

/** Stops at the first step that cannot be done, and says which. */
export const takeSteps = (tab: Tab, steps: Step[]) => tab.timed(stepsOn(tab, steps), 0);

async function stepsOn(tab: Tab, steps: Step[]): Promise<{ step: number; error: string } | undefined> {
  const { page } = tab;
  for (const [step, { click, type, press }] of steps.entries()) {
    try {
      if (click) await (await find(tab, click)).click({ timeout: WAIT_MS });
      if (type !== undefined) {
        if (!(await page.locator("css=:focus:read-write").count())) throw new Error("No text field has the focus.");
        await page.keyboard.press("ControlOrMeta+a");
        await (type ? page.keyboard.type(type) : page.keyboard.press("Delete"));
      }
      if (press) await page.keyboard.press(press);
      await tab.settle();
    } catch (error) {
      if (errorCode(error)) throw error;
      return { step, error: errorMessage(error).split("\n")[0] ?? "" };
    }
  }
  return undefined;
}
