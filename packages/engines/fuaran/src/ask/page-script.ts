/** Which parts are shown: the cases of each Switch, the step of each Stepper, and the buttons that follow from them. */
const PARTS = `
const form = document.querySelector("form"), status = document.querySelector("#status");
const [go, back] = ["#go", "#back"].map((id) => form.querySelector(id));
const all = (selector, root = form) => [...root.querySelectorAll(selector)];
const inputs = all("[data-state]"), controls = all("[data-answer]"), tabs = all("[role=tab]");
const touched = new Set(), seen = new Set(), setByButton = new Map();
const isActive = (control) => !control.closest(".case[hidden],.field[hidden]");
const isShown = (part) => !part.closest("[hidden],details:not([open])");
const stepOf = (stepper) => stepper.firstChild.querySelector("[aria-selected=true]");
const steppers = () => all(".stepper").filter((stepper) => isShown(stepper) && stepOf(stepper));
const nextStep = () => steppers().map((stepper) => stepOf(stepper).nextSibling).findLast(Boolean);
const lastStep = () => steppers().map((stepper) => stepOf(stepper).previousSibling).findLast(Boolean);

function stateOf(key, initial) {
  const own = inputs.filter((input) => input.dataset.state === key && isActive(input));
  if (own[0]?.type === "checkbox") return [String(own[0].checked), own[0].dataset[own[0].checked ? "on" : "off"]];
  if (own.length > 0) return own.filter((input) => input.type !== "radio" || input.checked).map(({ value }) => value);
  return [setByButton.get(key) ?? initial];
}

function refresh() {
  for (const choice of all("[data-switch]")) {
    const values = stateOf(choice.dataset.switch, choice.dataset.initial), cases = [...choice.children];
    const taken = cases.find(({ dataset }) => "match" in dataset && values.includes(dataset.match)) ?? cases.at(-1);
    for (const each of cases) each.hidden = each !== taken;
  }
  for (const spare of all("[data-spare]"))
    spare.closest(".field").hidden = controls.some((other) => other !== spare && other.name === spare.name && isActive(other));
  for (const control of controls) if (isShown(control)) seen.add(control);
  const label = all("[data-submit]", steppers().at(-1) ?? form).find(isShown)?.dataset.submit;
  go.textContent = nextStep() ? "Next" : label || "Send answer";
  back.hidden = !lastStep();
}

function reveal(control) {
  for (let part = control; part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
    if (part.matches("[role=tabpanel]")) selectTab(part.parentNode.firstChild.children[[...part.parentNode.children].indexOf(part) - 1]);
  }
  refresh();
  control.focus();
}

// A doubled Enter or click must not act on a step that nobody has read.
let turnedAt = -Infinity;
const isUnread = () => performance.now() - turnedAt < 700;

function turnTo(step) {
  selectTab(step);
  refresh();
  turnedAt = performance.now();
  (all("input:enabled,select:enabled,textarea:enabled", step.closest(".stepper")).find(isShown) ?? step).focus();
}`;

/** Bound text follows the controls. The host draws the tree again, and only what differs is changed, so the focus stays. */
const FOLLOWING = `
const KEPT = ".node,.error,input,select,textarea,[role=tab],[data-sets]";
const ownText = (part) => [...part.childNodes].filter((child) => child instanceof Text);
const shapeOf = (part) => [...part.children].map((child) => child.tagName).join();

function patch(shown, drawn) {
  if (shown.matches("input,select,textarea,.error")) return shown.disabled && shown.replaceWith(drawn);
  const isAlike = shapeOf(shown) === shapeOf(drawn);
  if (!shown.querySelector(isAlike ? KEPT : "[data-state],[data-sets],[role=tab]"))
    return shown.innerHTML !== drawn.innerHTML && shown.replaceChildren(...drawn.childNodes);
  if (!isAlike) return;
  const [before, after] = [[...shown.children], [...drawn.children]];
  if (ownText(shown).map(({ data }) => data).join() !== ownText(drawn).map(({ data }) => data).join()) {
    for (const text of ownText(shown)) text.remove();
    for (const text of ownText(drawn)) shown.insertBefore(text, before[after.indexOf(text.nextElementSibling)] ?? null);
  }
  before.forEach((child, at) => patch(child, after[at]));
}

function currentState() {
  const state = new Map(setByButton);
  for (const stepper of all("[data-step]")) state.set(stepper.dataset.step, [...stepper.firstChild.children].indexOf(stepOf(stepper)));
  for (const input of inputs.filter((each) => isActive(each) && (each.type !== "radio" || each.checked)))
    state.set(input.dataset.state, input.type === "checkbox" ? input.checked : input.type === "number" && input.value ? Number(input.value) : input.value);
  return JSON.stringify({ state: Object.fromEntries(state) });
}

let drawnState, following = Promise.resolve(), isStale = false;
const follow = () => (following = following.then(async () => {
  const body = currentState();
  if (body === drawnState || !form.isConnected) return;
  const reply = await fetch("view", { method: "POST", headers: { "content-type": "application/json" }, body });
  if (reply.ok) {
    const holder = Object.assign(document.createElement("template"), { innerHTML: (await reply.json()).html });
    patch(form.firstChild, holder.content.firstChild);
  }
  drawnState = body;
}).then(() => { isStale = false; }, () => { isStale = true; }));`;

