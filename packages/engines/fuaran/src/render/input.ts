import { type Attributes, el, type Markup } from "./markup.ts";

/** One labelled control, whatever in the tree or the contract it came from. */
export interface Input {
  type:
    | "text"
    | "textarea"
    | "number"
    | "date"
    | "time"
    | "datetime-local"
    | "file"
    | "checkbox"
    | "toggle"
    | "select"
    | "radios";
  label: string;
  help?: string;
  required?: boolean;
  /** Two values make a from-and-to pair; a select takes any number. */
  values: unknown[];
  pair?: boolean;
  options?: { label: string; value: string }[];
  placeholder?: string;
  attributes?: Attributes;
}

export function drawInput(input: Input, id: string): Markup {
  const { type, values, options = [], placeholder, required } = input;
  const [first, second] = values.map((value) => (value === undefined ? undefined : String(value)));
  const shared = {
    id,
    name: id,
    "aria-describedby": `${id}-note`,
    "aria-required": required && "true",
    ...input.attributes,
  };
  const label = [input.label, required && el("span.required", { "aria-hidden": "true" }, " *")];
  const note = el(
    "div",
    { id: `${id}-note` },
    input.help && el("small", {}, input.help),
    el("small.error", { role: "alert" }),
  );
  const isChosen = (value: string) => values.some((each) => each !== undefined && String(each) === value);
  if (type === "checkbox" || type === "toggle") {
    const box = el(`input.${type}`, {
      type: "checkbox",
      role: type === "toggle" && "switch",
      checked: values[0] === true,
      ...shared,
    });
    return el("div.field", {}, el("label.tick", {}, box, el("span", {}, label)), note);
  }
  if (type === "radios") {
    const radios = options.map(({ label, value }) =>
      el("label", {}, el("input", { ...shared, id: undefined, type: "radio", value, checked: isChosen(value) }), label),
    );
    return el("fieldset.field", {}, el("legend", {}, label), el("div.segments", {}, radios), note);
  }
  let control = el("input", { type, value: first, placeholder, ...shared });
  // A browser drops one line break after the opening tag.
  if (type === "textarea") control = el("textarea", { placeholder, ...shared }, "\n", first);
  if (type === "select") {
    const blank =
      !input.attributes?.multiple && el("option", { value: "", "data-blank": true }, placeholder ?? "Choose…");
    control = el(
      "select",
      shared,
      blank,
      options.map(({ label, value }) => el("option", { value, selected: isChosen(value) }, label)),
    );
  }
  if (input.pair)
    control = el(
      "div.pair",
      {},
      control,
      "to",
      el("input", { ...shared, id: undefined, type, value: second, "aria-label": `${input.label}, to` }),
    );
  return el("div.field", {}, el("label", { for: id }, label), control, note);
}
