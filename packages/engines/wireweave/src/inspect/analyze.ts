import { titleLevel } from "../language/measures.ts";
import { type Document, type Element, type Visit, visitAll } from "../language/tree.ts";
import { textOf } from "../language/values.ts";

const FIELDS = ["Input", "Textarea", "Select", "Checkbox", "Radio", "Switch", "Slider"];
const LAYOUT = ["Header", "Footer", "Sidebar", "Main", "Section", "Row", "Col", "Card", "Modal", "Drawer", "Accordion"];
const NAVIGATION = ["Nav", "Tabs", "Breadcrumb"];

export interface AnalyzeOptions {
  includeComponentBreakdown?: boolean;
  includeAccessibility?: boolean;
  includeComplexity?: boolean;
  includeLayout?: boolean;
  includeContent?: boolean;
}

const oneDecimal = (value: number) => Math.round(value * 10) / 10;
const ofType = (visits: Visit[], ...types: string[]) =>
  visits.filter(({ node }) => types.includes(node.type)).map(({ node }) => node);
const maxDepth = (visits: Visit[]) => visits.reduce((deepest, { depth }) => Math.max(deepest, depth + 1), 0);

export function complexity(visits: Visit[]) {
  const count = (...types: string[]) => ofType(visits, ...types).length;
  const counts = {
    interactiveElements: count(...FIELDS, "Button", "Link"),
    formElements: count(...FIELDS),
    navigationElements: count(...NAVIGATION),
    dataDisplayElements: count("Table", "List"),
    feedbackElements: count("Alert", "Toast", "Progress", "Spinner", "Tooltip", "Popover"),
    layoutContainers: count(...LAYOUT),
  };
  const past = (value: number, ...steps: number[]) => steps.filter((step) => value > step).length;
  const score =
    1 +
    past(visits.length, 20, 50) +
    past(maxDepth(visits), 4, 6) +
    past(counts.interactiveElements, 5, 15) +
    past(counts.formElements, 10) +
    past(counts.navigationElements, 5) +
    past(counts.dataDisplayElements, 3);
  return { score, level: ["simple", "moderate", "complex", "very-complex"][past(score, 2, 4, 7)], ...counts };
}

function accessibility(visits: Visit[]) {
  const issues: string[] = [];
  let score = 100;
  const tally = (nodes: Element[], isNamed: (node: Element) => unknown, weight: number, lack: string) => {
    const unnamed = nodes.filter((node) => !isNamed(node));
    for (const { type, loc } of unnamed.slice(0, 50)) issues.push(`${type} without ${lack} (line ${loc.start.line})`);
    if (unnamed.length > 50) issues.push(`${unnamed.length - 50} more without ${lack}`);
    if (nodes.length > 0) score -= (weight * unnamed.length) / nodes.length;
    return [nodes.length - unnamed.length, nodes.length];
  };
  const [imagesWithAlt, totalImages] = tally(
    ofType(visits, "Image", "Placeholder"),
    (node) => textOf(node.alt ?? node.label),
    25,
    "alt text or a label",
  );
  const [inputsWithLabels, totalInputs] = tally(ofType(visits, ...FIELDS), (node) => textOf(node.label), 30, "a label");
  const [buttonsWithText, totalButtons] = tally(
    ofType(visits, "Button"),
    (node) => textOf(node.content).trim() || node.icon,
    25,
    "text or an icon",
  );
  const levels = ofType(visits, "Title").map(titleLevel);
  const hasProperHeadingHierarchy =
    levels.length === 0 ||
    (levels.some((level) => level <= 2) && levels.every((level, index) => level <= (levels[index - 1] ?? level) + 1));
  if (!hasProperHeadingHierarchy) {
    score -= 20;
    issues.push("Headings skip a level, or none has level 1 or 2");
  }
  return {
    score: Math.round(score),
    imagesWithAlt,
    totalImages,
    inputsWithLabels,
    totalInputs,
    buttonsWithText,
    totalButtons,
    hasProperHeadingHierarchy,
    issues,
  };
}

function layout(visits: Visit[]) {
  const count = (...types: string[]) => ofType(visits, ...types).length;
  const [hasHeader, hasFooter, hasSidebar, hasMain] = ["Header", "Footer", "Sidebar", "Main"].map(
    (type) => count(type) > 0,
  );
  const patterns = !hasHeader
    ? ["single-column", "sidebar-layout"]
    : hasFooter
      ? ["standard", "holy-grail"]
      : ["simple-header", "dashboard"];
  return {
    hasHeader,
    hasFooter,
    hasSidebar,
    hasMain,
    hasNavigation: count(...NAVIGATION) > 0,
    pageCount: count("Page"),
    modalCount: count("Modal"),
    sectionCount: count("Section"),
    layoutPattern: hasMain ? patterns[hasSidebar ? 1 : 0] : "custom",
  };
}

function content(visits: Visit[]) {
  const [textElements, titleElements, linkElements, imageElements, placeholderCount] = [
    "Text",
    "Title",
    "Link",
    "Image",
    "Placeholder",
  ].map((type) => ofType(visits, type).length);
  return {
    textElements,
    titleElements,
    linkElements,
    imageElements,
    hasPlaceholders: placeholderCount !== 0,
    placeholderCount,
  };
}

/** A section that is switched off keeps its keys, with the values of an empty document. */
export function analyze(document: Document, options: AnalyzeOptions = {}) {
  const visits = visitAll(document);
  const wanted = (option: keyof AnalyzeOptions) => (options[option] === false ? [] : visits);
  const counts = new Map<string, number>();
  for (const { node } of visits) counts.set(node.type, (counts.get(node.type) ?? 0) + 1);
  const components = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([type, count]) => ({ type, count, percentage: oneDecimal((count / visits.length) * 100) }));
  const containerNodes = visits.filter(({ children }) => children.length > 0).length;
  const sections = {
    accessibility: accessibility(wanted("includeAccessibility")),
    complexity: complexity(wanted("includeComplexity")),
    layout: {
      ...layout(wanted("includeLayout")),
      ...(options.includeLayout === false && { layoutPattern: "unknown" }),
    },
    content: content(wanted("includeContent")),
  };
  if (options.includeAccessibility === false) sections.accessibility.score = 0;
  return {
    summary: {
      totalComponents: visits.length,
      uniqueTypes: counts.size,
      mostUsedType: components[0]?.type ?? "none",
      complexityLevel: sections.complexity.level,
      accessibilityScore: sections.accessibility.score,
    },
    components: options.includeComponentBreakdown === false ? [] : components,
    tree: {
      totalNodes: visits.length,
      maxDepth: maxDepth(visits),
      avgDepth: oneDecimal(visits.reduce((sum, { depth }) => sum + depth + 1, 0) / (visits.length || 1)),
      leafNodes: visits.length - containerNodes,
      containerNodes,
    },
    ...sections,
  };
}