/** What was entered outlives a reload, in this tab only. A browser may refuse the storage. */
const DRAFT = `
const stored = (use) => { try { return use(sessionStorage); } catch {} };
function keepDraft() {
  const entered = inputs.map((input) => (touched.has(input) ? [input.value, input.checked] : null));
  const draft = { entered, tabs: tabs.map((tab) => tab.ariaSelected), seen: controls.map((each) => seen.has(each)), set: [...setByButton] };
  if (form.isConnected) stored((storage) => storage.setItem(location.pathname, JSON.stringify(draft)));
}
function restoreDraft() {
  const draft = stored((storage) => JSON.parse(storage.getItem(location.pathname)));
  if (!draft) return false;
  draft.entered.forEach((entry, at) => entry && touched.add(Object.assign(inputs[at], { value: entry[0], checked: entry[1] })));
  draft.tabs.forEach((isSelected, at) => isSelected === "true" && selectTab(tabs[at]));
  draft.seen.forEach((wasSeen, at) => wasSeen && seen.add(controls[at]));
  for (const [key, value] of draft.set) setByButton.set(key, value);
  return true;
}`;

const SENDING = `
function valueOf(control) {
  if (control.type === "radio") return control.checked ? control.value : undefined;
  if (control.type === "checkbox") {
    const counts = touched.has(control) || "counts" in control.dataset;
    return counts ? control.dataset[control.checked ? "on" : "off"] : undefined;
  }
  if (control.options) return "blank" in control.selectedOptions[0].dataset ? undefined : control.value;
  // A half-typed number reads as blank, and must be refused, not left out.
  return control.validity.badInput ? "?" : control.value.trim() ? control.value : undefined;
}

function clearFaults(within) {
  for (const error of all(".error", within)) error.textContent = "";
  for (const control of all("[aria-invalid]", within)) control.removeAttribute("aria-invalid");
}

/** Gives whether there was any to show. */
function showFaults(faults, isInScope) {
  clearFaults(form);
  const faulty = controls.filter((control) => isActive(control) && isInScope(control) && faults.some(({ field }) => field === control.name));
  for (const control of faulty) {
    const { code, fix } = faults.find(({ field }) => field === control.name);
    control.setAttribute("aria-invalid", "true");
    control.closest(".field").querySelector(".error").textContent =
      (code === "ANSWER_MISSING_FIELD" ? "This needs an answer. " : "That does not fit. ") + (control.dataset.fix ?? fix);
  }
  if (faulty[0]) reveal(faulty[0]);
  return faulty.length > 0;
}

const ENDINGS = {
  Answered: "This question was answered in another tab.",
  Declined: "This question was declined in another tab.",
  TimedOut: "The time for this question ran out, and nothing was sent.",
  Withdrawn: "The program that asked has withdrawn this question, and nothing was sent.",
};
const watcher = new EventSource("ending");
let ending;
watcher.onmessage = ({ data }) => {
  watcher.close();
  ending = ENDINGS[data];
  // While this page waits for a reply, the ending may be its own.
  if (ending && !isBusy && form.isConnected) end(ending);
};

function end(message) {
  watcher.close();
  form.remove();
  stored((storage) => storage.removeItem(location.pathname));
  status.textContent = message + " You can close this page.";
}

let isBusy = false;
async function post(route, body) {
  if (isBusy) return;
  isBusy = true;
  status.textContent = "";
  try {
    const reply = await fetch(route, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const result = await reply.json();
    // The next step may show what this one holds.
    if (route === "check") await follow();
    if (reply.ok || result.errors) return result;
    status.textContent = result.message;
  } catch {
    status.textContent = navigator.onLine
      ? "That did not get through: the question has closed, or the program that asked cannot be reached. What you entered is kept, so you can try again."
      : "You are offline, so nothing was sent. What you entered is kept: try again once you are back.";
  } finally {
    isBusy = false;
    if (ending) end(ending);
  }
}

async function submit() {
  const answering = controls.filter((control) => isActive(control) && valueOf(control) !== undefined);
  const body = { answer: Object.fromEntries(answering.map((control) => [control.name, valueOf(control)])) };
  const step = nextStep(), unseen = answering.find((control) => !seen.has(control));
  if (!step && unseen) {
    reveal(unseen);
    status.textContent = "This is part of your answer too. Check it, then send.";
    return;
  }
  const isInScope = (control) => !step || (isShown(control) && step.closest(".stepper").contains(control));
  const empty = controls.filter((control) => control.hasAttribute("aria-required") && !Object.hasOwn(body.answer, control.name));
  if (showFaults(empty.map(({ name }) => ({ field: name, code: "ANSWER_MISSING_FIELD", fix: "" })), isInScope)) return;
  const wasStale = isStale, result = await post(step || wasStale ? "check" : "resolve", body);
  if (!result || (ending && (step || wasStale))) return;
  if (showFaults(result.errors ?? [], isInScope)) return;
  if (step) { turnTo(step); follow(); }
  else if (result.errors) status.textContent = result.message;
  else if (wasStale) status.textContent = "This page has caught up with what you entered. Check it, then send.";
  else end("Your answer was sent.");
}

async function watchClock() {
  const { remainingMs } = await (await fetch("clock")).json(), deadline = Date.now() + remainingMs;
  const tick = () => {
    const seconds = Math.ceil((deadline - Date.now()) / 1000);
    if (!form.isConnected) return;
    if (seconds <= 0 && !isBusy) return end("The time for this question ran out before this tab sent an answer.");
    form.querySelector("#clock").textContent = seconds > 3600
      ? "This question closes on " + new Date(deadline).toLocaleString() + "."
      : "This question closes in " + Math.floor(Math.max(0, seconds) / 60) + ":" + String(Math.max(0, seconds) % 60).padStart(2, "0") + ".";
    setTimeout(tick, 250);
  };
  if (remainingMs !== undefined) tick();
}`;

