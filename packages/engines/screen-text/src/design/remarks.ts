import { allItems, isOneOf, type Sketch } from "@core/screen/sketch";

const BEHAVIOUR =
  /\b(hover\w*|sortable|responsive\w*|animat\w+|highlight\w*|styl(es?|ed|ing)|labels|effects?|transitions?|scroll\w*|sticky|visible)\b/i;
/** A path, an address, a pattern or a name from code. */
const CODE = /^[/^]|^https?:|^\S[^\s@]*@\S+$|^[a-z]+[A-Z]\w+$/;

/** Takes out the labels that are remarks on how a screen behaves, or code. Gives them. */
export function dropRemarks(sketch: Sketch, request: string): string[] {
  const dropped: string[] = [];
  // Words that the request capitalises or quotes are meant as a label.
  const isRemark = (label = "") =>
    (CODE.test(label) && !/^i[A-Z]/.test(label)) || (BEHAVIOUR.test(label) && !request.includes(label));
  const keeps = (label?: string) => !(isRemark(label) && dropped.push(label as string));
  for (const holder of [sketch, ...allItems(sketch.items)]) {
    holder.items &&= holder.items.filter(({ kind, label }) => isOneOf(["text", "link", "table"], kind) || keeps(label));
    if (!("columns" in holder) || holder.rows) continue;
    const columns = holder.columns?.filter(keeps);
    holder.columns = columns?.length ? columns : undefined;
  }
  return dropped;
}
