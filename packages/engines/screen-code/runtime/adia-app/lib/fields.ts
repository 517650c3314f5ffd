// Fields and forms. A field is an element with `data-field` around one of the kit's controls, or a group of them.
import { faultOf, type Rules } from "./rules";
import { textOf, textsOf } from "./values";
import { runAt } from "./work";

interface Control extends HTMLElement {
  value: unknown;
  checked: boolean;
  disabled: boolean;
  open: boolean;
  files?: File[];
}

const CONTROLS =
  "input-ui, textarea-ui, select-ui, calendar-picker-ui, upload-ui, slider-ui, rating-ui, switch-ui, check-ui, radio-ui";
const fields = new WeakMap<Element, Field>();
let count = 0;

export class Field {
  /** Gives the rules that depend on other values. */
  checks?: () => Rules["checks"];
  private readonly element: HTMLElement;
  private readonly controls: Control[];
  private readonly group: HTMLElement | null;
  private readonly note = Object.assign(document.createElement("p"), { className: "fault", id: `fault-${count++}` });
  private isJudged = false;

  constructor(element: HTMLElement) {
    this.element = element;
    this.controls = [...element.querySelectorAll<Control>(CONTROLS)];
    this.group = element.querySelector("[role=radiogroup], [role=group]");
    fields.set(element, this);
    for (const type of ["input", "change"]) element.addEventListener(type, () => this.isJudged && this.judge());
    const [control] = this.controls;
    if (control?.matches("calendar-picker-ui")) {
      control.tabIndex = 0;
      // Opened by a key, the kit's calendar would have no day to choose.
      const open = (event: KeyboardEvent) => {
        if (control.open || !["Enter", " "].includes(event.key)) return;
        event.preventDefault();
        event.stopPropagation();
        control.click();
      };
      element.addEventListener("keydown", open, true);
      control.addEventListener("change", () => Object.assign(control, { open: false }).focus());
    }
    // The kit would take Enter to send the form.
    if (control?.matches("textarea-ui"))
      element.addEventListener("keydown", (event) => event.key === "Enter" && event.stopPropagation(), true);
    requestAnimationFrame(() => this.nameEditors());
  }

  /** The kit names an input after its placeholder, and its inner editor not at all. */
  private nameEditors() {
    const name = this.element.dataset.label ?? this.element.querySelector("field-ui")?.getAttribute("label");
    const [control] = this.controls;
    if (!name || !control || this.group) return;
    for (const part of [control, ...control.querySelectorAll("[contenteditable], input")]) part.ariaLabel = name;
  }

  get name() {
    return this.element.dataset.field ?? "";
  }

  get isDisabled() {
    return this.controls.every(({ disabled }) => disabled);
  }

  get value(): unknown {
    const [control] = this.controls;
    const chosen = this.controls.filter(({ checked }) => checked).map(({ value }) => textOf(value));
    if (this.group) return control?.matches("radio-ui") ? (chosen[0] ?? "") : chosen;
    if (control?.matches("check-ui, switch-ui")) return control.checked;
    return (
      control?.files ?? (control?.matches("slider-ui, rating-ui") ? Number(control.value) : textOf(control?.value))
    );
  }

  set value(value: unknown) {
    for (const control of this.controls) {
      if (this.group) control.toggleAttribute("checked", textsOf(value).includes(control.getAttribute("value") ?? ""));
      else if (control.matches("check-ui, switch-ui")) control.toggleAttribute("checked", Boolean(value));
      else control.setAttribute("value", textOf(value));
    }
  }

  /** Shows its fault, or that it has none. From then on it does so at each change. */
  judge(given?: string) {
    this.isJudged = true;
    const fault =
      given ?? faultOf(this.value, { ...JSON.parse(this.element.dataset.rules ?? "{}"), checks: this.checks?.() });
    const control = this.group ?? this.controls[0];
    this.element.querySelector(".fault")?.remove();
    this.note.textContent = fault ?? "";
    if (fault) this.element.append(this.note);
    control?.setAttribute("aria-invalid", String(Boolean(fault)));
    if (fault) control?.setAttribute("aria-errormessage", this.note.id);
    return fault;
  }

  focus() {
    const [control] = this.controls;
    (control?.querySelector<HTMLElement>("[contenteditable], input, [tabindex='0']") ?? control)?.focus();
  }
}

function valuesOf(members: Field[]) {
  const values = new FormData();
  for (const { name, value } of members)
    for (const each of [value].flat())
      if (each !== false) values.append(name, each instanceof File ? each : each === true ? "on" : textOf(each));
  return values;
}

/** Shows all of a form's faults, or if it has none awaits `send`. */
export async function submit(form: HTMLFormElement, send: (values: FormData) => unknown) {
  const members = [...form.querySelectorAll("[data-field]")]
    .flatMap((each) => fields.get(each) ?? [])
    .filter((each) => !each.isDisabled);
  const [faulty] = members.filter((field) => field.judge());
  if (faulty) return faulty.focus();
  const { fields: refused = {} } = Object(await runAt(form, () => send(valuesOf(members))));
  members.filter((field) => Object.hasOwn(refused, field.name) && field.judge(refused[field.name]))[0]?.focus();
}
