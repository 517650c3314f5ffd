import temml from "temml";
import { formatValue } from "../evaluate/format.ts";
import type { CellFormat } from "../vocabulary/appearance.ts";
import type { Binding, Text } from "../vocabulary/bindings.ts";
import { icon } from "./icon.ts";
import { renderOfflineMarkdown } from "./markdown.ts";
import { allowedUrl, clamp, el, Markup } from "./markup.ts";
import { firstOf, type Painters, type Scene, standIn } from "./scene.ts";

function amount(binding: Binding, format: CellFormat | undefined, scene: Scene) {
  const value = scene.values.one(binding);
  return value === undefined ? standIn(binding, scene) : formatValue(value, format);
}

const small = (text: Text | undefined, { values }: Scene) => text !== undefined && el("small", {}, values.text(text));
const dismiss = () =>
  el("button.dismiss", { type: "button", "aria-label": "Dismiss", "data-dismiss": true }, icon("x"));

type DisplayKind =
  | "Heading"
  | "Markdown"
  | "Metric"
  | "Badge"
  | "Sparkline"
  | "Callout"
  | "Progress"
  | "Skeleton"
  | "Icon"
  | "LabelValueRow"
  | "Fact"
  | "Link"
  | "Image"
  | "List"
  | "Toast"
  | "CodeBlock"
  | "Math";

export const displayPainters: Painters<DisplayKind> = {
  Heading: ({ level, text, variant }, { values }) => el(`h${clamp(level, 1, 6)}.${variant}`, {}, values.text(text)),
  Markdown: ({ text }, { values }) => el("div.prose", {}, new Markup(renderOfflineMarkdown(values.text(text)))),
  Metric(kind, scene) {
    const change = scene.values.one(kind.trend);
    const arrow = typeof change === "number" && change !== 0 && (change > 0 ? "▲ " : "▼ ");
    const trend = kind.trend && el("span.trend", {}, arrow, amount(kind.trend, kind.trendFormat, scene));
    return el(
      `div.metric.${kind.weight ?? "Standard"}.${kind.emphasis ?? "Normal"}`,
      { "data-tone": kind.tone },
      el("div.label", {}, icon(kind.icon), scene.values.text(kind.label)),
      el("div.figure", {}, amount(kind.value, kind.format, scene)),
      el("div.label", {}, trend, small(kind.subtext, scene)),
    );
  },
  Badge: ({ label, variant }, { values }) => el("span.badge", { "data-tone": variant }, values.text(label)),
  Sparkline({ source }, scene) {
    const series = scene.values.list(source)?.map(Number).filter(Number.isFinite);
    if (!series) return standIn(source, scene);
    const shown = firstOf(series, 2000, "points", scene);
    const [low, high] = [Math.min(...shown), Math.max(...shown)];
    const points = shown.map(
      (value, at) =>
        `${((at / (shown.length - 1 || 1)) * 156 + 2).toFixed(1)},${(34 - ((value - low) / (high - low || 1)) * 32).toFixed(1)}`,
    );
    return el(
      "svg.sparkline",
      { viewBox: "0 0 160 36", role: "img", "aria-label": "Trend" },
      el("polyline", { points: points.join(" ") }),
    );
  },
  Callout: ({ heading, body, tone, icon: name, dismissable }, { values }) =>
    el(
      "div.callout",
      { "data-tone": tone, role: "note" },
      icon(name),
      el("div", {}, heading !== undefined && el("b", {}, values.text(heading)), el("p", {}, values.text(body))),
      dismissable && dismiss(),
    ),
  Progress({ fraction, label, caveat, tone, indeterminate }, scene) {
    const value = scene.values.one(fraction);
    const percent = indeterminate || value === undefined ? undefined : Math.round(clamp(Number(value), 0, 1) * 100);
    return el(
      "div.progress",
      { "data-tone": tone },
      el(
        "div.pair",
        {},
        el("span", {}, scene.values.text(label)),
        !indeterminate && (percent === undefined ? standIn(fraction, scene) : `${percent}%`),
      ),
      el(
        "div.track",
        { role: "progressbar", "aria-valuenow": percent },
        el(percent === undefined ? "i.busy" : "i", { style: `width:${percent ?? 100}%` }),
      ),
      small(caveat, scene),
    );
  },
  Skeleton: ({ rows }) =>
    el(
      "div.skeleton",
      { "aria-busy": "true" },
      Array.from({ length: clamp(rows, 0, 100) }, () => el("i")),
    ),
  Icon: ({ icon: name, label, size, tone }) =>
    el(`span.glyph.${size ?? "Medium"}`, { "data-tone": tone, role: label && "img", "aria-label": label }, icon(name)),
  LabelValueRow: ({ label, value, format, help, emphasis }, scene) =>
    el(
      emphasis ? "div.pair.Loud" : "div.pair",
      {},
      el("span", {}, scene.values.text(label), small(help, scene)),
      el("span.number", {}, amount(value, format, scene)),
    ),
  Fact: ({ label, value, help, icon: name, tone, emphasis }, scene) =>
    el(
      emphasis ? "div.fact.Loud" : "div.fact",
      { "data-tone": tone },
      el("div.label", {}, icon(name), scene.values.text(label)),
      el("div.value", {}, scene.values.text(value)),
      small(help, scene),
    ),
  Link({ href, label, download, target }, scene) {
    const address = scene.values.one(href);
    // Following a link must not take the person away from a question.
    const attributes = {
      href: allowedUrl(String(address ?? "about:blank")),
      download,
      target: scene.question ? "_blank" : target,
      rel: "noopener noreferrer",
    };
    return el(
      "a",
      { ...attributes, title: address === undefined && scene.values.standIn(href) },
      scene.values.text(label),
    );
  },
  // No page of ours reaches the network, so a picture is a frame that names it.
  Image({ alt, src, variant }, { values }) {
    const text = values.text(alt);
    const content = variant === "Avatar" ? text.split(/\s+/, 2).map((word) => [...word][0]) : [icon("image"), text];
    return el(
      `div.image.${variant}`,
      { role: "img", "aria-label": text, title: String(values.one(src) ?? values.standIn(src)) },
      content,
    );
  },
  List: ({ items, ordered }, { values }) =>
    el(
      ordered ? "ol" : "ul",
      {},
      items.map((item) => el("li", {}, values.text(item))),
    ),
  Toast({ message, open, tone, dismissable = true }, { values }, { id }) {
    const hidden = values.one(open) !== true;
    if (hidden) values.notes.add(`The Toast "${id}" is closed, so it is not in the picture.`);
    return el(
      "div.callout.toast",
      { "data-tone": tone, role: "status", hidden },
      el("div", {}, values.text(message)),
      dismissable && dismiss(),
    );
  },
  CodeBlock({ code, language, copyable, lineNumbers, highlightLines }) {
    const marked = new Set(highlightLines);
    const lines = code
      .split(/\r?\n/)
      .map((line, at) =>
        el(marked.has(at + 1) ? "span.marked" : "span", { "data-line": lineNumbers && at + 1 }, `${line}\n`),
      );
    return el(
      "div.code",
      {},
      el("div.pair", {}, language, copyable && el("button", { type: "button", "data-copy": true }, "Copy")),
      el("pre", {}, el("code", {}, lines)),
    );
  },
  Math: ({ source, display }) =>
    el(
      "div.math",
      {},
      new Markup(temml.renderToString(source, { displayMode: display === "Block", throwOnError: false })),
    ),
};
