// The nodes that hold no others.
import { safeUrl } from "@core/html";
import type { Box, Entry, Field, Node, NodeOf, Size } from "@core/screen";
import { codeOf } from "../jsx/code.ts";
import {
  buttonOf,
  chartProps,
  itemsOf,
  navProps,
  progressProps,
  spokenOf,
  statProps,
  tableProps,
  toneOf,
} from "../jsx/displays.ts";
import { Code, Data, type Element, h, type Props } from "../jsx/tree.ts";
import { extrasOf } from "../plan/extras.ts";
import { stretchesOf } from "../plan/labels.ts";
import { AVATAR_SIZES, ICON_SIZES, isLine, TITLE_SIZES } from "../plan/measure.ts";
import { notesOf, plain } from "../plan/notes.ts";
import { classes, step } from "./classes.ts";
import { mutedIn, type WebDrawing } from "./drawing.ts";

export type Leaf = Exclude<Node, Box | Field | NodeOf<"slot" | "foreign">>;
/** `styled` gives the `className` for the node's place, with these classes too. */
type Draw<Each> = (node: Each, drawing: WebDrawing, styled: (...own: Parameters<typeof classes>) => Props) => Element;

const VARIANTS = {
  primary: undefined,
  secondary: "secondary",
  outline: "outline",
  ghost: "ghost",
  danger: "destructive",
};
const LINK = "underline underline-offset-4";
const ALIGN = { start: undefined, center: "text-center", end: "text-right" };
const LISTS = {
  bullets: "list-disc pl-5",
  numbers: "list-decimal pl-5",
  steps: "list-decimal pl-5",
  plain: "",
  timeline: "border-l-2 pl-4",
};
const textSize = (size?: Size) => size && size !== "md" && `text-${size}`;

const button: Draw<NodeOf<"button">> = (node, { view, site, iconElement }, styled) => {
  const { size, icon } = node;
  const variant = site.isOnPrimary && node.variant === "primary" ? "secondary" : (node.variant ?? "outline");
  const scale = size === "xs" || size === "sm" ? "sm" : size && size !== "md" ? "lg" : undefined;
  const isSquare = !!icon && !plain(node.label);
  const [tag, { "aria-label": name, disabled, ...handlers }] = buttonOf(node, view);
  const look = styled(
    isSquare && scale && (scale === "sm" ? "size-8" : "size-10"),
    (plain(node.label)?.length ?? 0) * 7.5 + 32 > site.room && "h-auto min-h-9 max-w-full shrink whitespace-normal",
    site.isTinted && variant === "outline" && "text-foreground",
    extrasOf(node).rounded && "rounded-full",
  );
  const props = {
    type: tag === "Button" && site.inForm && "button",
    variant: VARIANTS[variant],
    size: isSquare ? "icon" : scale,
  };
  return h(
    tag,
    { ...props, "aria-label": name, disabled, ...look, ...handlers },
    iconElement(icon),
    view.words(node, "label"),
  ).noting({ key: "label" });
};

function list(entries: Entry[], node: NodeOf<"list">, className: string | undefined, drawing: WebDrawing): Element {
  const { view, iconElement } = drawing;
  const style = node.style ?? "bullets";
  const item = (entry: Entry, label = view.words(entry, "label")) =>
    h(
      "li",
      {
        className: classes(entry.icon && !entry.entries && "flex items-center gap-2", entry.current && "font-medium"),
        "aria-current": entry.current && "step",
      },
      iconElement(entry.icon, { className: entry.entries ? "mr-2 inline size-4" : "size-4 shrink-0" }),
      entry.actions ? h("Link", { ...view.destination(entry), className: LINK }, label) : label,
      entry.entries && list(entry.entries, node, "mt-1.5 ml-2", drawing),
    ).noting({ key: "label", when: notesOf(entry).shownIf?.map(codeOf).join(" && ") });
  const bound = notesOf(node).list;
  const items = bound
    ? view.repeated(node, [item({ label: "", icon: entries[0]?.icon }, new Code(`textOf(${bound.item})`, true))])
    : entries.map((entry) => item(entry));
  const look = classes("space-y-1.5", !entries.some(({ icon }) => icon) && LISTS[style], className);
  return h(style === "bullets" || style === "plain" ? "ul" : "ol", { className: look }, items);
}

