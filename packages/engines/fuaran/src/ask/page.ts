import { UserError } from "@core/diagnostics";
import type { Source } from "../codec/parse.ts";
import { isNumeric } from "../elicitation/answer.ts";
import { decodeElicitation } from "../elicitation/envelope.ts";
import { type JsonObject, own } from "../json.ts";
import { stateKeyOf } from "../render/controls.ts";
import { drawInput } from "../render/input.ts";
import { switchBinding } from "../render/layout.ts";
import { el } from "../render/markup.ts";
import { drawTree, htmlPage } from "../render/page.ts";
import type { Binding } from "../vocabulary/bindings.ts";
import { PAGE_SCRIPT } from "./page-script.ts";
import { ContractForm } from "./question.ts";

const style = `main{max-width:640px;margin:4vh auto}main.Card{height:auto;padding:28px}.actions{display:flex;flex-wrap:wrap;gap:12px;margin-top:8px}
#decline{margin-left:auto}:is(.value,.number,.figure):empty:before{content:"—";color:var(--soft)}
@media(max-width:520px){main.Card{padding:18px}}
#status:empty,#clock:empty,form [hidden]{display:none}#status{font-weight:600}#clock{margin:12px 0 0;color:var(--soft);font-size:13px}`;

/** The envelope, decoded, for callers that hold it as text or as an object. */
export function readEnvelope(envelope: Source) {
  const decoded = decodeElicitation(envelope);
  if (decoded.ok) return decoded;
  throw new UserError(decoded.error.code, `${decoded.error.path}: ${decoded.error.message}`);
}

type Envelope = ReturnType<typeof readEnvelope>;

/** The tree as it looks with these values, by state key. A field with no answer is blank, whatever the tree's default. */
function drawQuestion({ value, inventory }: Envelope, entered: JsonObject) {
  const keysOf = (bindings: (Binding | false)[]) =>
    new Set(bindings.flatMap((each) => (each && stateKeyOf(each)) || []));
  const kinds = inventory.nodes.map(({ kind }) => kind);
  const question = new ContractForm(value.contract.fields, value.default, {
    switches: keysOf(kinds.map((kind) => kind.$type === "Switch" && switchBinding(kind))),
    steps: keysOf(kinds.map((kind) => kind.$type === "Stepper" && kind.activeStep)),
  });
  const answers = value.contract.fields.map(({ stateKey, space }) => {
    const given = own(entered, stateKey) ?? "";
    return [stateKey, isNumeric(space) && typeof given === "string" && given ? Number(given) : given] as const;
  });
  const state = { ...entered, ...Object.fromEntries(answers) };
  const filters = Object.fromEntries(Object.entries(state).filter(([, each]) => each !== ""));
  return { question, ...drawTree(value.tree, inventory, { state, filters }, question) };
}

/** For the page, which asks again after each change so that bound text follows its controls. */
export const redrawTree = (envelope: Envelope, entered: JsonObject) => drawQuestion(envelope, entered).markup.html;

/** One form: the tree, inputs for the fields that it has no control for, and the two ways out. */
export function buildAnswerPage(source: Source): string {
  const envelope = readEnvelope(source);
  const { value } = envelope;
  const defaults = value.contract.fields.map(({ name, stateKey }) => [stateKey, own(value.default ?? {}, name)]);
  const { question, markup, scene } = drawQuestion(envelope, Object.fromEntries(defaults));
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
