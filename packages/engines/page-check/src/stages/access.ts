import axeSource from "../../generated/axe.js";
import type { Tab } from "../drive/tab.ts";
import { NAME_RULES } from "../rules/access/unnamed-control.ts";
import type { Violation } from "../rules/rule.ts";
import type { Circumstance, Inspection } from "./inspection.ts";

/** axe-core's time grows faster than the page, so on a larger one it is asked only for names. */
const MOST_FOR_ALL_RULES = 5000;
const MOST_NODES = 50;

/** What axe-core finds on the page, or in the element with this key. `which` is `names`, `grave` or `all`. */
export async function runAxe(
  tab: Tab,
  which: "names" | "grave" | "all",
  key?: number,
): Promise<(Violation & { count: number })[]> {
  if (!(await tab.run("!!window.screenAxe"))) {
    // A page's own `define`, `module` or `axe` must not meet this copy.
    await tab.run(
      `(() => { const define = undefined, module = undefined, own = window.axe; ${axeSource}; window.screenAxe = window.axe; window.axe = own; })()`,
      0,
    );
  }
  const graveRules = `screenAxe._audit.rules.filter((rule) => rule.enabled !== false && /serious|critical/.test(rule.impact) && !rule.tags.includes("experimental")).map(({ id }) => id)`;
  const runOnly = { names: JSON.stringify(NAME_RULES), grave: graveRules, all: "undefined" }[which];
  return tab.run(
    `screenAxe.run(${key === undefined ? '{ exclude: [["nextjs-portal"]] }' : `screenProbe.elementOf(${key})`},
      { runOnly: ${runOnly}, resultTypes: ["violations"], iframes: false, preload: false, selectors: false, elementRef: true })
    .then(({ violations }) => violations.map(({ id, impact, help, helpUrl, nodes }) =>
      ({ id, impact, help, helpUrl, count: nodes.length, selectors: nodes.slice(0, ${MOST_NODES}).map(({ element }) => screenProbe.selectorOf(element)) })))`,
    0,
  );
}

/** On the whole page, or for names alone in what a press has opened or a phone shows. */
export async function checkAccess(check: Inspection, part?: Circumstance & { opened?: number }): Promise<void> {
  const { tab, findings, scope } = check;
  const rules = findings.rules.filter(({ fromAxe }) => fromAxe);
  if (rules.length === 0) return;
  const isLarge = !part && (await tab.ask("count")) > MOST_FOR_ALL_RULES;
  if (isLarge)
    findings.notes.add(`On a page of over ${MOST_FOR_ALL_RULES} elements, axe-core checks only the controls' names.`);
  const isGrave = !part && !isLarge && findings.wants("axe");
  for (const violation of await runAxe(tab, isGrave ? "grave" : "names", part?.opened)) {
    if (
      violation.id === "color-contrast" &&
      (check.lacks.styles ||
        violation.count <= findings.shown.filter(({ rule }) => rule.name === "text-invisible").length)
    )
      continue;
    for (const { name, fromAxe } of rules) {
      const remark = fromAxe?.(violation);
      if (remark) await check.tell(await tab.ask("adopt", name, violation.selectors, remark, scope), part);
    }
  }
}
