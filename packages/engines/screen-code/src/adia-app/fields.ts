// A field as one of the kit's controls. The app checks it, so the kit is not told of its rules.
import { defined, type Field, has } from "@core/screen";
import { iconFor } from "@core/screen-formats/adia/looks";
import { quoted } from "../app-files.ts";
import { codeOf } from "../jsx/code.ts";
import { Code, type Element, h } from "../jsx/tree.ts";
import { inputType, sliderStep } from "../plan/inputs.ts";
import { nameOf } from "../plan/labels.ts";
import { notesOf, plain } from "../plan/notes.ts";
import type { Script } from "./script.ts";

function controlOf(node: Field, script: Script, initial: unknown): Element {
  const { name, disabled } = node;
  const label = script.words(node, "label");
  const common = {
    name,
    disabled,
    "aria-required": node.required && node.kind !== "slider" && node.kind !== "rating" && "true",
  };
  const typed = { ...common, value: plain(initial), placeholder: script.words(node, "placeholder") };
  switch (node.kind) {
    case "input": {
      const { min, max, step, readonly, maxLength: maxlength } = node;
      if (node.type === "file") return h("upload-ui", common);
      if (node.type === "date") return h("calendar-picker-ui", { ...typed, min, max });
      const prefix = iconFor(node.icon, node, script.losses);
      const value = node.type === "color" ? (typed.value ?? "#2563eb") : typed.value;
      const code = node.type === "code" && { inputmode: "numeric", autocomplete: "one-time-code" };
      return h("input-ui", {
        type: inputType(node),
        ...typed,
        ...code,
        value,
        prefix,
        min,
        max,
        step,
        maxlength,
        readonly,
      });
    }
    case "textarea":
      return h("textarea-ui", { ...typed, rows: node.rows ?? 3, readonly: node.readonly });
    case "select": {
      // Its own empty option clears a filter.
      const blank =
        !node.required &&
        typed.placeholder &&
        node.options.every(({ value }) => value !== "") &&
        notesOf(node).field?.live;
      const options = node.options.map((each) =>
        h("option", { value: each.value }, script.words(each, "label") ?? each.value),
      );
      return h("select-ui", typed, !!blank && h("option", { value: "" }, typed.placeholder), options);
    }
    case "radio":
    case "checklist": {
      const chosen = [initial].flat().map(String);
      const boxes = node.options.map(({ value }, at) =>
        h(node.kind === "radio" ? "radio-ui" : "check-ui", {
          name: name?.replace(/["\\]/g, ""),
          value,
          label: script.words(node.options[at] ?? {}, "label") ?? value,
          checked: chosen.includes(value),
          disabled,
        }),
      );
      const group = {
        role: node.kind === "radio" ? "radiogroup" : "group",
        "aria-label": script.words(node, "aria") ?? label,
      };
      return h(
        "col-ui",
        { gap: 2, ...group, "aria-required": node.kind === "radio" && common["aria-required"] },
        label && h("p", { class: "size-sm muted" }, label),
        boxes,
      );
    }
    case "checkbox":
    case "switch":
      return h(node.kind === "switch" ? "switch-ui" : "check-ui", { ...common, label, checked: initial === true });
    case "slider":
      return h("slider-ui", {
        ...common,
        label,
        min: node.min,
        max: node.max,
        step: sliderStep(node),
        value: Number(initial ?? node.min ?? 0),
      });
    case "rating":
      return h("rating-ui", { ...common, max: node.max, value: Number(initial ?? 0) });
  }
}

function rulesOf(node: Field): string | undefined {
  const { required, messages } = node;
  const typed = has(node, "typed") && { minLength: node.minLength, maxLength: node.maxLength, pattern: node.pattern };
  const input = node.kind === "input" &&
    node.type !== "file" && { type: inputType(node), min: node.min, max: node.max, step: node.step };
  const rules = defined({ required: node.kind === "slider" ? undefined : required, ...input, ...typed, messages });
  return Object.keys(rules).length > 0 ? JSON.stringify(rules) : undefined;
}

export function field(node: Field, script: Script): Element {
  const { field: notes, steps, bound } = notesOf(node);
  const [label, hint, error] = ["label", "hint", "error"].map((key) => script.words(node, key));
  const control = controlOf(node, script, bound?.value ? undefined : node.value);
  const hasOwnLabel = has(node, "tick") || ["radio", "checklist", "slider"].includes(node.kind);
  const checks = notes?.checks?.map(({ holds, message }) => `{ holds: ${codeOf(holds)}, message: ${quoted(message)} }`);
  return h(
    "div",
    {
      class: "field",
      "data-field":
        notes && notes.name.is !== "literal" ? new Code(script.value(`${node.name} name`, notes.name)) : node.name,
      "data-label": script.words(node, "aria") ?? (!label && nameOf(node)),
      "data-value": bound?.value && script.value(`${node.name} value`, bound.value),
      "data-rules": rulesOf(node),
      "data-checks": checks && script.shows(`${node.name} checks`, `[${checks.join(", ")}]`),
      "data-live": notes?.live,
      "data-change": script.does(steps),
    },
    label && !hasOwnLabel ? h("field-ui", { label }, control) : control,
    hint && h("p", { class: "size-sm muted" }, hint),
    error && h("p", { class: "fault" }, error),
  );
}
