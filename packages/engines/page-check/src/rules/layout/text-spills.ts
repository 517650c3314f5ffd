import { shortened } from "../../in-page/names.ts";
import { spillOf } from "../../in-page/overruns.ts";
import { readable } from "../../in-page/scene.ts";
import type { Rule } from "../rule.ts";

export const textSpills: Rule = {
  name: "text-spills",
  group: "layout",
  severity: "warning",
  about: "Text runs out of the button, card or other drawn box that holds it.",
  fix: "Let the box grow or the text wrap.",
  look: (scene) =>
    readable(scene).flatMap(({ node, box, rect }) => {
      const spill = spillOf(rect, box);
      // A background that is as high as the window is no frame for the page's content.
      if (!spill || spill.pixels < 6 || spill.box.rect.right - spill.box.rect.left >= scene.window.right) return [];
      const text = `"${shortened(node.data)}" runs ${spill.pixels} px out of its box at the ${spill.side}.`;
      return { element: box.element, culprit: spill.box.element, text, properties: ["width", "height", "max-width"] };
    }),
};
