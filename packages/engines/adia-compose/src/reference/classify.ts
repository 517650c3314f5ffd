import { allNodes, isField, type Node, type Page } from "@core/screen";
import { classifyWords, type Domain } from "./domains.ts";

function hintOf(node: Node): Domain[] {
  if (node.kind === "switch") return ["settings"];
  if (/^(table|list|pagination)$/.test(node.kind) || (node.kind === "input" && node.type === "search")) return ["data"];
  if (/^(stat|chart|progress)$/.test(node.kind)) return ["dashboard"];
  if (/^(nav|breadcrumb)$/.test(node.kind)) return ["navigation"];
  return isField(node) ? ["forms"] : [];
}

/** The domain of an intent, from its words and from the widgets of its page. */
export const classify = (intent: string, page?: Page) =>
  classifyWords(intent, allNodes(page?.children ?? []).flatMap(hintOf));
