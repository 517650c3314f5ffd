import { type Field, isBinding, type Json, lastKey, type NodeOf, pathTo } from "@core/screen";
import type { Piece, Sheet } from "../a2ui/sheet.ts";
import { iconFor } from "./icons.ts";
import type { Wiring } from "./write-wiring.ts";

const OWN_TYPES: Record<string, string> = { date: "CalendarPicker", file: "Upload", code: "OtpInput" };
const asText = (now: unknown) => String([now].flat()[0] ?? "");

function group(field: Field, piece: Piece, children: string[]): string[] {
  if (piece.own?.type === "loose") return children;
  const note = (role: string, textContent: unknown, color: string) =>
    textContent ? [piece.part(role, "Text", { textContent }, { size: "sm", color })] : [];
  const all = [
    ...note("title", field.label, "subtle"),
    ...children,
    ...note("hint", field.hint, "subtle"),
    ...note("error", field.error, "danger"),
  ];
  return [piece.whole("Column", { children: all }, { gap: "2" })];
}

function radios(field: NodeOf<"radio">, piece: Piece, sheet: Sheet, wiring: Wiring): string[] {
  const [path] = sheet.pathsOf(field);
  const chosen = asText(sheet.current(field));
  if (path && !piece.own) sheet.put(path, chosen);
  const name = field.name ?? (path ? lastKey(path) : piece.own ? undefined : field.id);
  const ids = field.options.map((option) => {
    const { label, value } = option;
    const id = piece.member("option", "Radio", option, {
      label,
      value,
      name,
      checked: value === chosen || undefined,
      required: field.required,
      disabled: field.disabled,
    });
    if (path && !sheet.own(option)) wiring.set(id, "change", path, value);
    return id;
  });
  return group(field, piece, ids);
}

/** Each box has its own flag in the data: at the top, or under the list's path where it has one. */
function checklist(field: NodeOf<"checklist">, piece: Piece, sheet: Sheet, wiring: Wiring): string[] {
  const paths = sheet.pathsOf(field);
  const chosen = [sheet.current(field)].flat();
  const shared = isBinding(field.value) || field.name ? paths[0] : undefined;
  if (shared) sheet.put(shared, {});
  const ids = field.options.map(({ label, value }, at) => {
    const path = shared ? shared + pathTo(value) : (paths[at] ?? sheet.newPath(label));
    const id = piece.part("option", "CheckBox", {
      label,
      name: path.slice(1),
      checked: sheet.put(path, chosen.includes(value)),
      disabled: field.disabled,
    });
    wiring.on(id, "change", "update-model", { path, value: { from: "event-target", key: "checked" } });
    return id;
  });
  return group(field, piece, ids);
}

function controlOf(
  field: Exclude<Field, NodeOf<"radio" | "checklist">>,
  sheet: Sheet,
): [type: string, shape: (now: unknown) => unknown, properties: Json, look?: Json] {
  switch (field.kind) {
    case "checkbox":
    case "switch":
      return [field.kind === "switch" ? "Switch" : "CheckBox", (now) => now === true, {}];
    case "slider":
      return ["Slider", (now) => Number(now ?? field.min ?? 0), { min: field.min, max: field.max, step: field.step }];
    case "rating":
      return ["Rating", (now) => Number(now ?? 0), { max: field.max }];
    case "select": {
      const options = field.options.map((option) => ({
        ...sheet.own(option)?.props,
        label: sheet.surface.resolve(option.label),
        value: option.value,
      }));
      return [
        "Select",
        asText,
        { options: sheet.own(field) && options.length === 0 ? undefined : options, placeholder: field.placeholder },
      ];
    }
    case "textarea":
      return [
        "Textarea",
        asText,
        { placeholder: field.placeholder, rows: field.rows },
        {
          rows: field.rows ?? 3,
          readonly: field.readonly,
          // The kit does not act on `rows`.
          style: (field.rows ?? 0) > 3 ? `--textarea-min-height: ${field.rows}lh` : undefined,
        },
      ];
    default: {
      const {
        type = "text",
        placeholder,
        min,
        max,
        minLength: minlength,
        maxLength: maxlength,
        pattern,
        readonly,
      } = field;
      const shape = type === "color" ? (now: unknown) => asText(now) || "#2563eb" : asText;
      const fits = (bound: unknown) => typeof bound === (type === "date" ? "string" : "number");
      const bounds = { min: fits(min) ? min : undefined, max: fits(max) ? max : undefined };
      const rules = { ...bounds, step: field.step, minlength, maxlength, pattern, placeholder };
      const kept: Json = type === "date" ? { ...bounds, placeholder } : type in OWN_TYPES ? {} : rules;
      for (const [name, value] of Object.entries({ ...rules, min, max }))
        if (value !== kept[name])
          sheet.losses.addProperty(name, field, `Adia's ${type} field has no place for "${name}".`);
      if (type in OWN_TYPES) return [OWN_TYPES[type] as string, shape, kept];
      const look = {
        type: type === "datetime" ? "datetime-local" : type === "text" ? undefined : type,
        prefix: iconFor(field.icon, field, sheet.losses),
        readonly,
      };
      return ["Input", shape, kept, look];
    }
  }
}

/** A field whose value is read from the data and written back to it. */
export function writeField(field: Field, sheet: Sheet, wiring: Wiring): string[] {
  const piece = sheet.piece(field);
  if (field.kind === "radio") return radios(field, piece, sheet, wiring);
  if (field.kind === "checklist") return checklist(field, piece, sheet, wiring);
  const [type, shape, properties, look] = controlOf(field, sheet);
  const key = type === "CheckBox" || type === "Switch" ? "checked" : "value";
  const [path] = sheet.pathsOf(field);
  const { label, hint, error, required, disabled } = field;
  const canRequire = type !== "Rating" && type !== "OtpInput";
  const control = {
    ...properties,
    [key]: sheet.valueOf(field, shape),
    disabled,
    required: canRequire ? required : undefined,
  };
  const named = { name: field.name ?? path?.slice(1), ...look };
  const isWrapped = piece.own
    ? !!piece.own.parts?.control
    : key === "value" && type !== "Slider"
      ? !!(label || hint || error)
      : !!error && type !== "Slider";
  const inner = isWrapped
    ? piece.part("control", type, { ...control, label: key === "checked" && !piece.own ? label : undefined }, named)
    : piece.whole(type, { label, hint, error, ...control }, named);
  if (path && !piece.own) wiring.on(inner, "change", "update-model", { path, value: { from: "event-target", key } });
  if (!piece.own && !label)
    sheet.surface.get(inner)["aria-label"] = field.aria ?? properties.placeholder ?? field.name ?? field.kind;
  if (!isWrapped) return [inner];
  return [
    piece.whole("Field", {
      label: key === "checked" && !piece.own ? undefined : label,
      hint,
      error,
      required,
      children: [inner],
    }),
  ];
}
