// The nodes that hold no others.
import { safeUrl } from "@core/html";
import type { Box, Entry, Field, Node, NodeOf, Size } from "@core/screen";
import { chartProps, navProps, progressProps, statProps } from "../code/displays.ts";
import { extrasOf } from "../code/extras.ts";
import { type Element, h, type Props } from "../code/jsx.ts";
import { nameOf, spokenName, stretchesOf } from "../code/labels.ts";
import { AVATAR_SIZES, ICON_SIZES, isLine, TITLE_SIZES } from "../code/measure.ts";
import { camelName } from "../code/names.ts";
import { said } from "../code/tidy.ts";
import { classes, type Site, step } from "./classes.ts";
import { type Drawing, iconElement, iconValue, linkProps, mutedIn, wordsFor } from "./drawing.ts";

export type Leaf = Exclude<Node, Box | Field | NodeOf<"slot" | "foreign" | "menu" | "toast">>;

const VARIANTS = {
  primary: undefined,
  secondary: "secondary",
  outline: "outline",
  ghost: "ghost",
  danger: "destructive",
};
const LINK = "underline underline-offset-4";
const textSize = (size?: Size) => size && size !== "md" && `text-${size}`;
const ALIGN = { start: undefined, center: "text-center", end: "text-right" };

function buttonLook({ variant, size, label, icon }: NodeOf<"button">): Props {
  const scale = size === "xs" || size === "sm" ? "sm" : size && size !== "md" ? "lg" : undefined;
  return {
    variant: VARIANTS[variant ?? "outline"],
    size: icon && !said(label) ? (scale ? `icon-${scale}` : "icon") : scale,
  };
}

function button(node: NodeOf<"button">, className: string | undefined, site: Site, drawing: Drawing): Element {
  const label = said(node.label);
  const form = drawing.wiring.formOf(node);
  const sends = form?.buttons[0]?.id === node.id;
  const props = {
    type: sends ? "submit" : site.inForm && "button",
    ...buttonLook(site.isOnPrimary && node.variant === "primary" ? { ...node, variant: "secondary" } : node),
    "aria-label": spokenName(node),
    disabled: node.disabled,
    className: classes(
      className,
      (label?.length ?? 0) * 7.5 + 32 > site.room && "h-auto min-h-9 max-w-full shrink whitespace-normal",
      site.isTinted && (node.variant ?? "outline") === "outline" && "text-foreground",
      extrasOf(node).rounded && "rounded-full",
    ),
    onClick: sends ? undefined : drawing.wiring.handler(node),
  };
  return h("Button", props, iconElement(node.icon, node, drawing), label).noting({
    key: "label",
    noun: "button",
    standsAlone: !!node.actions,
  });
}

function table(node: NodeOf<"table">, className: string | undefined, site: Site, drawing: Drawing): Element {
  const cellSite = { ...site, parent: { id: "", kind: "row" as const, children: [] }, room: 1000 };
  const keys = node.columns.map(({ key, label }) => camelName(key ?? label, "column"));
  const rows = node.rows.map((row) =>
    h(
      "TableRow",
      { className: node.striped && "even:bg-muted/50" },
      row.map((cell, at) => {
        const only =
          Array.isArray(cell) && cell.length === 1 && cell[0]?.kind === "text" && !cell[0].links && !cell[0].actions
            ? said(cell[0].text)
            : undefined;
        const parts = Array.isArray(cell) && !only ? drawing.all(cell, cellSite) : [only ?? String(cell)];
        const isLong = typeof cell === "string" && (cell.length > 60 || cell.includes("\n"));
        const content = parts.length > 1 ? h("div", { className: "flex items-center gap-2" }, parts) : parts;
        return h("TableCell", { className: isLong && "min-w-48 whitespace-pre-line" }, content).noting({
          isCell: true,
          key: keys[at] ?? "cell",
        });
      }),
    ).noting({ noun: "row" }),
  );
  const heads = node.columns.map(({ label }) => h("TableHead", {}, label).noting({ standsAlone: true }));
  // With a tab stop, a keyboard can scroll it.
  const element = h(
    "Table",
    { "aria-label": said(node.aria), tabIndex: 0 },
    heads.length > 0 && h("TableHeader", {}, h("TableRow", {}, heads)),
    h("TableBody", {}, rows).noting({ isList: true }),
  );
  return className ? h("div", { className }, element) : element;
}

