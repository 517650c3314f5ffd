import type { Rule } from "../rule.ts";

const NOT_FOUND =
  /^\W*404\b|\b404\W*$|\b(error|http) 404|not found|could not be found|no such page|page (does not|doesn.t) exist/i;

export const saysNotFound = (titles: string[]) => titles.some((title) => NOT_FOUND.test(title));

export const brokenLink: Rule = {
  name: "broken-link",
  group: "health",
  severity: "error",
  about:
    "A link to the app's own address answers 404, 410 or 5xx, or draws the app's \"not found\" page. A link that says it leads to an error page passes.",
  fix: "Correct the link's address, or add the page.",
  afterLink({ called, selector, path, status = 200, titles = [], isUnrouted }) {
    const isLost = status === 404 || status === 410 || status >= 500;
    if (/\b[45]\d\d\b|error|not.?found/i.test(`${called} ${path}`) && !isLost) return [];
    if (!isLost && !isUnrouted && !saysNotFound(titles)) return [];
    const outcome = isLost ? `answers ${status}` : "the app has no page for";
    return [
      { text: `The link ${called} leads to ${path}, which ${outcome}.`, selector, cause: path.replace(/\d+/g, "0") },
    ];
  },
};
