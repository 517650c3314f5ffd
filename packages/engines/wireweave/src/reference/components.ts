import { ANNOTATION_ITEM, ELEMENTS } from "../language/elements.ts";
import { lookUp } from "../language/values.ts";

const SPECS = [...ELEMENTS, ANNOTATION_ITEM];
const CATEGORIES = [...new Set(SPECS.map(({ category }) => category))];
const IN_PAGE = { validParents: ["page"] };
/** Where elements usually stand. The parser enforces only the last two. */
const USUAL_PLACES: Record<string, { validChildren?: string[]; validParents?: string[] }> = {
  page: {
    validChildren: ["header", "main", "footer", "sidebar", "section", "nav", "row", "col", "card"],
    validParents: [],
  },
  header: IN_PAGE,
  main: IN_PAGE,
  footer: IN_PAGE,
  sidebar: IN_PAGE,
  annotations: { validChildren: ["item"] },
  item: { validParents: ["annotations"] },
};

export function listComponents(category?: string) {
  const wanted = category
    ?.trim()
    .toLowerCase()
    .replace(/^forms?$/, "input");
  const components = SPECS.filter((spec) => !wanted || wanted === "all" || spec.category === wanted).map((spec) => ({
    name: spec.keyword,
    nodeType: spec.type,
    category: spec.category,
    attributes: [...spec.attributes.keys()],
    hasChildren:
      (spec.block === "elements" && spec.keyword !== "tooltip") ||
      spec.block === "tabs" ||
      spec.block === "annotations",
    description: spec.description,
    example: spec.example,
    ...lookUp(USUAL_PLACES, spec.keyword),
  }));
  if (components.length === 0)
    return { count: 0, components, categories: CATEGORIES, note: "There is no such category. Use one of categories." };
  return { count: components.length, components };
}
