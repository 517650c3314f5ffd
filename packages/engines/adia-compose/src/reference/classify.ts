import { allNodes, isField, type Node, type Page } from "@core/screen";
import { isOneOf } from "@core/screen/sketch";
import { classifyWords, type Domain } from "./domains.ts";

function hintOf(node: Node): Domain[] {
  if (node.kind === "switch") return ["settings"];
  if (isOneOf(["table", "list", "pagination"], node.kind) || (node.kind === "input" && node.type === "search"))
    return ["data"];
  if (isOneOf(["stat", "chart", "progress"], node.kind)) return ["dashboard"];
  if (isOneOf(["nav", "breadcrumb"], node.kind)) return ["navigation"];
  return isField(node) ? ["forms"] : [];
}

/** The domain of an intent, from its words and from the widgets of its page. */
export const classify = (intent: string, page?: Page) =>
  classifyWords(intent, allNodes(page?.children ?? []).flatMap(hintOf));
