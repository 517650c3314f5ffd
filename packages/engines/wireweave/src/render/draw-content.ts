import { FONT_WEIGHTS, type SIZES, sizePixels, titleLevel } from "../language/measures.ts";
import type { Node } from "../language/tree.ts";
import { clamp, isDimension, isOn, lookUp, numberOf, oneOf, textOf } from "../language/values.ts";
import { length } from "./box-style.ts";
import { drawChart } from "./draw-chart.ts";
import { attributes, type Draw, type Painter, text } from "./painter.ts";

export const BUTTON_STYLES = ["primary", "secondary", "outline", "ghost", "danger"] as const;
const BADGE_VARIANTS = ["primary", "secondary", "success", "warning", "danger", "info"] as const;

/** Each sized element is drawn in ems, so one font size scales it. */
export function fontSize(scale: keyof typeof SIZES, size: unknown): string {
  const value = isDimension(size) ? length(size) : length(sizePixels(scale, size));
  return value ? `font-size:${value};` : "";
}

function typeStyle(node: Node): string {
  const align = oneOf(["left", "center", "right", "justify"], node.align);
  const weight = isOn(node.bold) ? 700 : lookUp(FONT_WEIGHTS, node.weight);
  return fontSize("text", node.size) + (align ? `text-align:${align};` : "") + (weight ? `font-weight:${weight};` : "");
}

export const label = (value: unknown, paint: Painter) =>
  textOf(value) ? paint.part("span", ["label"], text(value)) : "";

export function initials(name: unknown): string {
  const words = textOf(name).split(/\s+/).filter(Boolean);
  const letters =
    words.length === 1 && /^\P{Ll}{2}$/u.test(words[0] ?? "")
      ? words
      : words.slice(0, 2).map((word) => String.fromCodePoint(word.codePointAt(0) ?? 32));
  return letters.join("").toUpperCase();
}

export const contentDrawers = {
  Text: (node, paint) =>
    paint.box("p", node, ["text", isOn(node.muted) && "muted"], text(node.content), { style: typeStyle(node) }),
  Title(node, paint) {
    const level = titleLevel(node);
    return paint.box(`h${level}`, node, ["title"], text(node.content), {
      style: (fontSize("text", node.size) ? "" : fontSize("titleLevel", level)) + typeStyle(node),
    });
  },
  Link: (node, paint) =>
    paint.box(
      "a",
      node,
      ["link"],
      label(node.content, paint) + (isOn(node.external) ? paint.icon("external-link") : ""),
      { style: typeStyle(node) },
    ),
  Button(node, paint) {
    const styles = BUTTON_STYLES.map((style) => isOn(node[style]) && `button-${style}`);
    const isIconOnly = !textOf(node.content) && node.icon !== undefined;
    const icon = paint.icon(isOn(node.loading) ? "loader-circle" : node.icon);
    // A bare number is the button's height.
    const size = typeof node.size === "number" ? node.size / 2.5 : node.size;
    return paint.box(
      "button",
      node,
      ["button", ...styles, isIconOnly && "button-icon"],
      icon + label(node.content, paint),
      {
        type: "button",
        "data-submit": node.buttonType === "submit",
        style: fontSize("button", size),
        disabled: isOn(node.disabled),
        "aria-label": isIconOnly && textOf(node.label ?? node.icon),
      },
    );
  },
  Image(node, paint) {
    const source = textOf(node.src);
    const isLoaded =
      /^data:image\/(png|jpeg|gif|webp);/.test(source) || (paint.options.loadImages && /^https?:\/\//i.test(source));
    if (isLoaded)
      return paint.box("div", node, ["image"], `<img${attributes({ src: source })} alt="${text(node.alt)}">`);
    const caption = textOf(node.alt) || (source.startsWith("data:") ? "" : source);
    return paint.box("div", node, ["image", "hatched"], paint.icon("image") + label(caption, paint), {
      role: "img",
      "aria-label": caption,
      "data-src": !/^\s*(data|javascript):/i.test(source) && source !== caption && source,
    });
  },
  Placeholder: (node, paint) =>
    drawChart(node, paint) ??
    paint.box("div", node, ["placeholder", "hatched"], label(node.label, paint) + paint.children(node)),
  Avatar: (node, paint) =>
    paint.box(
      "span",
      node,
      ["avatar"],
      textOf(node.name).trim() ? `<b>${text(initials(node.name))}</b>` : paint.icon("user"),
      { style: fontSize("avatar", node.size), title: textOf(node.name) },
    ),
  Badge(node, paint) {
    const variant = oneOf(BADGE_VARIANTS, node.variant);
    const inner = paint.icon(node.icon) + label(node.content, paint);
    return paint.box(
      "span",
      node,
      ["badge", variant && `badge-${variant}`, isOn(node.pill) && "badge-pill", !inner && "badge-dot"],
      inner,
      { style: fontSize("badge", node.size) },
    );
  },
  Icon: (node, paint) =>
    paint.box("span", node, ["icon", isOn(node.muted) && "muted"], paint.icon(textOf(node.name)), {
      style: fontSize("icon", node.size),
      role: "img",
      "aria-label": textOf(node.name),
    }),
  Spinner: (node, paint) =>
    paint.box(
      "span",
      node,
      ["spinner"],
      paint.part("span", ["icon"], paint.icon("loader-circle"), {
        style: fontSize("spinner", node.size) || "font-size:24px",
      }) + label(node.label, paint),
      { role: "status" },
    ),
  Progress(node, paint) {
    const percent = progressPercent(node);
    const isKnown = !isOn(node.indeterminate);
    const head = paint.part(
      "div",
      ["field-head"],
      paint.part("span", ["label"], text(node.label)) + (isKnown ? `<span>${percent}%</span>` : ""),
    );
    const track = paint.part(
      "div",
      ["track"],
      `<i style="${isKnown ? `width:${percent}%` : "width:30%;margin-left:35%"}"></i>`,
    );
    return paint.box("div", node, ["progress"], head + track, {
      "aria-label": textOf(node.label) || "Progress",
      role: "progressbar",
      "aria-valuenow": isKnown && percent,
    });
  },
} satisfies Record<string, Draw>;

export function progressPercent(node: Node): number {
  const max = numberOf(node.max) ?? 100;
  const value = isDimension(node.value) ? node.value.value : (numberOf(node.value) ?? 0);
  return max > 0 ? Math.round(clamp((value / max) * 100, 0, 100)) : 0;
}
