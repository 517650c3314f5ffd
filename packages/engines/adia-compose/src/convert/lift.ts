import { asList, type Component } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import type { Item, Kind, Sketch as Screen } from "@core/screen/sketch";
import type { Draft } from "../draft/index.ts";

const KINDS: Record<string, Kind> = {
  "input-ui": "input",
  "textarea-ui": "textarea",
  "search-ui": "search",
  "select-ui": "select",
  "combobox-ui": "select",
  "segmented-ui": "radio",
  "check-ui": "checkbox",
  "radio-ui": "checkbox",
  "switch-ui": "switch",
  "slider-ui": "slider",
  "range-ui": "slider",
  "rating-ui": "rating",
  "calendar-picker-ui": "date",
  "time-picker-ui": "time",
  "datetime-picker-ui": "datetime",
  "upload-ui": "file",
  "otp-input-ui": "code",
  "button-ui": "button",
  "link-ui": "link",
  "text-ui": "text",
  "stat-ui": "stat",
  "progress-ui": "progress",
  "chart-ui": "chart",
  "table-ui": "table",
  "image-ui": "image",
  "avatar-ui": "avatar",
  "badge-ui": "badge",
  "tag-ui": "badge",
  "alert-ui": "alert",
  "divider-ui": "divider",
  "pagination-ui": "pagination",
  "list-ui": "list",
  "timeline-ui": "timeline",
  "stepper-ui": "steps",
  "card-ui": "section",
  "tab-ui": "section",
  "accordion-item-ui": "section",
  "row-ui": "row",
  "grid-ui": "grid",
  "tabs-ui": "tabs",
  "accordion-ui": "accordion",
  "modal-ui": "dialog",
  "drawer-ui": "dialog",
};
const TYPED: Record<string, Kind> = {
  email: "email",
  password: "password",
  number: "number",
  tel: "phone",
  url: "url",
  search: "search",
  date: "date",
  time: "time",
  "datetime-local": "datetime",
  color: "color",
  obscured: "password",
  longText: "textarea",
};
const WORDS = ["label", "heading", "title", "text", "textContent", "alt", "description", "time", "meta"];

/** The kind of item that a component of either dialect is, where it has one. */
export function kindOf({ component, type, variant }: Component): Kind | undefined {
  const kind = KINDS[tagOf(component) ?? ""];
  if (kind === "text" && /^(h\d|heading|title|display|section)$/.test(String(variant))) return "heading";
  const typed = String(type ?? variant);
  return kind === "input" && Object.hasOwn(TYPED, typed) ? TYPED[typed] : kind;
}

function listIn(draft: Draft, value: unknown): Record<string, string | number>[] {
  const given = draft.resolve(value);
  try {
    return asList(typeof given === "string" ? JSON.parse(given) : given).map((each) =>
      typeof each === "object" && each ? each : { label: each, key: each },
    ) as never;
  } catch {
    return [];
  }
}

/** The data that a control holds in its own properties. */
export function detailsOf(draft: Draft, component: Component): Partial<Item> {
  const { min, max, placeholder, hint, change, href, src, x = "label", y = "value" } = component;
  const value = [draft.resolve(component.checked ?? component.value)].flat()[0];
  const [columns, data, options] = [component.columns, component.data, component.options].map((each) =>
    listIn(draft, each),
  );
  const details = {
    value: typeof value === "object" || value === "" ? undefined : value,
    ...Object.fromEntries(Object.entries({ min, max }).filter(([, each]) => typeof each === "number")),
    ...Object.fromEntries(
      Object.entries({ placeholder, hint, change, url: href ?? src }).filter(([, each]) => typeof each === "string"),
    ),
    required: component.required === true || undefined,
    options: options?.length ? options.map(({ label, value: key }) => String(label ?? key)) : undefined,
    columns: columns?.length ? columns.map(({ label, key }) => String(label ?? key)) : undefined,
    rows: columns?.length ? data?.map((row) => columns.map(({ key }) => row[String(key)] ?? "")) : undefined,
    points:
      !columns?.length && data?.length
        ? data.map((row) => ({ label: String(row[String(x)] ?? ""), value: Number(row[String(y)]) || 0 }))
        : undefined,
  };
  return Object.fromEntries(Object.entries(details).filter(([, each]) => each !== undefined));
}

/** An Adia surface as a screen. A component that has no kind of item keeps its words, as text. */
export function liftScreen(draft: Draft): Screen {
  const seen = new Set<string>();
  const wordsOf = (component: Component) =>
    WORDS.map((key) => draft.resolve(component[key]))
      .filter((each) => each && typeof each !== "object")
      .map(String);
  const asText = (label: string): Item => ({ kind: "text", label });

  function lift(id: string, depth: number): Item[] {
    if (seen.has(id)) return [];
    seen.add(id);
    const component = draft.get(id);
    const kind = kindOf(component);
    const [label, ...notes] = wordsOf(component);
    const inner = draft.childrenOf(id).flatMap((child) => lift(child, depth + Number(!!kind)));
    const [control] = inner;
    if (tagOf(component.component) === "field-ui" && control && !control.label)
      Object.assign(control, { label }, detailsOf(draft, component));
    else if (!kind || depth > 6) return [...wordsOf(component).map(asText), ...inner];
    if (!kind) return inner;

    const item: Item = { kind, label, ...detailsOf(draft, component) };
    if (/^(section|row|grid|tabs|accordion|dialog)$/.test(kind)) {
      const across = Math.min(Number(component.columns) || 2, 6);
      return inner.length > 0 || label
        ? [{ kind, label, items: [...notes.map(asText), ...inner], ...(kind === "grid" && { across }) }]
        : [];
    }
    if (/^(list|timeline|steps|radio|select)$/.test(kind) && inner.length > 0) {
      const isPlain = inner.every((each) => each.kind === "text");
      return isPlain
        ? [{ ...item, options: inner.flatMap((each) => each.label ?? []) }]
        : [...wordsOf(component).map(asText), ...inner];
    }
    if (/^(text|heading|badge|alert)$/.test(kind) && !label) return inner;
    if (kind === "button")
      Object.assign(item, {
        label: label ?? component["aria-label"] ?? component.icon,
        tone: component.variant === "primary" ? "primary" : undefined,
      });
    return [item, ...notes.map(asText), ...inner];
  }
  const items = lift(draft.root, 0);
  const [only] = items;
  return items.length === 1 && only?.kind === "section" ? { title: only.label, items: only.items ?? [] } : { items };
}
