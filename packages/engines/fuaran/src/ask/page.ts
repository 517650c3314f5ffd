import { UserError } from "@core/diagnostics";
import type { Source } from "../codec/parse.ts";
import { decodeElicitation } from "../elicitation/envelope.ts";
import { drawInput } from "../render/input.ts";
import { el } from "../render/markup.ts";
import { drawTree, htmlPage } from "../render/page.ts";
import { ContractForm } from "./question.ts";

const style = `main{max-width:640px;margin:4vh auto}main.Card{height:auto;padding:28px}.actions{display:flex;gap:12px;margin-top:8px}#status:empty{display:none}`;

const script = `
const form = document.querySelector("form");
const status = document.querySelector("#status");
const controls = [...form.querySelectorAll("[data-answer]")];
const touched = new Set();
form.addEventListener("input", ({ target }) => touched.add(target));

function valueOf(control) {
  const required = control.hasAttribute("aria-required");
  if (control.type === "radio") return control.checked ? control.value : undefined;
  if (control.type === "checkbox") {
    const counts = required || touched.has(control) || "preset" in control.dataset;
    return counts ? control.dataset[control.checked ? "on" : "off"] : undefined;
  }
  if (control.options) return "blank" in control.selectedOptions[0].dataset ? undefined : control.value;
  // A half-typed number reads as blank, and must be refused, not left out.
  return control.validity.badInput ? "?" : control.value || undefined;
}

function showFaults(faults) {
  for (const error of form.querySelectorAll(".error")) error.textContent = "";
  for (const control of controls) control.removeAttribute("aria-invalid");
  for (const { field, code, fix } of faults.toReversed()) {
    const control = controls.find(({ name }) => name === field);
    control.setAttribute("aria-invalid", "true");
    control.closest(".field").querySelector(".error").textContent = (code === "ANSWER_MISSING_FIELD" ? "This needs an answer. " : "That does not fit. ") + fix;
    for (let part = control; part; part = part.parentElement) {
      if (part.matches("details")) part.open = true;
      if (part.matches("[role=tabpanel]")) selectTab(part.parentNode.firstChild.children[[...part.parentNode.children].indexOf(part) - 1]);
    }
    control.focus();
  }
}

async function send(route, body, thanks) {
  status.textContent = "";
  try {
    const reply = await fetch(route, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const result = await reply.json();
    if (reply.ok) form.remove();
    if (result.errors) showFaults(result.errors);
    else status.textContent = reply.ok ? thanks + " You can close this page." : result.message;
  } catch {
    status.textContent = "This question is no longer open, and nothing was sent.";
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const entries = controls.map((control) => [control.name, valueOf(control)]).filter(([, value]) => value !== undefined);
  send("resolve", { answer: Object.fromEntries(entries) }, "Your answer was sent.");
});
form.addEventListener("click", ({ target }) => {
  if (target.id === "decline") send("decline", {}, "You declined.");
  const button = target.closest("[data-sets]");
  for (const control of controls.filter(({ name }) => name === button?.dataset.sets)) {
    if ("on" in control.dataset || control.type === "radio") control.checked = (control.dataset.on ?? control.value) === button.value;
    else if (!control.options || [...control.options].some(({ value }) => value === button.value)) control.value = button.value;
    touched.add(control);
  }
});`;

/** The envelope, decoded, for callers that hold it as text or as an object. */
export function readEnvelope(envelope: Source) {
  const decoded = decodeElicitation(envelope);
  if (decoded.ok) return decoded;
  throw new UserError(decoded.error.code, `${decoded.error.path}: ${decoded.error.message}`);
}

/** One form: the tree, inputs for the fields that it has no control for, and the two ways out. */
export function buildAnswerPage(envelope: Source): string {
  const { value, inventory } = readEnvelope(envelope);
  const question = new ContractForm(value.contract.fields, value.default);
  const { markup, scene } = drawTree(value.tree, inventory, {}, question);
  const inputs = question.rest().map((input) => drawInput(input, scene.uniqueId()));
  const actions = el(
    "div.actions",
    {},
    el("button.button.Primary", { type: "submit" }, question.submitLabel || "Send answer"),
    el("button.button", { type: "button", id: "decline" }, "Decline"),
  );
  const form = el("form.flow.Vertical", { novalidate: true, autocomplete: "off" }, markup, inputs, actions);
  return htmlPage(`Question: ${value.id}`, el("main.Card", {}, form, el("p", { id: "status", role: "status" })), {
    style,
    script,
  });
}
