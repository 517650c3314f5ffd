import { shortened, squeezed } from "../../in-page/names.ts";
import { ellipsisOf } from "../../in-page/overruns.ts";
import { closest } from "../../in-page/tree.ts";
import type { Rule } from "../rule.ts";

/** With this many letters showing, a preview of a long text has done its job. */
const ENOUGH_LETTERS = 20;

export const labelTruncated: Rule = {
  name: "label-truncated",
  group: "layout",
  severity: "warning",
  about:
    "An ellipsis hides more than half of a text. The preview of a long text in a list passes, if it shows 20 letters.",
  fix: "Give it more room, or let it wrap.",
  look: ({ boxes }) =>
    boxes.flatMap((box) => {
      const hidden = box.isVisible && !box.isDecor && box.innerClip !== box.clip && ellipsisOf(box);
      if (!hidden || hidden.share <= 0.5) return [];
      const isPreview = hidden.share < 0.75 || !!closest(box.element, "li, tr, a, button, [role]");
      if (isPreview && squeezed(hidden.text).length * (1 - hidden.share) >= ENOUGH_LETTERS) return [];
      const text = `An ellipsis hides ${Math.round(hidden.share * 100)}% of "${shortened(hidden.text)}".`;
      return { element: box.element, text, properties: ["max-width", "width", "text-overflow"] };
    }),
};
