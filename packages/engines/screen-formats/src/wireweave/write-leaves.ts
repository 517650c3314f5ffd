import {
  type Action,
  allNodes,
  type Box,
  type Cell,
  camel,
  type Entry,
  type Field,
  has,
  isField,
  type Json,
  type Node,
  type NodeOf,
  type Words,
  wordsOf,
} from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import type { Line } from "./print.ts";

/** What writes the things that a leaf holds. */
interface Writer {
  losses: Losses;
  all(nodes: Node[]): Line[];
  actions(actions: Action[] | undefined, at: Node): Json;
  entries(entries: Entry[], at: Node): Line[];
}

export const text = (words: Words | number | undefined) => String(words ?? "");
const optional = (words: unknown) => (words === undefined || words === "" ? undefined : String(words));
const ALIGNS = { start: "left", center: "center", end: "right" };
const status = (tone?: string) => (tone === "primary" ? "info" : tone);
const note = (words: Words | undefined): Line[] =>
  words ? [{ word: "text", text: text(words), attributes: { size: "sm", muted: true } }] : [];

function cellOf(cell: Cell, { losses }: Writer): string | number {
  if (!Array.isArray(cell)) return cell;
  const marks = allNodes(cell).map((node) => {
    if (node.kind === "avatar") return "[avatar]";
    if (node.kind === "icon") return `[icon:${text(node.icon)}]`;
    if (node.kind === "badge") return `[badge${node.tone ? `:${node.tone}` : ""}] ${text(node.label)}`;
    if (node.kind !== "text" && !("children" in node))
      losses.add("stand-in", node, `A ${node.kind} in a table's cell is shown as its words.`);
    if (node.kind === "button" && !node.label && node.icon) return `[icon:${node.icon}]`;
    return node.kind === "progress" && typeof node.value === "number" ? `${node.value}%` : wordsOf(node).join(" ");
  });
  // A badge runs up to the next mark.
  const swallows = (mark: string, next = "[") => mark.startsWith("[badge") && !next.startsWith("[");
  return marks
    .filter(Boolean)
    .map((mark, at, all) => (swallows(mark, all[at + 1]) ? `${mark}[/badge]` : mark))
    .join(" ");
}

function choices(node: NodeOf<"radio" | "checklist">, attributes: Json): Line[] {
  const name = node.name ?? (camel(text(node.label)) || node.id);
  const word = node.kind === "radio" ? "radio" : "checkbox";
  const { hint, error, required, disabled } = attributes;
  const lines = node.options.map(
    ({ label, value }, at): Line => ({
      word,
      text: text(label),
      attributes: {
        ...(word === "radio" && {
          name,
          value: value === label ? undefined : value,
          required: at === 0 ? required : undefined,
        }),
        checked: [node.value].flat().includes(value) || undefined,
        disabled,
        ...(at === node.options.length - 1 && { hint, error }),
      },
    }),
  );
  return node.label
    ? [{ word: "stack", block: [{ word: "text", text: text(node.label), attributes: { bold: true } }, ...lines] }]
    : lines;
}

function fieldLines(node: Field, { losses }: Writer): Line[] {
  const { name, required, disabled } = node;
  const notes = {
    name,
    required: required || undefined,
    disabled: disabled || undefined,
    hint: optional(node.hint),
    error: optional(node.error),
  };
  const line = (word: string, attributes: Json, array?: unknown[]): Line[] => [
    { word, text: optional(node.label), array, attributes: { ...attributes, ...notes } },
  ];
  const typed = {
    placeholder: optional("placeholder" in node ? node.placeholder : undefined),
    value: optional(node.value),
  };
  const rules = has(node, "typed") && { minLength: node.minLength, maxLength: node.maxLength, pattern: node.pattern };
  switch (node.kind) {
    case "input": {
      const isKnown = !["datetime", "color", "file", "code"].includes(node.type ?? "");
      if (!isKnown) losses.add("stand-in", node, `A ${node.type} field is drawn as a plainer one.`);
      const inputType = isKnown ? node.type : node.type === "datetime" ? "date" : undefined;
      return line("input", {
        inputType,
        icon: node.icon ?? (node.type === "file" ? "upload" : undefined),
        ...typed,
        readonly: node.readonly,
        min: node.min,
        max: node.max,
        step: node.step,
        ...rules,
      });
    }
    case "textarea":
      return line("textarea", { rows: node.rows, ...typed, ...rules });
    case "select": {
      const values = node.options.some(({ label, value }) => label !== value)
        ? node.options.map(({ value }) => value)
        : undefined;
      return line(
        "select",
        { values, ...typed },
        node.options.map(({ label }) => text(label)),
      );
    }
    case "checkbox":
    case "switch":
      return line(node.kind, { checked: node.value === true || undefined });
    case "slider":
      return line("slider", { min: node.min, max: node.max, step: node.step, value: node.value });
    case "rating":
      losses.add("stand-in", node, "A rating is drawn as a slider.");
      return line("slider", { max: node.max ?? 5, value: node.value });
    default:
      return choices(node, notes);
  }
}

/** A paragraph cannot hold a link, so its pieces stand in a row that wraps. */
function linkedText(node: NodeOf<"text">, attributes: Json, writer: Writer): Line[] {
  const block: Line[] = [];
  let rest = text(node.text);
  for (const link of node.links ?? []) {
    const at = rest.indexOf(link.text);
    if (at < 0) continue;
    if (rest.slice(0, at).trim()) block.push({ word: "text", text: rest.slice(0, at).trim(), attributes });
    block.push({ word: "link", text: link.text, attributes: writer.actions(link.actions, node) });
    rest = rest.slice(at + link.text.length);
  }
  if (rest.trim()) block.push({ word: "text", text: rest.trim(), attributes });
  return [{ word: "row", attributes: { gap: 1, wrap: true }, block }];
}

