// What opens over a page: dialogs, drawers, menus, popovers and toasts.
import type { Entry, Node, NodeOf } from "@core/screen";
import { type Child, Code, type Element, h } from "../code/jsx.ts";
import { nameOf } from "../code/labels.ts";
import { upper } from "../code/names.ts";
import { said } from "../code/tidy.ts";
import { openProps } from "../code/wiring.ts";
import { classes, type Site, step } from "./classes.ts";
import { type Drawing, iconElement } from "./drawing.ts";

type Anchored = NodeOf<"menu" | "popover">;
const PANEL = "w-fit max-w-full min-w-48 rounded-md border bg-popover text-popover-foreground shadow-md";

/** The one button, icon or picture under which it opens, if there is one. */
export function anchorOf(node: Node, { wiring }: Drawing): Node | undefined {
  if (node.kind !== "menu" && node.kind !== "popover") return undefined;
  const [only, ...others] = wiring.controlsOf(node);
  return others.length === 0 &&
    only?.actions?.length === 1 &&
    only.actions[0]?.do !== "close" &&
    /^(button|icon|avatar)$/.test(only.kind)
    ? only
    : undefined;
}

export function dialog(node: NodeOf<"dialog">, body: Child[], drawing: Drawing): Element {
  const [family, label] = [node.side ? "Sheet" : "Dialog", said(node.label)];
  const title = h(`${family}Title`, { className: label ? "pr-6" : "sr-only" }, label ?? nameOf(node));
  const width =
    typeof node.width === "number" &&
    node.width >= 280 &&
    !/top|bottom/.test(node.side ?? "") &&
    `sm:max-w-${step(Math.min(node.width, 608))}`;
  const className = classes(node.side ? "max-h-svh p-4" : "flex max-h-[90svh] flex-col", "overflow-y-auto", width);
  // Radix warns of a dialog with no description unless it is told that there is none.
  const content = h(
    `${family}Content`,
    { side: node.side, "aria-describedby": new Code("undefined"), className },
    title,
    body,
  );
  return h(family, openProps(drawing.wiring.stateOf(node)), content).noting({ standsAlone: true, topic: label });
}

export function toast(node: NodeOf<"toast">, drawing: Drawing): Element {
  const state = drawing.wiring.stateOf(node);
  return h("Toast", { onClose: new Code(`() => set${upper(state)}(false)`, true) }, said(node.text)).noting({
    when: state,
  });
}

function menuItems(entries: Entry[], node: Node, drawing: Drawing): Element[] {
  return entries.flatMap((entry) => {
    const rule = entry.divided ? [h("DropdownMenuSeparator")] : [];
    if (entry.entries)
      return [
        ...rule,
        h(
          "DropdownMenuGroup",
          {},
          h("DropdownMenuLabel", {}, said(entry.label)),
          menuItems(entry.entries, node, drawing),
        ),
      ];
    const props = {
      variant: entry.danger && "destructive",
      disabled: entry.disabled,
      onClick: drawing.wiring.handler(node, entry.actions ?? []),
    };
    return [
      ...rule,
      h("DropdownMenuItem", props, iconElement(entry.icon, node, drawing), said(entry.label)).noting({
        key: "label",
        standsAlone: true,
      }),
    ];
  });
}

/** A menu or a popover under `trigger`. */
export function anchored(node: Anchored, trigger: Element, body: Child[], drawing: Drawing): Element {
  const family = node.kind === "menu" ? "DropdownMenu" : "Popover";
  const opener = drawing.isBaseUi
    ? h(`${family}Trigger`, { render: trigger.with({}, []) }, trigger.children)
    : h(`${family}Trigger`, { asChild: true }, trigger);
  const content =
    node.kind === "menu"
      ? h("DropdownMenuContent", { align: "end" }, menuItems(node.entries, node, drawing))
      : h("PopoverContent", { "aria-label": nameOf(node), className: "flex flex-col gap-2" }, body);
  return h(family, {}, opener, content).noting({ standsAlone: true });
}

/** One that has no button of its own shows in its place. */
export function panel(
  node: Anchored,
  body: Child[],
  className: string | undefined,
  site: Site,
  drawing: Drawing,
): Element {
  if (node.kind === "popover")
    return h("div", { className: classes("flex flex-col gap-2 p-4", PANEL, className) }, body);
  const items = (entries: Entry[]): Element[] =>
    entries.flatMap((entry) => {
      const rule = entry.divided ? [h("hr", { className: "my-1" })] : [];
      if (entry.entries)
        return [
          ...rule,
          h("p", { className: "px-3 py-1.5 text-sm font-medium" }, said(entry.label)),
          ...items(entry.entries),
        ];
      const look = classes("justify-start", entry.danger && "text-destructive");
      const props = {
        type: site.inForm && "button",
        role: "menuitem",
        variant: "ghost",
        size: "sm",
        disabled: entry.disabled,
        className: look,
        onClick: drawing.wiring.handler(node, entry.actions ?? []),
      };
      return [
        ...rule,
        h("Button", props, iconElement(entry.icon, node, drawing), said(entry.label)).noting({ key: "label" }),
      ];
    });
  return h(
    "div",
    {
      role: node.entries.length > 0 && "menu",
      "aria-label": said(node.aria),
      className: classes("flex flex-col p-1", PANEL, className),
    },
    items(node.entries),
  );
}
