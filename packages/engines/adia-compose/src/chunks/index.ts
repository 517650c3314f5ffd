import { UserError } from "@core/diagnostics";
import { readPage } from "@core/screen-formats/html";
import { Losses } from "@core/screen-formats/losses";
import { checkIntent } from "@core/screen-text";
import { type Authorship, consult, type Model } from "../model/index.ts";
import { deliver, type OutputDialect } from "../surface/index.ts";
import { applyOps, checkOps, OPS_FORMAT, type Op } from "./ops.ts";
import { checkPlan, type Plan, pagesWithSlots, planHtml } from "./plan.ts";
import { candidatesFor, opsByRules, planByRules, strongHit } from "./rules.ts";

export { resolveComposition } from "./resolve.ts";

const BY_RULES: Authorship = { engine: "rules" };

interface Options {
  dialect: OutputDialect;
  model?: Model;
  attempts?: number;
}

/** The pages and chunks that a model may choose from. */
function menuFor(intent: string): string {
  const pages = pagesWithSlots.map(
    ({ name, slots, description }) => `${name} (slots: ${slots.join(", ")}): ${description}`,
  );
  const blocks = candidatesFor(intent, 30).map(({ item }) => `${item.name}: ${item.description}`);
  return `You arrange a page from ready-made chunks. Use only these.\nPages:\n${pages.join("\n")}\nChunks:\n${blocks.join("\n")}`;
}

async function drawn(plan: Plan, dialect: OutputDialect, warnings: string[], html = planHtml(plan)) {
  const losses = new Losses();
  const document = await deliver(readPage(html, losses), dialect, losses);
  return { html, plan, ...document, warnings: [...warnings, ...document.warnings] };
}

export async function composeFromPlan(plan: unknown, dialect: OutputDialect) {
  return { ...(await drawn(checkPlan(plan), dialect, [])), candidates: [], source: "plan", ...BY_RULES };
}

export async function composeFromIntent(intent: string, { dialect, model, attempts }: Options) {
  checkIntent(intent);
  const candidates = candidatesFor(intent, 8).map(({ item, score }) => ({ name: item.name, kind: item.kind, score }));
  const hit = strongHit(intent);
  if (hit) {
    const plan = { page: "page-stack", slot_bindings: { content: [hit.name] } };
    return { ...(await drawn(plan, dialect, [], hit.html)), candidates, source: "retrieval", ...BY_RULES };
  }
  const system = `${menuFor(intent)}\nAnswer with {"page": name, "slot_bindings": {slot: [chunk names]}}.`;
  const answer =
    model && (await consult(model, { system, prompt: intent, attempts, check: ([plan]) => checkPlan(plan) }));
  if (answer && "value" in answer)
    return { ...(await drawn(answer.value, dialect, [])), candidates, source: "synthesis", ...answer.by };
  const { plan, warnings } = planByRules(intent);
  if (!plan)
    throw new UserError("NO_MATCH", "No chunk matches this intent. Use generate_ui, or give a plan.", {
      suggestions: candidates.map(({ name }) => name),
    });
  const notes = answer ? [answer.failure, ...warnings] : warnings;
  return { ...(await drawn(plan, dialect, notes)), candidates, source: "synthesis", ...BY_RULES };
}

export async function refineByOps(plan: Plan, given: unknown, dialect: OutputDialect) {
  const ops = checkOps(given);
  return { ops, ...(await drawn(applyOps(plan, ops), dialect, [])), ...BY_RULES };
}

/** The rules come first. A model is asked only when they did not understand everything. */
export async function refineByIntent(plan: Plan, intent: string, { dialect, model, attempts }: Options) {
  checkIntent(intent);
  const { ops, warnings } = opsByRules(intent, plan);
  if (model && warnings.length > 0) {
    const answer = await consult(model, {
      system: `${menuFor(intent)}\nAnswer with a list of ops. ${OPS_FORMAT}`,
      prompt: `The plan: ${JSON.stringify(plan)}\nThe change: ${intent}`,
      attempts,
      check(payload): [Op[], Plan] {
        const checked = checkOps(Object(payload[0]).ops ?? payload);
        return [checked, applyOps(plan, checked)];
      },
    });
    if ("value" in answer)
      return { ops: answer.value[0], ...(await drawn(answer.value[1], dialect, [])), ...answer.by };
    warnings.unshift(answer.failure);
  }
  return { ops, ...(await drawn(applyOps(plan, ops), dialect, warnings)), ...BY_RULES };
}
