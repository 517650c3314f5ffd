// A pattern, given the parts of a brief that it lacks.
import { allNodes, childrenOf, mapNodes, Names, type Node, type Page } from "@core/screen";
import { isOneOf, widgetNamed } from "@core/screen/sketch";
import { keywords, words } from "@core/search";
import type { Wish } from "../brief/wishes.ts";
import { isLine, results, toolbar } from "../compose/frames.ts";
import { type Part, partsOf } from "../compose/index.ts";
import { Account } from "./account.ts";
import { pageOf } from "./adapt.ts";

const MOST_ADDED = 8;
const EVERYDAY_DEED = /^(?:Rename|Delete|Export|Import|Download|Upload|Share|Edit|Print|Copy|Reset|Publish)(?: \w+)?$/;
/** Only beside this many known parts are vaguer words taken for parts too. */
const LONG_LIST = 3;

/** Whether a page shows a part already. A block is known by its last noun, and any other part by any of its words. */
export function holding(page: Page, stands: string[]) {
  const account = new Account(page, stands);
  const kinds = new Set<string>(
    allNodes(page.children).map((node) => (node.kind === "input" && node.type) || node.kind),
  );
  const pictures = allNodes(page.children).filter(({ kind }) => kind === "image").length;
  return (part: Part, isStrict = false) => {
    const { as, title } = part;
    const widget = part.as === "field" ? part.item.kind : as;
    if (
      /^(switch|slider|search|table|chart)$/.test(widget) &&
      widgetNamed(words(part.wish.text).at(-1) ?? "") &&
      !kinds.has(widget)
    )
      return false;
    const telling = keywords(title).filter((word) => !widgetNamed(word) || /^(timeline|photos|images)$/.test(word));
    if (isStrict) return telling.every((word) => account.knows(word));
    if (as === "button" && EVERYDAY_DEED.test(title)) return account.knows(words(title)[0] ?? "");
    if (part.as === "block" && part.block === "progress") return kinds.has("progress");
    if (part.as === "block" && part.block === "pictures" && pictures > 2) return true;
    if (part.as === "block" && part.block === "form" && !kinds.has("email") && !kinds.has("input")) return false;
    if (part.as === "block" && part.block === "countdown") return account.knows("countdown");
    return telling.length === 0 || (as === "block" ? telling.slice(-1) : telling).some((word) => account.knows(word));
  };
}

/** A button that the request words itself takes the place of the pattern's for the same deed. */
function reword(page: Page, wishes: Wish[]): void {
  const buttons = allNodes(page.children).filter((node) => node.kind === "button");
  for (const { quote, text } of wishes) {
    const same =
      quote && /button$/i.test(text) && buttons.find(({ label }) => words(String(label))[0] === words(quote)[0]);
    if (same) same.label = quote;
  }
}

/** Steps that the request lists take the place of the pattern's numbered ones. */
function restep(page: Page, steps: string[]): void {
  const isStep = (node: Node) => node.kind === "badge" && /^\d /.test(String(node.label));
  const nodes = allNodes(page.children);
  const shown = nodes.map(childrenOf).find((children) => children.length > 1 && children.every(isStep));
  if (!shown || steps.length < 2) return;
  const step = (label: string, at: number): Node => ({
    id: `step-${at + 1}`,
    kind: "badge",
    label: `${at + 1} ${label}`,
    ...(at < 2 && { tone: at === 0 ? "success" : "primary" }),
  });
  shown.splice(0, shown.length, ...steps.map(step));
  for (const node of nodes)
    if (node.kind === "progress" && /^Step /.test(String(node.label)))
      Object.assign(node, { label: `Step 2 of ${steps.length}`, value: Math.round(200 / steps.length) });
}

/** Whether a part is plain enough to be added to a whole screen. */
function isAddable(part: Part, isListed: boolean): boolean {
  if (part.isGuess) return false;
  if (part.as === "chart" || part.as === "table") return true;
  if (part.as === "stat") return isListed;
  if (part.as === "button" && part.wish.verb !== "has") return EVERYDAY_DEED.test(part.title);
  if (part.as !== "block")
    return part.wish.verb === "has" && !/^(sidebar|tabs)$/.test(part.as) && part.title !== "Get started";
  // A pattern has its own main view.
  if (part.block === "stage" && /preview|viewer|canvas|board/i.test(part.title)) return false;
  if (isLine(part)) return /^(alert|progress)$/.test(part.block) && !/(?:toast|alert)s$/.test(part.title);
  return isListed || !/^(list|stage|prose|code|checks)$/.test(part.block);
}

/** Controls go under the title, and larger parts at the end. Gives the titles of what was added. */
export async function extend(page: Page, domain: string, stands: string[], wishes: Wish[], steps: string[]) {
  reword(page, wishes);
  restep(page, steps);
  const [root, other] = page.children;
  const main =
    allNodes(page.children).find(({ kind }) => kind === "main") ??
    (!other && isOneOf(["stack", "card"], root?.kind) && root);
  if (!main || domain === "chat") return [];

  const holds = holding(page, stands);
  const isDashboard = domain === "dashboard";
  const named = partsOf(wishes, isDashboard ? "dashboard" : "tool");
  const isListed = named.filter(({ wish, isGuess }) => wish.verb === "has" && !isGuess).length >= LONG_LIST;
  const hasEmail = allNodes(page.children).some((node) => node.kind === "input" && node.type === "email");
  const parts = named
    .filter((part) => isAddable(part, isListed || (isDashboard && part.as === "stat")) && !holds(part))
    .filter((part) => !(hasEmail && part.as === "block" && part.block === "form"))
    .slice(0, MOST_ADDED);
  if (parts.length === 0) return [];

  const names = new Names(allNodes(page.children).map(({ id }) => id));
  const nodesOf = async (source: string) => {
    const { children } = await pageOf({ name: "more", source: `page { ${source} }` });
    // A dialog's id is its button's target, and no pattern has one like it.
    return mapNodes(children, (node) => (node.kind === "dialog" ? node : { ...node, id: names.take(node.id) }));
  };
  const children = childrenOf(main);
  // A card is one tool, and its own controls stay together.
  children.splice(main.kind === "card" ? children.length : 1, 0, ...(await nodesOf(toolbar(parts))));
  children.push(...(await nodesOf(results(parts))));
  return parts.map(({ title }) => title);
}
