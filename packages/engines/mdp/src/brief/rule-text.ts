import type { PolicyCard } from "../model.ts";
import { remembered } from "../remembered.ts";
import { termsOf } from "../search/terms.ts";

import { sizeOf } from "./room.ts";

const LONGEST_BLOCK = 400;
const GAP = "…";

/** A paragraph or an item of a list, with the heading above it. */
interface Block {
  heading: string;
  text: string;
  size: number;
  terms: Set<string>;
}

const cached = <Value>(make: (card: PolicyCard) => Value) => remembered(make);

/** What a card tells a reader: its prose, or the fields that stand for it. */
export const textOf = cached((card) => {
  if (card.source) return String(card._sourceMarkdown);
  const { paths, globs, file_types, include_patterns, exclude_patterns, ...demands } = card.constraints ?? {};
  const fields = [Object.keys(demands).length > 0 && demands, card.rules, card.checks].filter(Boolean);
  const prose = card._sourceMarkdown ? [card._sourceMarkdown] : [card.title ?? card.id, card.description];
  return [...prose, ...fields.map((field) => JSON.stringify(field))].filter(Boolean).join("\n");
});

export const textSizeOf = cached((card) => sizeOf(textOf(card)));
export const headTermsOf = cached((card) => new Set(termsOf(`${card.id} ${card.title} ${card.description ?? ""}`)));

const blocksOf = cached((card): Block[] => {
  const blocks: Block[] = [];
  let heading = "";
  let headingTerms: string[] = [];
  const paragraphs = textOf(card).match(
    /^[ \t]*```[\s\S]*?^[ \t]*```.*|^#.*|.+(?:\n(?![-*+] |\d+\. |#|[ \t]*```).+)*/gm,
  );
  for (const paragraph of paragraphs ?? []) {
    if (paragraph.startsWith("#")) {
      heading = paragraph;
      headingTerms = termsOf(heading);
      continue;
    }
    const pieces =
      paragraph.length <= LONGEST_BLOCK || paragraph.includes("```") ? [paragraph] : paragraph.split(/(?<=[.!?]) +|\n/);
    for (const text of pieces)
      blocks.push({ heading, text, size: sizeOf(text), terms: new Set([...headingTerms, ...termsOf(text)]) });
  }
  return blocks;
});

/** The parts of a long rule that fit in `room`: those with the task's rarer words, then its opening, in their order. */
export function excerptOf(card: PolicyCard, terms: string[], room: number): string {
  const blocks = blocksOf(card);
  const scores = new Map<Block, number>();
  for (const term of terms) {
    const holders = blocks.filter((block) => block.terms.has(term));
    for (const block of holders)
      scores.set(block, (scores.get(block) ?? 0) + Math.log(1 + blocks.length / holders.length));
  }
  const chosen = new Set<Block>();
  const headings = new Set([""]);
  let left = room - sizeOf(GAP);
  for (const block of [...[...scores].sort((a, b) => b[1] - a[1]).map(([each]) => each), ...blocks]) {
    if (block.size > left || chosen.has(block)) continue;
    const cost = block.size + sizeOf(GAP) + (headings.has(block.heading) ? 0 : sizeOf(block.heading));
    if (cost > left) continue;
    left -= cost;
    chosen.add(block);
    headings.add(block.heading);
  }
  const lines: string[] = [];
  for (const block of blocks) {
    if (chosen.has(block))
      lines.push(...(block.heading && headings.delete(block.heading) ? [block.heading] : []), block.text);
    else if (lines.length > 0 && lines.at(-1) !== GAP) lines.push(GAP);
  }
  return lines.join("\n") || `${textOf(card).slice(0, Math.max(0, room / 2 - 4))}${GAP}`;
}
