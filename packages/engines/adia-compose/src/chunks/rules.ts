import type { Chunk } from "@core/adia-ui/corpus";
import { PADDING } from "@core/search/filler";
import { chunkNamed, searchChunks } from "../library/shelf.ts";
import { applyOps, type Op } from "./ops.ts";
import { type Plan, pagesWithSlots } from "./plan.ts";

const LAYOUT_WORDS = "create|make|build|show|put|page|screen|section|panel|on top|at the (top|bottom|end)";
const UNTELLING = new RegExp(String.raw`\b(${PADDING.join("|")}|${LAYOUT_WORDS})\b`, "gi");
/** A chunk must match this share of a request's words. */
const ENOUGH = 0.5;

const isBlock = ({ kind, name }: Chunk) => kind !== "page" && !/^layout-|-trigger$/.test(name);
const plain = (text: string) => text.replace(UNTELLING, " ").replace(/\s+/g, " ").trim();

/** The things that a request lists. */
const partsOf = (text: string) =>
  text
    .split(/[,;:\n]|\.\s|\b(?:and|with|plus|then|above|below|beside|next to)\b/i)
    .map(plain)
    .filter(Boolean)
    .slice(0, 20);

export const candidatesFor = (text: string, limit: number) => searchChunks(plain(text), { filter: isBlock, limit });

/** The chunk that matches most of the words, among the best by score. */
function bestFor(text: string, filter = isBlock, enough = ENOUGH): Chunk | undefined {
  // "a warning alert" asks for an alert, though a dialog or a menu may mention both words.
  const tag = `${plain(text).split(" ").at(-1)?.toLowerCase()}-ui`;
  const ofKind = searchChunks(plain(text), { filter: (chunk) => filter(chunk) && chunk.primary === tag, limit: 5 });
  const hits = ofKind.some(({ coverage }) => coverage >= enough)
    ? ofKind
    : searchChunks(plain(text), { filter, limit: 5 });
  const near = hits.filter(({ score, coverage }) => coverage >= enough && score >= (hits[0]?.score ?? 0) / 2);
  return near.sort((a, b) => b.coverage - a.coverage)[0]?.item;
}

function slotFor({ primary, domain, kind }: Chunk): string {
  if (primary === "alert-ui") return "banner";
  if (primary === "nav-ui") return "sidebar";
  return domain === "dashboard" && kind === "block" ? "highlights" : "content";
}

const homeOn = (page: string, chunk: Chunk) =>
  chunkNamed(page).slots.includes(slotFor(chunk)) ? slotFor(chunk) : "content";

function pageFor(intent: string, chosen: Chunk[]): string {
  const slots = chosen.map(slotFor);
  if (slots.includes("sidebar")) return "page-sidebar";
  if (slots.includes("highlights")) return "page-dashboard";
  return /\b(login|log in|sign[ -]?(in|up)|cent(e?red))\b/i.test(intent) ? "page-centered" : "page-stack";
}

/** The one chunk that is all of the request, if there is one. */
export function strongHit(intent: string): Chunk | undefined {
  return partsOf(intent).length === 1 ? bestFor(intent, isBlock, 1) : undefined;
}

/** A chunk for each thing that the request lists, on the page that suits them. */
export function planByRules(intent: string): { plan: Plan | undefined; warnings: string[] } {
  const parts = partsOf(intent);
  // In "a settings page with X and Y", the first words name the page.
  const named =
    parts.length > 1 && /^[^,]*?\b(page|screen|dashboard|view|area)\s*(with\b|:)/i.test(intent)
      ? parts.slice(1)
      : parts;
  const found = named.map((part) => ({ part, chunk: bestFor(part) }));
  const chosen = [...new Set(found.flatMap(({ chunk }) => chunk ?? []))];
  const page = pageFor(intent, chosen);
  const bindings: Plan["slot_bindings"] = {};
  for (const chunk of chosen) bindings[homeOn(page, chunk)] = [...(bindings[homeOn(page, chunk)] ?? []), chunk.name];
  return {
    plan: chosen.length > 0 ? { page, slot_bindings: bindings } : undefined,
    warnings: found.filter(({ chunk }) => !chunk).map(({ part }) => `No chunk matches "${part.slice(0, 120)}".`),
  };
}

