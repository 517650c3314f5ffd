import { allEntries, allNodes, type Page } from "@core/screen";
import { isGuessed, type Losses } from "@core/screen-formats";
import { leadsNowhere } from "../compare/goals.ts";
import { withData } from "./data.ts";
import { liftControls } from "./tables.ts";

/** A page as it was read, made fit to be kept as a design. */
export function asDesign(page: Page, losses: Losses): Page {
  for (const node of allNodes(page.children)) {
    // A key means nothing once the browser has closed.
    delete node.place;
    // A guess that is written out would be taken for a fact.
    if (node.actions?.every(isGuessed)) delete node.actions;
    if (node.kind === "button" && !node.label && !node.icon) {
      node.icon = "circle";
      losses.add("stand-in", undefined, "A button whose icon was not recognised shows a circle.");
    }
    for (const holder of [node, ...("entries" in node ? allEntries(node.entries) : [])])
      if (holder.actions?.every((each) => each.do === "link" && leadsNowhere(String(each.url)))) delete holder.actions;
  }
  for (const node of allNodes(page.children)) if (node.kind === "table") liftControls(node, losses);
  return withData(page);
}