function list(entries: Entry[], node: NodeOf<"list">, className: string | undefined, drawing: Drawing): Element {
  const style = node.style ?? "bullets";
  const hasIcons = entries.some(({ icon }) => icon);
  const look = {
    bullets: "list-disc pl-5",
    numbers: "list-decimal pl-5",
    steps: "list-decimal pl-5",
    plain: "",
    timeline: "border-l-2 pl-4",
  }[style];
  const items = entries.map((entry) => {
    const label = said(entry.label);
    const words = entry.actions
      ? h("Link", { ...linkProps(entry.actions, node, drawing), className: LINK }, label)
      : label;
    return h(
      "li",
      {
        className: classes(entry.icon && !entry.entries && "flex items-center gap-2", entry.current && "font-medium"),
        "aria-current": entry.current && "step",
      },
      iconElement(entry.icon, node, drawing, { className: entry.entries ? "mr-2 inline size-4" : "size-4 shrink-0" }),
      words,
      entry.entries && list(entry.entries, node, "mt-1.5 ml-2", drawing),
    ).noting({ key: "label" });
  });
  const tag = style === "bullets" || style === "plain" ? "ul" : "ol";
  return h(tag, { className: classes("space-y-1.5", !hasIcons && look, className) }, items).noting({ isList: true });
}

function breadcrumb(node: NodeOf<"breadcrumb">, className: string | undefined, drawing: Drawing): Element {
  const steps = node.entries.flatMap(({ label, actions }, at) => {
    const isLast = at === node.entries.length - 1;
    const step =
      isLast && !actions
        ? h("BreadcrumbPage", {}, said(label))
        : h("Link", { ...linkProps(actions, node, drawing), className: "hover:text-foreground" }, said(label));
    return [h("BreadcrumbItem", {}, step), !isLast && h("BreadcrumbSeparator")];
  });
  return h("Breadcrumb", { className }, h("BreadcrumbList", {}, steps));
}

