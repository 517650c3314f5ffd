import { nameOf, wordsIn } from "./names.ts";
import { allBelow, closest } from "./tree.ts";

/** What a design knows of a field, for the rules that a page checks by script alone. */
export interface FieldRules {
  type?: string;
  pattern?: string;
  minLength?: number;
  min?: number;
  /** To be typed in place of a sample. */
  value?: string;
  /** Of a select, the label to choose. */
  option?: string;
}

export type FieldElement = HTMLInputElement;

const SAMPLES: Record<string, string> = {
  email: "sample@example.com",
  password: "Sample-pass-123",
  tel: "2025550142",
  url: "https://example.com",
  date: "2030-05-15",
  time: "10:00",
  datetime: "2030-05-15T10:00",
  month: "2030-05",
  week: "2030-W20",
  number: "1",
  code: "123456",
};
const TICK = "[type=checkbox], [type=radio], [role=checkbox], [role=switch], [role=radio]";
const FIELD = "input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image]), textarea, select";
const tick = () => new Promise((resolve) => setTimeout(resolve));

function tell(field: Element): void {
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

/** Sets a value as typing would. React hears only of one that is set through the prototype. */
export function setValue(field: FieldElement, value: string): void {
  const inner = field.matches(FIELD) ? field : allBelow(field.shadowRoot ?? field).find((each) => each.matches(FIELD));
  if (field.isContentEditable) field.textContent = value;
  else Reflect.set(Object.getPrototypeOf(inner ?? field), "value", value, inner ?? field);
  tell(inner ?? field.querySelector("[contenteditable]") ?? field);
}

function samplesFor(field: FieldElement, { type = "", pattern, minLength = 0, min, value }: FieldRules): string[] {
  if (value) return [value];
  const own = (field.getAttribute("type") ?? "").replace("-local", "");
  const hinted = /e-?mail/i.test(`${field.name} ${nameOf(field)}`) ? SAMPLES.email : undefined;
  const length = Math.max(minLength, Number(field.getAttribute("minlength")));
  const sample = (SAMPLES[own] ?? SAMPLES[type] ?? hinted ?? "Sample").padEnd(length, "1");
  const digits = Array.from({ length: 16 }, (_, more) => "4242424242424242".slice(0, more + 1));
  const attributes = ["min", "max", "placeholder"].map((name) => field.getAttribute(name) ?? "");
  const all = [String(min ?? ""), sample, ...attributes, ...digits].filter(Boolean);
  try {
    return all.filter((each) => !pattern || new RegExp(`^(?:${pattern})$`, "u").test(each));
  } catch {
    return all;
  }
}

function type(field: FieldElement, values: string[]): boolean {
  return values.some((value) => {
    setValue(field, field.maxLength > 0 ? value.slice(0, field.maxLength) : value);
    return !!field.value && field.validity.valid;
  });
}

/** Gives a field a value that it accepts. False if it takes none from a script, as a custom select does not. */
export async function fill(field: FieldElement, rules: FieldRules = {}): Promise<boolean> {
  if (field.disabled || field.readOnly) return true;
  const isKept = !!field.value && field.validity?.valid !== false && !rules.value;
  let isFilled = true;
  if (field.matches("[role=radiogroup]")) {
    if (!field.querySelector("[aria-checked=true], :checked"))
      field.querySelector<HTMLElement>("[role=radio], input")?.click();
  } else if (field.matches(TICK)) {
    if (!field.checked && field.ariaChecked !== "true") field.click();
  } else if (field.matches("input[type=file]")) {
    const files = new DataTransfer();
    files.items.add(new File(["Sample"], "sample.txt"));
    field.files = files.files;
    tell(field);
  } else if (field.matches("select")) {
    const options = [...field.querySelectorAll("option")].filter(({ disabled, value }) => !disabled && value);
    const named = options.filter(({ label, value }) => [label, value].includes(rules.value ?? ""));
    isFilled =
      isKept ||
      type(
        field,
        [...named, ...options].map(({ value }) => value),
      );
  } else if (field.matches(FIELD)) isFilled = !rules.option && (isKept || type(field, samplesFor(field, rules)));
  else if (field.localName.includes("-") && "value" in field) {
    // A web component may count only what is picked from its own list or calendar.
    if ((!isKept && rules.type === "date") || rules.option) return false;
    if (!isKept) field.value = samplesFor(field, rules)[0] ?? "";
    await tick();
    tell(field.querySelector("input, [contenteditable]") ?? field);
    isFilled = field.validity?.valid !== false;
  } else if (field.isContentEditable)
    setValue(field, rules.value ?? (field.textContent || (samplesFor(field, rules)[0] ?? "")));
  else isFilled = false;
  // A framework draws again between two events of a person's.
  await tick();
  return isFilled;
}

export function empty(field: FieldElement): void {
  if (!field.matches(TICK)) setValue(field, "");
  else if (field.checked || field.ariaChecked === "true") field.click();
}

export const isEmpty = (field: FieldElement) => (field.matches(TICK) ? !field.checked : !field.value);

/** By its markup, or by the star on its label. */
export const isRequired = (field: FieldElement) =>
  field.required ||
  field.ariaRequired === "true" ||
  /^\*|\*:?$/.test(field.labels?.[0] ? wordsIn(field.labels[0]) : "");

export const fieldsIn = (holder: Element) =>
  allBelow(holder).filter(
    (each) => each.matches(FIELD) && !each.matches(":disabled, [readonly]") && each.checkVisibility(),
  ) as FieldElement[];

const SENDS =
  /^(submit|send|save|create|add|sign (in|up)|log ?in|register|continue|book|pay|subscribe|join|confirm|place)/i;
const DOES_NOT_SEND = /cancel|back|close|reset|clear|draft|previous|skip|delete|remove|forgot|with /i;

/** The form, or the dialog with fields, that a press on this control is meant to send. */
export function formSentBy(control: HTMLElement): HTMLElement | undefined {
  const { form, type: kind, formNoValidate } = control as HTMLButtonElement;
  const name = nameOf(control);
  if (formNoValidate || DOES_NOT_SEND.test(name)) return undefined;
  if (form && kind === "submit" && (control.hasAttribute("type") || !form.querySelector("[type=submit]"))) return form;
  const holder = form ?? closest(control, "form, dialog, [role=dialog]");
  return SENDS.test(name) && !holder?.querySelector("[type=submit]") ? holder : undefined;
}
