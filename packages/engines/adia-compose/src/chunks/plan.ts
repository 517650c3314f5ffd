import type { Chunk } from "@core/adia-ui/corpus";
import { errorMessage, UserError } from "@core/diagnostics";
import * as z from "zod";
import { chunkNamed, chunks } from "../library/shelf.ts";

const MAX_CHUNKS = 40;

/** A page chunk, and the chunks in each of its slots. */
export interface Plan {
  page: string;
  slot_bindings: Record<string, string[]>;
}

export const names = z.union([z.array(z.string()), z.string().transform((name) => [name])]);
const shape = z.object({ page: z.string(), slot_bindings: z.record(z.string(), names).default({}) });

export const pagesWithSlots = chunks.filter(({ slots }) => slots.length > 0);
export const refusal = (faults: string[]) =>
  new UserError("INVALID_PLAN", faults.slice(0, 20).join(" "), {
    pages: Object.fromEntries(pagesWithSlots.map(({ name, slots }) => [name, slots])),
  });

/** A plan from outside, or an error that lists each fault in it. */
export function checkPlan(value: unknown): Plan {
  const parsed = shape.safeParse(value);
  if (!parsed.success) throw refusal(["A plan is {page, slot_bindings: {slot: chunk name or names}}."]);
  const bindings = Object.entries(parsed.data.slot_bindings).filter(([, bound]) => bound.length > 0);
  if (bindings.flatMap(([, bound]) => bound).length > MAX_CHUNKS)
    throw refusal([`A plan holds at most ${MAX_CHUNKS} chunks.`]);

  const faults: string[] = [];
  const find = (name: string): Chunk[] => {
    try {
      return [chunkNamed(name)];
    } catch (error) {
      const guesses = (error as UserError).details.suggestions as string[];
      faults.push(errorMessage(error) + (guesses.length > 0 ? ` Nearest: ${guesses.join(", ")}.` : ""));
      return [];
    }
  };
  const [page] = find(parsed.data.page);
  if (page && page.kind !== "page") faults.push(`"${page.name}" is a ${page.kind}, not a page.`);
  const checked = bindings.map(([slot, bound]) => {
    if (page?.kind === "page" && !page.slots.includes(slot))
      faults.push(`"${page.name}" has no slot "${slot.slice(0, 80)}". Its slots: ${page.slots.join(", ") || "none"}.`);
    const found = bound.flatMap(find);
    for (const { name, kind } of found)
      if (kind === "page") faults.push(`"${name}" is a page, which no slot can hold.`);
    return [slot, found.map(({ name }) => name)];
  });
  if (!page || faults.length > 0) throw refusal(faults);
  return { page: page.name, slot_bindings: Object.fromEntries(checked) };
}

/** The page with its slots filled. An empty slot is left out, so that it leaves no gap. */
export function planHtml({ page, slot_bindings }: Plan): string {
  return chunkNamed(page).html.replace(
    /(<[\w-]+ data-chunk-slot="(\w+)"[^>]*>)(<\/[\w-]+>)/g,
    (_, open: string, slot: string, close: string) => {
      const inner = (slot_bindings[slot] ?? []).map((name) => chunkNamed(name).html).join("\n");
      return inner || slot === "content" ? `${open}${inner}${close}` : "";
    },
  );
}