export function leafLines(node: Exclude<Node, Box | NodeOf<"foreign" | "slot">>, writer: Writer): Line[] {
  if (isField(node)) return fieldLines(node, writer);
  const line = (word: string, words?: Words, attributes?: Json): Line[] => [
    { word, text: words === undefined ? undefined : text(words), attributes },
  ];
  const standsIn = (what: string) => writer.losses.add("stand-in", node, what);
  switch (node.kind) {
    case "heading":
      return line("title", node.text, {
        level: node.level,
        size: node.size,
        align: node.textAlign && ALIGNS[node.textAlign],
      });
    case "text": {
      const attributes = {
        size: node.size,
        muted: node.muted,
        bold: node.bold,
        align: node.textAlign && ALIGNS[node.textAlign],
      };
      if (!node.links?.length) return line("text", node.text, attributes);
      if (text(node.text).length <= 80) return linkedText(node, attributes, writer);
      standsIn("The links inside a long paragraph are plain words.");
      return line("text", node.text, attributes);
    }
    case "link":
      return line("link", node.label);
    case "button":
      return line("button", node.label ?? "", {
        ...(node.variant && { [node.variant]: true }),
        icon: node.icon,
        size: node.size,
        disabled: node.disabled,
      });
    case "image":
      return line("image", optional(node.src), { alt: optional(node.alt) });
    case "icon":
      return line("icon", node.icon, { size: node.size, muted: node.muted });
    case "avatar":
      return line("avatar", node.label, { src: optional(node.src), size: node.size });
    case "badge":
      return line("badge", node.label, { variant: node.tone, icon: node.icon });
    case "stat": {
      const block = [
        ...note(node.label),
        ...line("title", text(node.value), { level: 2 }),
        ...note(node.change),
        ...note(node.hint),
      ];
      return [{ word: "stack", attributes: { gap: 1 }, block }];
    }
    case "progress": {
      const label = optional([node.label, node.caption].filter(Boolean).join(": "));
      return line("progress", undefined, {
        value: node.value,
        label,
        indeterminate: node.value === undefined || undefined,
      });
    }
    case "spinner":
    case "placeholder":
      return line(node.kind, node.label);
    case "alert":
      return line("alert", [node.label, node.text].filter(Boolean).join("\n"), {
        variant: status(node.tone),
        icon: node.icon,
        dismissible: node.dismissible,
      });
    case "toast":
      return line("toast", node.text, { variant: status(node.tone) });
    case "divider":
      return [...line("divider", undefined, { vertical: node.vertical }), ...note(node.label)];
    case "pagination":
      standsIn("Pagination is drawn as a nav of page numbers.");
      return [
        {
          word: "nav",
          array: [
            "Previous",
            ...Array.from({ length: Math.min(node.pages ?? 3, 5) }, (_, at) => String(at + 1)),
            "Next",
          ],
        },
      ];
    case "table": {
      const columns =
        node.columns.length > 0 ? [{ word: "columns", array: node.columns.map(({ label }) => label) }] : [];
      const rows = node.rows.map((row) => ({ word: "row", array: row.map((cell) => cellOf(cell, writer)) }));
      const { striped, search, filters, sortable, pageSize, rowActions } = node;
      const filter = filters?.length === 1 ? filters[0] : filters;
      const actions = rowActions ? [{ word: "actions", block: writer.all(rowActions) }] : [];
      return [
        {
          word: "table",
          attributes: { striped, search, filter, sortable, pageSize },
          block: [...columns, ...rows, ...actions],
        },
      ];
    }
    case "chart": {
      const { type, labels, series } = node;
      const isKnown = !/^(radar|scatter|funnel)$/.test(type);
      if (!isKnown) standsIn(`A ${type} chart is drawn as a bar chart.`);
      const length = Math.max(0, ...series.map(({ values }) => values.length));
      // One flat list, which the original's parser takes too.
      const data = series.flatMap(({ values }) => Array.from({ length }, (_, at) => values[at] ?? 0));
      const names =
        series.length > 1 || series[0]?.name ? series.map(({ name }, at) => name ?? `Series ${at + 1}`) : undefined;
      return line("placeholder", node.label, {
        chart: isKnown ? type : "bar",
        labels: labels.length > 0 ? labels : undefined,
        data: length > 0 ? data : undefined,
        series: names,
      });
    }
    case "breadcrumb":
      return [
        {
          word: "breadcrumb",
          array: node.entries.map(({ label, actions }) =>
            actions ? { label: text(label), ...writer.actions(actions, node) } : text(label),
          ),
        },
      ];
    default: {
      const style = node.kind === "list" ? node.style : undefined;
      if (style === "timeline" || style === "steps") standsIn(`A list of style ${style} is a numbered list.`);
      const attributes =
        node.kind === "nav"
          ? { vertical: node.vertical }
          : {
              ordered: (style && /^(numbers|steps|timeline)$/.test(style)) || undefined,
              none: style === "plain" || undefined,
            };
      const word = node.kind === "menu" ? "dropdown" : node.kind;
      const isPlain =
        node.kind !== "menu" &&
        node.entries.every((entry) =>
          Object.entries(entry).every(([key, value]) => /^(label|foreign)$/.test(key) || !value),
        );
      return [
        isPlain
          ? { word, array: node.entries.map(({ label }) => text(label)), attributes }
          : { word, attributes, block: writer.entries(node.entries, node) },
      ];
    }
  }
}
