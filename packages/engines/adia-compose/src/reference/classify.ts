import { allItems, type Item, isField, type Sketch as Screen } from "@core/screen/sketch";
import { classifyWords, type Domain } from "./domains.ts";

function hintOf(item: Item): Domain[] {
  if (item.kind === "switch") return ["settings"];
  if (/^(table|list|search|pagination)$/.test(item.kind)) return ["data"];
  if (/^(stat|chart|progress)$/.test(item.kind)) return ["dashboard"];
  if (/^(nav|breadcrumb)$/.test(item.kind)) return ["navigation"];
  return isField(item) ? ["forms"] : [];
}

/** The domain of an intent, from its words and from the widgets of its screen. */
export const classify = (intent: string, screen?: Screen) =>
  classifyWords(intent, allItems(screen?.items ?? []).flatMap(hintOf));
