import { isOverlay, type Node } from "@core/screen";
import type { Design, DesignedPage } from "./design.ts";
import type { Item } from "./items.ts";

/** What the design says that a click does, where that can be seen. */
export type Goal =
  | { to: "navigate"; page: DesignedPage }
  | { to: "open"; node: Node }
  | { to: "link"; url: string }
  /** `act` is an event, of which a page need only show some sign. */
  | { to: "back" | "close" | "add" | "remove" | "act" };

export function goalOf({ actions = [], reveals, boxes }: Item, here: DesignedPage, design: Design): Goal | undefined {
  if (reveals) return { to: "open", node: reveals };
  const goals = actions.flatMap((action): Goal[] => {
    if (action.do === "navigate") {
      const page = design.pages.find(({ id }) => id === action.page);
      // A wireframe's button has no other word for a link.
      if (!page && /[./#?]/.test(action.page))
        return leadsNowhere(action.page) ? [] : [{ to: "link", url: action.page }];
      return page && page !== here ? [{ to: "navigate", page }] : [];
    }
    if (action.do === "open" || action.do === "toggle") {
      const node = here.nodes.get(action.target);
      return node && isOverlay(node) && !node.open && !boxes.includes(node) ? [{ to: "open", node }] : [];
    }
    if (action.do === "link")
      return typeof action.url === "string" && !leadsNowhere(action.url) ? [{ to: "link", url: action.url }] : [];
    if (action.do === "close")
      return boxes.some((box) => isOverlay(box) && (action.target ?? box.id) === box.id) ? [{ to: "close" }] : [];
    if (action.do === "event" || action.do === "submit") return [{ to: "act" }];
    return action.do === "back" || action.do === "add" || action.do === "remove" ? [{ to: action.do }] : [];
  });
  return goals.find(({ to }) => to !== "close" && to !== "act") ?? goals.find(({ to }) => to === "close") ?? goals[0];
}

export const leadsNowhere = (url: string) => /^\s*(#!?\s*)?$/.test(url);

/** The end of an address, which stays when a page moves to another folder, host or router. */
export function endOf(url: string): string {
  const parts = url
    .toLowerCase()
    .replace(/\?[^#]*/, "")
    .replace(/^(https?:)?\/\/[^/#]*/, "")
    .split(/[/#]/);
  return (
    parts.map((part) => part.replace(/\.(html?|php|aspx?)$/, "")).findLast((part) => !/^(index|\.*)$/.test(part)) ?? ""
  );
}

export function addressOf({ actions }: Item): string | undefined {
  const url = actions?.find((action) => action.do === "link")?.url;
  return typeof url === "string" && !leadsNowhere(url) ? url : undefined;
}