export const PAGE_SCRIPT = `${PARTS}${FOLLOWING}${DRAFT}${SENDING}
function changed(input) {
  touched.add(input);
  clearFaults(input.closest(".field"));
}
function setState(key, value, source) {
  for (const input of inputs.filter((each) => each.dataset.state === key && each !== source)) {
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.type === "checkbox") input.checked = [input.dataset.on, "true"].includes(value);
    else if (!input.options || [...input.options].some((option) => option.value === value)) input.value = value;
    changed(input);
  }
}
form.addEventListener("input", ({ target }) => {
  turnedAt = -Infinity;
  changed(target);
  // Controls with one key hold one value.
  if (target.dataset.state) setState(target.dataset.state, target.type === "checkbox" ? String(target.checked) : target.value, target);
  refresh();
  follow();
});
form.addEventListener("toggle", refresh, true);
form.addEventListener("submit", (event) => { event.preventDefault(); submit(); });
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") turnedAt = -Infinity;
  else if (!event.target.matches("textarea") && (event.repeat || isUnread())) event.preventDefault();
});
let wasTurning = false;
addEventListener("click", (event) => {
  if (event.detail <= 1) wasTurning = event.target === go || event.target === back;
  else if (wasTurning) { event.preventDefault(); event.stopImmediatePropagation(); }
}, true);
addEventListener("click", ({ target }) => {
  if (target.id === "decline") post("decline", {}).then((result) => result && end("You declined."));
  if (target === back) turnTo(lastStep());
  const button = target.closest("[data-sets]");
  if (button) setByButton.set(button.dataset.sets, button.value);
  if (button) setState(button.dataset.sets, button.value);
  refresh();
  if (button || target === back || target.closest("[data-step]>[role=tablist]")) follow();
});
addEventListener("pagehide", keepDraft);
if (restoreDraft()) follow();
refresh();
watchClock().catch(() => {});`;