function readClause(clause: string, plan: Plan): Op[] {
  const [, verb = "", rest = ""] = /^(?:(?:please|now|also) )*(\w+) (.*)$/is.exec(clause.trim()) ?? [];
  const placed = Object.entries(plan.slot_bindings).flatMap(([slot, held]) => held.map((name) => ({ slot, name })));
  const locate = (text: string) => {
    const chunk = bestFor(text, ({ name }) => placed.some((each) => each.name === name));
    return placed.find(({ name }) => name === chunk?.name);
  };
  const [, what = rest, slot] = /^(.*) (?:to|in|into|from) the (\w+)(?: slot)?\.?$/is.exec(rest) ?? [];
  const namedSlot = chunkNamed(plan.page).slots.find((each) => each === slot?.toLowerCase());

  if (/^(use|switch|change)$/i.test(verb) && /\b(page|layout)\b/i.test(rest)) {
    const page = bestFor(rest.replace(/layout/gi, ""), (chunk) => pagesWithSlots.includes(chunk));
    return page ? [{ type: "replacePage", page: page.name }] : [];
  }
  if (/^(remove|delete|drop|hide)$/i.test(verb))
    return partsOf(what)
      .flatMap((part) => locate(part) ?? [])
      .map((found) => ({ type: "removeFromSlot", slot: found.slot, chunks: [found.name] }));
  if (/^move$/i.test(verb)) {
    const found = locate(what);
    if (!found || !namedSlot) return [];
    return [
      { type: "removeFromSlot", slot: found.slot, chunks: [found.name] },
      { type: "appendToSlot", slot: namedSlot, chunks: [found.name] },
    ];
  }
  if (/^(replace|swap|change)$/i.test(verb)) {
    const [old = "", wanted = ""] = rest.split(/ (?:with|for|to|by) /i);
    const found = locate(old);
    const chunk = bestFor(wanted, (each) => isBlock(each) && each.name !== found?.name);
    if (!found || !chunk) return [];
    const held = (plan.slot_bindings[found.slot] ?? []).map((name) => (name === found.name ? chunk.name : name));
    return [{ type: "rebindSlot", slot: found.slot, chunks: held }];
  }
  if (!/^(add|append|include|insert|put|show)$/i.test(verb)) return [];
  const added = partsOf(what).flatMap((part) => bestFor(part) ?? []);
  const needsSidebar =
    added.some((chunk) => slotFor(chunk) === "sidebar") && plan.page !== "page-sidebar" && !namedSlot;
  const page = needsSidebar ? "page-sidebar" : plan.page;
  return [
    ...(needsSidebar ? [{ type: "replacePage" as const, page }] : []),
    ...added.map(
      (chunk): Op => ({ type: "appendToSlot", slot: namedSlot ?? homeOn(page, chunk), chunks: [chunk.name] }),
    ),
  ];
}

/** "add …", "remove …", "move … to the sidebar", "replace … with …" and "use the … layout" as ops. */
export function opsByRules(intent: string, start: Plan): { ops: Op[]; warnings: string[] } {
  const clauses = intent.split(/[;\n]|\.\s|(?:,|\band|\bthen) (?=(?:add|remove|delete|drop|replace|swap|move|use) )/i);
  const [ops, warnings]: [Op[], string[]] = [[], []];
  let plan = start;
  for (const clause of clauses.filter((each) => each.trim())) {
    const read = readClause(clause.replace(/(?<![,\s])[,\s]+$/, ""), plan);
    if (read.length === 0) warnings.push(`Not understood, or no chunk matches: "${clause.trim().slice(0, 120)}".`);
    plan = applyOps(plan, read);
    ops.push(...read);
  }
  return { ops, warnings };
}
