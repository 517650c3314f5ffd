import { cssOnlyTags } from "@core/adia-ui/tags";

// This runs in the page. It is text, because a bundler may add helpers to a function.

export interface Probe {
  boxes: { selector: string; found: boolean; width: number; height: number; error?: string }[];
  undefinedElements: string[];
}

export const probeScript = (selectors: string[]) => `(() => {
  const boxes = ${JSON.stringify(selectors)}.map((selector) => {
    try {
      const element = document.querySelector(selector);
      const { width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
      return { selector, found: !!element, width: Math.round(width), height: Math.round(height) };
    } catch {
      return { selector, found: false, width: 0, height: 0, error: "This is not a CSS selector." };
    }
  });
  const layoutOnly = new Set(${JSON.stringify([...cssOnlyTags, "col-def"])});
  const tags = new Set([...document.querySelectorAll(":not(:defined)")].map((element) => element.localName));
  return { boxes, undefinedElements: [...tags].filter((tag) => !layoutOnly.has(tag)) };
})()`;
