import { RULES } from "../rules/index.ts";
import { GROUPS, type Group } from "../rules/rule.ts";

const ABOUT: Record<Group, string> = {
  health: "Whether the page loads and runs.",
  layout: "These run at every width, and on what a press opens.",
  controls: "Each control is pressed, on a desktop and on a phone.",
  access: "These come from axe-core.",
  states: "If the page asks for JSON, it is loaded again with other answers.",
};

/** The reference page of the rules, as Markdown. */
export function rulesPage(): string {
  const cell = (text: string) => text.replaceAll("<", "&lt;");
  const sections = GROUPS.map((group) => {
    const rows = RULES.filter((rule) => rule.group === group).map(
      ({ name, severity, about, fix }) =>
        `| [\`${name}\`](../packages/engines/page-check/src/rules/${group}/${name}.html) | ${severity} | ${cell(about)} | ${cell(fix)} |`,
    );
    return [
      `## ${group}`,
      "",
      ABOUT[group],
      "",
      "| Rule | Severity | It reports when | Usual fix |",
      "| --- | --- | --- | --- |",
      ...rows,
    ].join("\n");
  });
  const opening =
    "Generated from the table of rules by `npm run docs`. An error fails a [check](checking.md), and a warning does not.\n" +
    "Each rule's name links to its failing and passing example pages, which the tests run.";
  return `${["# The rules of screen_check", opening, ...sections].join("\n\n")}\n`;
}
