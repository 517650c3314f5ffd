import { cssOnlyTags } from "@core/adia-ui/tags";

// These run in the page. They are text, because a bundler may add helpers to a function.

export interface Probe {
  boxes: { selector: string; found: boolean; width: number; height: number; error?: string }[];
  undefinedElements: string[];
  /** The page shows some text, picture or control. */
  visible: boolean;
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
  const all = document.body ? [document.body, ...document.body.querySelectorAll("*")] : [];
  const visible = all.some((element) => {
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const draws = hasText || element.shadowRoot || element.matches("img, svg, canvas, video, iframe, input, select, textarea, [role=button]");
    const { width, height } = element.getBoundingClientRect();
    return draws && width > 0 && height > 0 && element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
  });
  return { boxes, undefinedElements: [...tags].filter((tag) => !layoutOnly.has(tag)), visible };
})()`;

export interface Advice {
  rule: string;
  impact: string;
  help: string;
  count: number;
  targets: string[];
}

export const ADVICE_SCRIPT = `axe.run(document, { resultTypes: ["violations"], iframes: false, preload: false }).then(({ violations }) =>
  violations.map(({ id, impact, help, nodes }) =>
    ({ rule: id, impact, help, count: nodes.length, targets: nodes.slice(0, 3).map(({ target }) => target.join(" ")) })))`;