export function leaf(node: Leaf, className: string | undefined, site: Site, drawing: Drawing): Element {
  const styled = (...own: Parameters<typeof classes>) => ({ className: classes(...own, className) });
  switch (node.kind) {
    case "heading": {
      const size = node.size ?? TITLE_SIZES[node.level - 1];
      const look = styled(
        textSize(size),
        "font-semibold",
        /xl$/.test(size ?? "") && "tracking-tight",
        ALIGN[node.textAlign ?? "start"],
      );
      return h(`h${node.level}`, look, said(node.text)).noting({ key: "title" });
    }
    case "text": {
      const text = said(node.text) ?? "";
      if (node.code)
        return h(
          "pre",
          styled("rounded-md bg-muted p-3 text-sm whitespace-pre-wrap text-foreground wrap-anywhere"),
          h("code", {}, text),
        );
      const parts = stretchesOf(text, node.links).map((part) =>
        typeof part === "string"
          ? part
          : h("Link", { ...linkProps(part.actions, node, drawing), className: LINK }, part.text),
      );
      const look = styled(
        textSize(node.size),
        node.bold && "font-semibold",
        node.muted && mutedIn(site),
        ALIGN[node.textAlign ?? "start"],
        text.includes("\n") && "whitespace-pre-line",
      );
      return h("p", look, parts).noting({ key: node.bold ? "title" : node.muted ? "detail" : "text" });
    }
    case "link": {
      const props = {
        ...linkProps(node.actions, node, drawing),
        "aria-label": said(node.label) ? said(node.aria) : nameOf(node),
        ...styled(node.icon && "inline-flex items-center gap-1", "text-sm", LINK),
      };
      return h("Link", props, iconElement(node.icon, node, drawing, { className: "size-4" }), said(node.label)).noting({
        key: "label",
        noun: "link",
      });
    }
    case "button":
      return button(node, className, site, drawing);
    case "icon": {
      const size = extrasOf(node).size ?? ICON_SIZES[node.size ?? "md"];
      const label = !node.actions && said(node.aria);
      const props = {
        role: label && "img",
        "aria-label": label,
        ...styled(`size-${step(size)} shrink-0`, node.muted && mutedIn(site)),
      };
      return iconElement(said(node.icon) ?? "circle", node, drawing, props) as Element;
    }
    case "avatar": {
      const [name, src] = [said(node.label) ?? said(node.aria), said(node.src)];
      const size = extrasOf(node).size ?? AVATAR_SIZES[node.size ?? "md"];
      return h("UserAvatar", {
        name,
        src: src && safeUrl(src),
        ...styled(`size-${step(size)}`, size >= 64 && "text-xl"),
      }).noting({ noun: "avatar" });
    }
    case "image": {
      const [src, alt] = [said(node.src), said(node.alt) ?? said(node.aria)];
      if (src && (safeUrl(src) || src.startsWith("data:image/")))
        return h("img", { src, alt: alt ?? "", ...styled("max-w-full rounded-lg object-cover") }).noting({
          noun: "image",
        });
      return h("Placeholder", { image: true, label: alt, ...styled(!node.height && "aspect-video max-h-80") }).noting({
        noun: "image",
      });
    }
    case "placeholder":
      return h("Placeholder", { label: said(node.label), ...styled(!node.height && "min-h-24") });
    case "badge":
      return h(
        "StatusBadge",
        { tone: node.tone, className },
        iconElement(node.icon, node, drawing),
        said(node.label),
      ).noting({ key: "status", noun: "badge" });
    case "stat":
      return h("Stat", { ...statProps(node), className }).noting({ noun: "stat" });
    case "progress":
      return h("ProgressBar", { ...progressProps(node), className }).noting({ noun: "bar" });
    case "spinner":
      return said(node.label)
        ? h("div", styled("flex items-center gap-2 text-sm"), h("Spinner"), said(node.label))
        : h("Spinner", { className });
    case "alert":
      return h(
        "Notice",
        {
          tone: node.tone,
          title: said(node.label),
          icon: iconValue(node.icon, node, drawing),
          dismissible: node.dismissible,
          className,
        },
        said(node.text),
      );
    case "divider": {
      const label = said(node.label);
      if (label)
        return h(
          "div",
          styled("flex items-center gap-3 text-sm", mutedIn(site)),
          h("hr", { className: "flex-1" }),
          label,
          h("hr", { className: "flex-1" }),
        );
      if (node.vertical)
        return h("hr", {
          "aria-orientation": "vertical",
          ...styled("h-auto min-h-4 self-stretch border-t-0 border-l"),
        });
      return h("hr", styled(site.parent?.align && !isLine(site.parent) && "w-full"));
    }
    case "pagination":
      return h("Pager", { pages: node.pages ?? 5, className });
    case "list":
      return list(node.entries, node, className, drawing);
    case "table":
      return table(node, className, site, drawing);
    case "chart":
      return h(/pie|donut/.test(node.type) ? "ShareChart" : "SeriesChart", {
        ...chartProps(node, site.parent, drawing.losses),
        className,
      });
    case "nav":
      return h("Nav", { ...navProps(node, site.parent, drawing.isLayout, wordsFor(node, drawing)), className });
    case "breadcrumb":
      return breadcrumb(node, className, drawing);
  }
}
