// This runs in the page, as text. It can use only its arguments.
import type { find, Keyed, Spot } from "./act.ts";

/** A required field of the design, with the rules that the page may check by script alone. */
export interface Wanted extends Spot {
  type?: string;
  pattern?: string;
  minLength?: number;
  min?: number;
  /** Of a select, the label to choose. */
  option?: string;
}

/** Gives sample values to these fields and to those that the page requires, and lists those that took none. */
export async function fillRequired(locate: typeof find, wanted: Wanted[]): Promise<Wanted[]> {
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
  const tell = (field: Element) => {
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  };

  function samplesFor(field: HTMLInputElement, { type = "", pattern, minLength = 0, min }: Wanted): string[] {
    const own = (field.getAttribute("type") ?? "").replace("-local", "");
    const length = Math.max(minLength, Number(field.getAttribute("minlength")));
    const sample = (SAMPLES[own] ?? SAMPLES[type] ?? "Sample").padEnd(length, "1");
    const digits = Array.from({ length: 16 }, (_, more) => "4242424242424242".slice(0, more + 1));
    const attributes = ["min", "max", "placeholder"].map((name) => field.getAttribute(name) ?? "");
    const all = [String(min ?? ""), sample, ...attributes, ...digits].filter(Boolean);
    try {
      return all.filter((each) => !pattern || new RegExp(`^(?:${pattern})$`, "u").test(each));
    } catch {
      return all;
    }
  }

  function type(field: HTMLInputElement, values: string[]): boolean {
    const takes = (value: string) => {
      // React hears only of a value that is set through the prototype.
      Reflect.set(
        Object.getPrototypeOf(field),
        "value",
        field.maxLength > 0 ? value.slice(0, field.maxLength) : value,
        field,
      );
      return !!field.value && field.validity.valid;
    };
    const isTaken = values.some(takes);
    tell(field);
    return isTaken;
  }

  /** A web component checks its value once it has drawn it. */
  async function assign(field: HTMLInputElement, rules: Wanted): Promise<boolean> {
    if (field.value) return true;
    // It may count only what is picked from its own list or calendar.
    if (rules.option || rules.type === "date") return false;
    field.value = samplesFor(field, rules)[0] ?? "";
    await new Promise((resolve) => setTimeout(resolve));
    tell(field.querySelector("input, [contenteditable]") ?? field);
    return field.validity?.valid !== false;
  }

  async function fill(field: HTMLInputElement, rules: Wanted): Promise<boolean> {
    if (field.disabled || field.readOnly) return true;
    if (field.matches("[role=radiogroup]")) {
      if (!field.querySelector("[aria-checked=true], :checked"))
        field.querySelector<HTMLElement>("[role=radio], input")?.click();
    } else if (field.matches("[type=checkbox], [type=radio], [role=checkbox], [role=switch], [role=radio]")) {
      if (!field.checked && field.ariaChecked !== "true") field.click();
    } else if (field.matches("input[type=file]")) {
      const files = new DataTransfer();
      files.items.add(new File(["Sample"], "sample.txt"));
      field.files = files.files;
      tell(field);
    } else if (field.matches("input, textarea, select")) {
      if (field.value && field.validity.valid) return true;
      const options = [...field.querySelectorAll("option")]
        .filter(({ disabled }) => !disabled)
        .map(({ value }) => value);
      return (
        !(rules.option && field.localName === "input") &&
        type(field, field.localName === "select" ? options : samplesFor(field, rules))
      );
    } else if (field.localName.includes("-") && "value" in field) return assign(field, rules);
    else if (field.isContentEditable) {
      field.textContent ||= samplesFor(field, rules)[0] ?? "";
      tell(field);
    } else return !rules.key;
    return true;
  }

  const fields = new Map<Element | undefined, Wanted>(wanted.map((each) => [locate(each), each]));
  const shown = (window as Keyed).screenElements?.filter((each) => each.isConnected) ?? [];
  for (const each of [...shown, ...document.querySelectorAll("select")])
    if (each.matches("[required], [aria-required=true]") && !fields.has(each)) fields.set(each, {});
  const unfilled: Wanted[] = [];
  for (const [field, rules] of fields) {
    if (field && !(await fill(field as HTMLInputElement, rules))) unfilled.push(rules);
    // A framework draws again between two events of a person's.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return unfilled;
}
