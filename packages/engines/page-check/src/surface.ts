// One look at a page at one size, for a tool that reports the browser's raw facts itself.
import type { Tab } from "./drive/tab.ts";
import { RULES } from "./rules/index.ts";
import { runAxe } from "./stages/access.ts";

export { photograph } from "./drive/pictures.ts";
export { checkSteps, takeSteps } from "./drive/steps.ts";
export type { Tab } from "./drive/tab.ts";
export { visit } from "./drive/visit.ts";
export type { Step, VisitOptions } from "./options.ts";

const ERRORS = RULES.filter(({ look, severity }) => look && severity === "error");

/** What does not fit, the errors that the rules see, and all of axe-core's advice. */
export async function lookOnce(tab: Tab) {
  const problems = await tab.ask("clipped");
  const { findings } = await tab.ask(
    "look",
    ERRORS.map(({ name }) => name),
    {},
  );
  const faults = findings
    .filter(({ isIgnored }) => !isIgnored)
    .map(({ rule, text, selector, fix = ERRORS.find(({ name }) => name === rule)?.fix }) => ({
      rule,
      text,
      selector,
      fix,
    }));
  const a11y = (await runAxe(tab, "all")).map(({ id, impact, help, count, selectors }) => ({
    rule: id,
    impact,
    help,
    count,
    targets: selectors.slice(0, 3),
  }));
  return { problems, faults, a11y };
}