/** The one table of how each kind is drawn. A project's own component takes the place of an entry's element. */
export const LEAVES: { [Each in Leaf as Each["kind"]]: Draw<Each> } = {
  heading(node, { view }, styled) {
    const size = node.size ?? TITLE_SIZES[node.level - 1];
    const look = styled(
      textSize(size),
      "font-semibold",
      size?.endsWith("xl") && "tracking-tight",
      ALIGN[node.textAlign ?? "start"],
    );
    return h(`h${node.level}`, look, view.words(node, "text")).noting({ key: "title" });
  },
  text(node, { view, site }, styled) {
    const words = view.words(node, "text");
    if (node.code)
      return h(
        "pre",
        styled("rounded-md bg-muted p-3 text-sm whitespace-pre-wrap text-foreground [overflow-wrap:anywhere]"),
        h("code", {}, words),
      );
    const parts =
      typeof words !== "string"
        ? [words]
        : stretchesOf(words, node.links).map((part) =>
            typeof part === "string" ? part : h("Link", { ...view.destination(part), className: LINK }, part.text),
          );
    const look = styled(
      textSize(node.size),
      node.bold && "font-semibold",
      node.muted && mutedIn(site),
      ALIGN[node.textAlign ?? "start"],
      plain(node.text)?.includes("\n") && "whitespace-pre-line",
    );
    return h("p", look, parts).noting({ key: node.bold ? "title" : node.muted ? "detail" : "text" });
  },
  link(node, { view, iconElement }, styled) {
    const props = {
      ...view.destination(node),
      "aria-label": plain(node.label) ? view.words(node, "aria") : spokenOf(node, view),
      ...styled(node.icon && "inline-flex items-center gap-1", "text-sm", LINK),
    };
    return h("Link", props, iconElement(node.icon, { className: "size-4" }), view.words(node, "label")).noting({
      key: "label",
    });
  },
  button,
  icon(node, { view, site, iconElement }, styled) {
    const size = extrasOf(node).size ?? ICON_SIZES[node.size ?? "md"];
    const label = !node.actions && view.words(node, "aria");
    const props = {
      role: label && "img",
      "aria-label": label,
      ...styled(`size-${step(size)} shrink-0`, node.muted && mutedIn(site)),
    };
    return iconElement(plain(node.icon) ?? "circle", props) as Element;
  },
  avatar(node, { view }, styled) {
    const src = view.words(node, "src");
    const size = extrasOf(node).size ?? AVATAR_SIZES[node.size ?? "md"];
    const name = view.words(node, "label");
    return h("UserAvatar", {
      name,
      src: typeof src === "string" ? safeUrl(src) : src,
      ...styled(`size-${step(size)}`, size >= 64 && "text-xl"),
    });
  },
  image(node, { view }, styled) {
    const [given, alt] = [view.words(node, "src"), view.words(node, "alt")];
    const src = typeof given !== "string" || given.startsWith("data:image/") ? given : safeUrl(given);
    return h("Picture", { src, alt, ...styled(!node.height && !plain(node.src) && "aspect-video max-h-80") });
  },
  placeholder: (node, { view }, styled) =>
    h("Placeholder", { label: view.words(node, "label"), ...styled(!node.height && "min-h-24") }),
  badge: (node, { view, iconElement }, styled) =>
    h("StatusBadge", { tone: toneOf(node), ...styled() }, iconElement(node.icon), view.words(node, "label")).noting({
      key: "badge",
    }),
  stat: (node, drawing, styled) => h("Stat", { ...statProps(node, drawing), ...styled() }),
  progress: (node, drawing, styled) => h("ProgressBar", { ...progressProps(node, drawing), ...styled() }),
  spinner: (node, { view }, styled) => h("Spinner", { label: view.words(node, "label"), ...styled() }),
  alert(node, { view, icon }, styled) {
    const props = {
      tone: node.tone,
      title: view.words(node, "label"),
      icon: icon(node.icon),
      dismissible: node.dismissible,
    };
    return h("Notice", { ...props, ...styled() }, view.words(node, "text"));
  },
  toast: (node, { view }) =>
    h(
      "Toast",
      { tone: node.tone, onClose: new Code(`() => ${notesOf(node).name}.close()`, true) },
      view.words(node, "text"),
    ),
  divider(node, { view, site }, styled) {
    const label = view.words(node, "label");
    const line = h("hr", { className: "flex-1" });
    if (label)
      return h(
        "div",
        { role: !!node.aria && "group", ...styled("flex items-center gap-3 text-sm", mutedIn(site)) },
        line,
        label,
        line,
      );
    if (node.vertical)
      return h("hr", { "aria-orientation": "vertical", ...styled("h-auto min-h-4 self-stretch border-t-0 border-l") });
    return h("hr", styled(site.parent?.align && !isLine(site.parent) && "w-full"));
  },
  pagination: (node, { view }, styled) =>
    h("Pager", { pages: node.pages ?? 5, ...styled(), onTurn: view.handler(notesOf(node).steps, "value") }),
  list: (node, drawing, styled) => list(node.entries, node, plain(styled().className), drawing),
  table: (node, drawing, styled) => h("DataTable", { ...styled(), ...tableProps(node, drawing) }),
  chart: (node, drawing, styled) =>
    h(node.type === "pie" || node.type === "donut" ? "ShareChart" : "SeriesChart", {
      type: node.type,
      ...chartProps(node, drawing),
      ...styled(),
    }),
  nav: (node, drawing, styled) => h("Nav", { ...navProps(node, drawing), ...styled() }),
  breadcrumb: (node, drawing, styled) =>
    h("Breadcrumbs", { items: new Data("breadcrumbs", itemsOf(node.entries, drawing)), ...styled() }),
  // One that has no button of its own shows in its place.
  menu: (node, drawing, styled) =>
    h("Nav", {
      "aria-label": drawing.view.words(node, "aria") ?? "Menu",
      variant: "column",
      items: itemsOf(node.entries, drawing),
      ...styled("p-1", PANEL),
    }),
};

export const PANEL = "w-fit max-w-full min-w-48 rounded-md border bg-popover text-popover-foreground shadow-md";

export function leaf(node: Leaf, className: string | undefined, drawing: WebDrawing): Element {
  return (LEAVES[node.kind] as Draw<Leaf>)(node, drawing, (...own) => ({ className: classes(...own, className) }));
}
