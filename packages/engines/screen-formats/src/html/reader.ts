import type { Node } from "@core/screen";
import type { Document } from "./document.ts";
import type { Child, Element } from "./dom.ts";
import type { Fields } from "./fields.ts";

/** What reads the content of a table, a list or a custom element. */
export interface Reader {
  page: Document;
  fields: Fields;
  nodes(children: Child[]): Node[];
  children(element: Element): Node[];
}
