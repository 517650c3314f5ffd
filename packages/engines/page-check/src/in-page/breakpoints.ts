import { allBelow, frameDocument, shadowOf, styleOf } from "./tree.ts";

const LENGTH = /(?<![\d.])([\d.]+)(px|r?em)/g;

/** Every rule of the page that it lets us read. */
export function cssRules(): CSSRule[] {
  const roots = [document, ...allBelow(document).flatMap((each) => shadowOf(each) ?? frameDocument(each) ?? [])];
  const sheets = new Set(roots.flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets]));
  const rules: CSSRule[] = [];
  const add = (holder: CSSStyleSheet | CSSRule) => {
    try {
      for (const rule of ((holder as CSSImportRule).styleSheet ?? (holder as CSSStyleSheet)).cssRules ?? []) {
        rules.push(rule);
        add(rule);
      }
    } catch {
      // Another origin's sheet is closed to scripts. The steps of the sweep still cross its queries.
    }
  };
  for (const sheet of sheets) add(sheet);
  return rules;
}

const lengthsIn = (condition: string) =>
  /width|inline-size/.test(condition)
    ? [...condition.matchAll(LENGTH)].map(([, size, unit]) => Number(size) * (unit === "px" ? 1 : 16))
    : [];

let containerEdges: number[] = [];
let containers: Element[] = [];

/** The widths on both sides of each media query. It also notes the container queries, for `containerState`. */
export function breakpoints(): number[] {
  const rules = cssRules();
  const conditions = (kind: string) => [
    ...new Set(rules.flatMap((rule) => (rule.constructor.name === kind ? (rule as CSSMediaRule).conditionText : []))),
  ];
  containerEdges = [...new Set(conditions("CSSContainerRule").flatMap(lengthsIn))];
  containers = containerEdges[0] ? allBelow(document).filter((each) => styleOf(each).containerType !== "normal") : [];
  const linked = [...document.querySelectorAll("link[media], style[media]")].map(
    (each) => each.getAttribute("media") ?? "",
  );
  const lastBefore = (condition: string) =>
    [...condition.matchAll(/\([^()]*\)/g)].flatMap(([test]) =>
      lengthsIn(test).map((edge) => (/max-|width\s*(<=|>[^=])/.test(test) ? Math.floor(edge) : Math.ceil(edge) - 1)),
    );
  return [...new Set([...conditions("CSSMediaRule"), ...linked].flatMap(lastBefore))].flatMap((edge) => [
    edge,
    edge + 1,
  ]);
}

/** The widths at which a container query may flip, and how wide each container is now. */
export const containerState = () => ({
  edges: containerEdges,
  sizes: containers.map((each) => {
    const { paddingLeft, paddingRight } = styleOf(each);
    return each.clientWidth && each.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  }),
});
export type Containers = ReturnType<typeof containerState>;
