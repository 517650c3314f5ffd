import type { Json } from "@core/a2ui/dialects";
import type { Item } from "@core/screen/sketch";
import type { Draft } from "../draft/index.ts";
import { isOn, type Naming, numberOf, optionsOf, rangeOf } from "./shared.ts";

const INPUT_TYPES: Record<string, string> = {
  email: "email",
  password: "password",
  number: "number",
  phone: "tel",
  url: "url",
  search: "search",
  time: "time",
  datetime: "datetime-local",
};

export function onEvent(draft: Draft, target: string, event: string, path: string, value: unknown): void {
  draft.actions.push({ event: { event, target }, handler: "update-model", config: { path, value } });
}

/** A field whose value is read from the data model and written back to it. */
export function adiaField(item: Item, draft: Draft, { part, whole }: Naming): string {
  const { kind, label = "", hint, required, placeholder, min, max } = item;
  const bound = (make: (properties: Json) => string, start: unknown, key = "value", name = label) => {
    const { path } = draft.bind(name, start);
    const id = make({ name: path.slice(1), [key]: { path } });
    onEvent(draft, id, "change", path, { from: "event-target", key });
    return id;
  };
  const labelled = (type: string, properties: Json = {}, start: unknown = String(item.value ?? "")) =>
    whole("Field", {
      label,
      hint,
      required,
      children: [bound((binding) => part("control", type, { ...binding, ...properties }), start)],
    });
  const group = (children: string[]) =>
    whole("Column", {
      gap: "2",
      children: [part("title", "Text", { textContent: label, size: "sm", color: "subtle" }), ...children],
    });

  switch (kind) {
    case "checkbox":
    case "switch":
      return bound(
        (binding) => whole(kind === "switch" ? "Switch" : "CheckBox", { label, hint, required, ...binding }),
        isOn(item),
        "checked",
      );
    case "slider": {
      const { start, ...range } = rangeOf(item);
      const step = range.max - range.min <= 1 ? 0.01 : undefined;
      return bound((binding) => whole("Slider", { label, hint, ...range, step, ...binding }), start);
    }
    case "checklist":
      return group(
        optionsOf(item).map(({ label: option }) =>
          bound((binding) => part("option", "CheckBox", { label: option, ...binding }), false, "checked", option),
        ),
      );
    case "radio": {
      const chosen = String(item.value ?? item.options?.[0] ?? "");
      const { path } = draft.bind(label, chosen);
      const radios = optionsOf(item).map((option) => {
        const id = part("option", "Radio", {
          ...option,
          name: path.slice(1),
          checked: option.value === chosen || undefined,
        });
        onEvent(draft, id, "change", path, { from: "literal", value: option.value });
        return id;
      });
      return group(radios);
    }
    case "rating":
      return labelled("Rating", { max }, numberOf(item.value, 0));
    case "textarea":
      return labelled("Textarea", { placeholder, rows: 3 });
    case "date":
      return labelled("CalendarPicker", { placeholder });
    case "color":
      return labelled("Input", { type: "color" }, String(item.value ?? "#2563eb"));
    case "file":
      return labelled("Upload");
    case "code":
      return labelled("OtpInput");
    case "select":
      return labelled("Select", { options: optionsOf(item), placeholder });
    default:
      return labelled("Input", { type: INPUT_TYPES[kind], placeholder, min, max });
  }
}
