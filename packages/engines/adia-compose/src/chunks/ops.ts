import * as z from "zod";
import { chunkNamed } from "../library/shelf.ts";
import { checkPlan, names, type Plan, refusal } from "./plan.ts";

const op = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rebindSlot"), slot: z.string(), chunks: names }),
  z.object({ type: z.literal("appendToSlot"), slot: z.string(), chunks: names }),
  z.object({
    type: z.literal("removeFromSlot"),
    slot: z.string(),
    indices: z.array(z.int()).optional(),
    chunks: names.optional(),
  }),
  z.object({ type: z.literal("replacePage"), page: z.string() }),
]);

export type Op = z.infer<typeof op>;

export const OPS_FORMAT =
  'An op is {type: "rebindSlot" or "appendToSlot", slot, chunks}, {type: "removeFromSlot", slot, indices or chunks} or {type: "replacePage", page}.';

export function checkOps(value: unknown): Op[] {
  const parsed = z.array(op).min(1).max(100).safeParse(value);
  if (parsed.success) return parsed.data;
  throw refusal([...parsed.error.issues.map(({ path, message }) => `ops/${path.join("/")}: ${message}.`), OPS_FORMAT]);
}

/** The chunks of a slot that the new page lacks move to its content. */
function onPage(plan: Plan, name: string): Plan {
  const { slots } = chunkNamed(name);
  const bindings: Plan["slot_bindings"] = {};
  for (const [slot, bound] of Object.entries(plan.slot_bindings)) {
    const home = slots.includes(slot) ? slot : "content";
    bindings[home] = [...(bindings[home] ?? []), ...bound];
  }
  return { page: name, slot_bindings: bindings };
}

function applyOp(plan: Plan, change: Op): Plan {
  if (change.type === "replacePage") return onPage(plan, change.page);
  const { slot } = change;
  const held = Object.hasOwn(plan.slot_bindings, slot) ? (plan.slot_bindings[slot] ?? []) : [];
  const holding = (bound: string[]) => ({ ...plan, slot_bindings: { ...plan.slot_bindings, [slot]: bound } });
  if (change.type !== "removeFromSlot")
    return holding(change.type === "rebindSlot" ? change.chunks : [...held, ...change.chunks]);
  const named = [...(change.indices ?? []), ...(change.chunks ?? []).map((name) => held.indexOf(name))];
  if (held.length === 0 || named.some((at) => !held[at]))
    throw refusal([`The slot "${slot.slice(0, 80)}" does not hold that. It holds: ${held.join(", ") || "nothing"}.`]);
  return holding(named.length > 0 ? held.filter((_, at) => !named.includes(at)) : []);
}

export const applyOps = (plan: Plan, ops: Op[]): Plan =>
  ops.reduce((current, change) => checkPlan(applyOp(current, change)), plan);
