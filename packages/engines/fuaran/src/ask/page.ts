import { UserError } from "@core/diagnostics";
import type { Source } from "../codec/parse.ts";
import { decodeElicitation } from "../elicitation/envelope.ts";
import { stateKeyOf } from "../render/controls.ts";
import { drawInput } from "../render/input.ts";
import { switchBinding } from "../render/layout.ts";
import { el } from "../render/markup.ts";
import { drawTree, htmlPage } from "../render/page.ts";
import { PAGE_SCRIPT } from "./page-script.ts";
import { ContractForm } from "./question.ts";

const style = `main{max-width:640px;margin:4vh auto}main.Card{height:auto;padding:28px}.actions{display:flex;flex-wrap:wrap;gap:12px;margin-top:8px}
#status:empty,#clock:empty,form [hidden]{display:none}#status{font-weight:600}#clock{margin:12px 0 0;color:var(--soft);font-size:13px}`;

/** The envelope, decoded, for callers that hold it as text or as an object. */
export function readEnvelope(envelope: Source) {
  const decoded = decodeElicitation(envelope);
  if (decoded.ok) return decoded;
  throw new UserError(decoded.error.code, `${decoded.error.path}: ${decoded.error.message}`);
}

/** One form: the tree, inputs for the fields that it has no control for, and the two ways out. */
export function buildAnswerPage(envelope: Source): string {
  const { value, inventory } = readEnvelope(envelope);
  const switchKeys = inventory.nodes.flatMap(({ kind }) =>
    kind.$type === "Switch" ? [stateKeyOf(switchBinding(kind))] : [],
  );
  const question = new ContractForm(value.contract.fields, value.default, new Set(switchKeys));
  const { markup, scene } = drawTree(value.tree, inventory, {}, question);
  const inputs = question.rest().map((input) => drawInput(input, scene.uniqueId()));
  const actions = el(
    "div.actions",
    {},
    el("button.button.Primary", { type: "submit", id: "go" }, "Send answer"),
    el("button.button", { type: "button", id: "back", hidden: true }, "Back"),
    el("button.button", { type: "button", id: "decline" }, "Decline"),
  );
  const form = el(
    "form.flow.Vertical",
    { novalidate: true, autocomplete: "off" },
    markup,
    inputs,
    actions,
    el("p", { id: "clock", role: "timer" }),
  );
  return htmlPage(`Question: ${value.id}`, el("main.Card", {}, form, el("p", { id: "status", role: "status" })), {
    style,
    script: PAGE_SCRIPT,
  });
}
