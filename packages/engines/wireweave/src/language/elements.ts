import { CHART_KINDS } from "./charts.ts";
import { DEVICE_NAMES } from "./choices.ts";
import { type ValueRule, valueRule } from "./value-rules.ts";

/** What may stand between an element's braces. */
export type BlockKind = "elements" | "table" | "list" | "dropdown" | "nav" | "group" | "tabs" | "annotations" | "empty";

interface Shape {
  /** The field that takes the string after the keyword. A final `?` makes the string optional. */
  text?: string;
  number?: true;
  /** The field that takes the array. */
  array?: "items" | "options" | "rows";
  block?: BlockKind;
  /** What must be written: the block, the array, or either. */
  needs?: "block" | "array" | "either";
  own?: Record<string, string>;
}

export interface Spec {
  keyword: string;
  /** The node's `type`. Some entries have none. */
  type: string | undefined;
  /** Entries live only in their parent's block and have no `loc`. */
  isEntry: boolean;
  category: string;
  description: string;
  example: string;
  textField: string | undefined;
  needsText: boolean;
  takesNumber: boolean;
  arrayField: Shape["array"];
  block: Shape["block"];
  needs: Shape["needs"];
  own: Record<string, string>;
  attributes: Map<string, ValueRule>;
}

const FLAG = "<flag>";
const TEXT = "<text>";
const NUMBER = "<number>";
const ICON = "<icon>";
const LENGTH = "<number>|<dimension>";
const SIZE = `xs|sm|md|lg|xl|${LENGTH}`;
const TEXT_SIZE = "xs|sm|base|md|lg|xl|2xl|3xl|<dimension>";
const TEXT_ALIGN = "left|center|right|justify";
const STATUS = "success|warning|danger|info";
const SIDES = "left|right|top|bottom";
const TWELFTHS = "<1..12>";
export const CORNERS = ["top-left", "top-center", "top-right", "bottom-left", "bottom-center", "bottom-right"] as const;
export const ANCHORS = [...CORNERS, "center-left", "center", "center-right"] as const;
const ANCHOR = ANCHORS.join("|");

const all = (rule: string, names: string) => Object.fromEntries(names.split(" ").map((name) => [name, rule]));
const flags = (names: string) => all(FLAG, names);
export const INTERACTIONS = ["navigate", "opens", "toggles", "adds", "action"] as const;
const PATH = "<path>";
const BIND = { bind: PATH };
const LENGTHS = { ...all(NUMBER, "minLength maxLength"), pattern: TEXT };
const NAMES = all(TEXT, "id aria aria-label");
const CONDITION = { when: PATH, is: `${TEXT}|${FLAG}`, isNot: `${TEXT}|<array>|${FLAG}` };
const CLICK = all(TEXT, INTERACTIONS.join(" "));

export const COMMON_ATTRIBUTES: Record<string, string> = {
  ...all(LENGTH, "p px py pt pr pb pl gap minW maxW minH maxH x y"),
  ...all(`auto|${LENGTH}`, "m mx my mt mr mb ml"),
  w: `full|auto|screen|fit|${LENGTH}`,
  h: `full|auto|screen|${LENGTH}`,
  flex: `${FLAG}|${NUMBER}`,
  direction: "row|column|row-reverse|column-reverse",
  justify: "start|center|end|between|around|evenly",
  align: "start|center|end|stretch|baseline",
  wrap: `nowrap|${FLAG}`,
  span: TWELFTHS,
  bg: "muted|primary|secondary",
  border: FLAG,
  ...NAMES,
  ...CONDITION,
};

const COMMON_RULES = rules(COMMON_ATTRIBUTES);

function spec(keyword: string, category: string, description: string, example: string, shape: Shape): Spec {
  const own = shape.own ?? {};
  return {
    keyword,
    category,
    description,
    example,
    own,
    type: keyword.replace(/^./, (letter) => letter.toUpperCase()),
    isEntry: false,
    textField: shape.text?.replace("?", ""),
    needsText: shape.text?.endsWith("?") === false,
    takesNumber: shape.number === true,
    arrayField: shape.array,
    block: shape.block,
    needs: shape.needs,
    attributes: rules(own, COMMON_RULES),
  };
}

function entry(keyword: string, type: string | undefined, example: string, shape: Shape): Spec {
  return {
    ...spec(keyword, "entry", "", example, shape),
    type,
    isEntry: true,
    attributes: rules({ ...NAMES, ...shape.own }),
  };
}

function rules(attributes: Record<string, string>, inherited?: Map<string, ValueRule>) {
  const all = new Map(inherited);
  for (const [name, text] of Object.entries(attributes)) all.set(name, valueRule(text));
  return all;
}

const box = (own = {}): Shape => ({ block: "elements", needs: "block", own });
const titled = (own = {}): Shape => ({ ...box({ title: TEXT, ...own }), text: "title?" });
const EACH = { each: PATH, samples: "<array>" };
const worded = (own = {}): Shape => ({ text: "content", own: { ...own, ...BIND } });
const labelled = (own = {}): Shape => ({ text: "label?", own: { label: TEXT, ...own } });
const NOTES = all(TEXT, "name hint error");
const FIELD = { ...all(TEXT, "placeholder value"), ...NOTES, ...flags("disabled required"), ...BIND };
const CHOICE = { ...NOTES, ...flags("checked disabled required"), ...BIND };
const SCREEN = {
  viewport: `<WxH>|${NUMBER}`,
  device: DEVICE_NAMES.join("|"),
  width: NUMBER,
  height: NUMBER,
  centered: FLAG,
};

// biome-ignore format: one element a line
export const ELEMENTS: Spec[] = [
  spec("page", "layout", "One screen, of a fixed size.", 'page "Home" device=mobile { text "Hello" }', titled({ ...SCREEN, uses: TEXT, route: "<route>" })),
  spec("header", "layout", "Top bar; its children run left to right.", 'header { title "Acme" level=4 }', box()),
  spec("main", "layout", "The content area; takes the room that is left.", 'main { text "Hello" }', box({ scroll: FLAG })),
  spec("footer", "layout", "Bottom bar.", 'footer { text "© Acme" }', box()),
  spec("sidebar", "layout", "Side column, 224 px wide.", 'sidebar { nav ["Home"] vertical }', box({ position: "left|right" })),
  spec("section", "layout", "A group under a heading.", 'section "Team" { text "Four people" }', titled({ expanded: FLAG, ...BIND, ...EACH })),
  spec("row", "grid", "Children side by side.", 'row gap=2 { button "A" button "B" }', box(EACH)),
  spec("col", "grid", "A column that grows; span is its share of a row.", 'col span=6 { text "Half" }', box({ ...all(TWELFTHS, "sm md lg xl"), order: NUMBER, scroll: FLAG, ...EACH })),
  spec("stack", "grid", "A column as tall as its content.", 'stack gap=1 { text "A" text "B" }', box(EACH)),
  spec("relative", "grid", "Pins children that have an anchor over the rest.", 'relative { icon "bell" badge "3" anchor=top-right }', box()),
  spec("card", "container", "A box with a border.", 'card "Plan" { text "Free" }', titled({ shadow: "none|sm|md|lg|xl", rounded: FLAG, ...BIND, ...EACH, ...CLICK })),
  spec("modal", "container", "A dialog over the page.", 'modal "Sure?" id=confirm { button "Cancel" }', titled({ id: TEXT, ...BIND })),
  spec("drawer", "container", "A panel at an edge of the page.", 'drawer "Menu" id=menu { text "Links" }', titled({ id: TEXT, position: SIDES, ...BIND })),
  spec("accordion", "container", "A section that folds.", 'accordion "Details" { text "More" }', titled()),
  spec("text", "text", "Body text.", 'text "Hello" muted', worded({ size: TEXT_SIZE, weight: "normal|medium|semibold|bold", align: TEXT_ALIGN, ...flags("muted bold") })),
  spec("title", "text", "A heading.", 'title "Orders" level=2', worded({ level: "<1..6>", size: TEXT_SIZE, align: TEXT_ALIGN })),
  spec("link", "text", "A text link.", 'link "Terms" href="/terms"', worded({ href: TEXT, external: FLAG, ...CLICK })),
  spec("input", "input", "A one-line field.", 'input "Email" inputType=email', labelled({ inputType: "text|email|password|number|tel|url|search|date|time", ...FIELD, icon: ICON, size: "sm|md|lg", ...flags("readonly rounded"), ...all(`${NUMBER}|${TEXT}`, "min max"), step: NUMBER, ...LENGTHS })),
  spec("textarea", "input", "A field of several lines.", 'textarea "Notes" rows=4', labelled({ ...FIELD, rows: NUMBER, ...LENGTHS })),
  spec("select", "input", "One choice from a list.", 'select "Size" ["S", "M"]', { ...labelled({ options: "<array>", values: "<array>", ...FIELD }), array: "options", block: "empty" }),
  spec("checkbox", "input", "A tick box.", 'checkbox "Remember me" checked', labelled(CHOICE)),
  spec("radio", "input", "One choice of those that share a name.", 'radio "Card" name=pay', labelled({ value: TEXT, ...CHOICE })),
  spec("switch", "input", "An on/off control.", 'switch "Alerts" checked', labelled(CHOICE)),
  spec("slider", "input", "A value in a range.", 'slider "Volume" value=40', labelled({ ...all(NUMBER, "min max value step"), ...NOTES, disabled: FLAG, ...BIND })),
  spec("button", "input", 'A button; "" with an icon is icon-only.', 'button "Save" primary', worded({ ...flags("primary secondary outline ghost danger disabled loading"), size: SIZE, icon: ICON, buttonType: TEXT, ...CLICK })),
  spec("image", "display", "A picture, drawn as a hatched box.", 'image alt="Product" h=160', { text: "src?", own: { src: TEXT, alt: TEXT, ...BIND, ...CLICK } }),
  spec("placeholder", "display", "A box that stands for a map or video, or a chart.", 'placeholder "Sales" chart=bar labels=["Mon", "Tue"] data=[3, 5]', { ...labelled({ chart: CHART_KINDS.join("|"), ...all("<array>", "labels series"), data: "<numbers>", ...BIND }), block: "elements" }),
  spec("avatar", "display", "Initials in a circle.", 'avatar "Guest User"', { text: "name?", own: { name: TEXT, src: `${FLAG}|${TEXT}`, size: SIZE, ...BIND, ...CLICK } }),
  spec("badge", "display", 'A small label; "" is a dot.', 'badge "New" pill', worded({ variant: `default|primary|secondary|${STATUS}`, pill: FLAG, icon: ICON, size: SIZE, anchor: ANCHOR, ...CLICK })),
  spec("icon", "display", "A Lucide icon, by name.", 'icon "search"', { text: "name", own: { name: ICON, size: SIZE, muted: FLAG, ...CLICK } }),
  spec("table", "data", "Rows under a header row.", 'table [["Item", "Qty"], ["Tea", 2]]', { array: "rows", block: "table", needs: "either", own: { ...flags("striped bordered hover sortable"), ...BIND, keys: "<array>", search: TEXT, filter: `${TEXT}|<array>`, pageSize: "<1..>" } }),
  spec("list", "data", "Bullets or numbers; items may nest.", 'list ["One", "Two"] ordered', { array: "items", block: "list", own: { ...flags("ordered none"), ...BIND } }),
  spec("alert", "feedback", "A message in the flow of the page.", 'alert "Saved" variant=success', worded({ variant: STATUS, dismissible: FLAG, icon: ICON })),
  spec("toast", "feedback", "A brief message; position pins it to a corner.", 'toast "Sent" position=bottom-right', worded({ variant: STATUS, position: CORNERS.join("|") })),
  spec("progress", "feedback", "A progress bar.", 'progress value=60 label="Upload"', { own: { value: NUMBER, max: NUMBER, label: TEXT, indeterminate: FLAG, ...BIND } }),
  spec("spinner", "feedback", "A busy sign.", 'spinner "Loading"', labelled({ size: SIZE })),
  spec("tooltip", "overlay", "A hint beside what it wraps.", 'tooltip "Copy" { icon "copy" }', { text: "content", own: { position: SIDES }, block: "elements" }),
  spec("popover", "overlay", "A small panel, drawn open.", 'popover "Help" { text "Tips" }', titled()),
  spec("dropdown", "overlay", "A menu, drawn open.", 'dropdown ["Edit", "---", "Delete"]', { array: "items", block: "dropdown", needs: "either" }),
  spec("nav", "navigation", "Links in a row or a column.", 'nav ["Home", "Help"] active=0', { array: "items", block: "nav", own: { vertical: FLAG, active: "<0..>" } }),
  spec("tabs", "navigation", "Panels, one shown at a time.", 'tabs { tab "One" { text "First" } }', { array: "items", block: "tabs", own: { active: "<0..>" } }),
  spec("breadcrumb", "navigation", "The path to this page.", 'breadcrumb ["Home", "Orders"]', { array: "items", block: "empty", needs: "either" }),
  spec("divider", "layout", "A line.", "divider", { own: { vertical: FLAG } }),
  spec("marker", "annotation", "A numbered dot that points to a note.", "marker 1", { number: true, own: { color: "blue|red|green|yellow|purple|orange", anchor: ANCHOR } }),
  spec("annotations", "annotation", "Notes, drawn under the page.", 'annotations { item 1 "Note" }', { block: "annotations", needs: "block", own: { title: TEXT } }),
];

export const ANNOTATION_ITEM: Spec = {
  ...spec("item", "annotation", "One numbered note.", 'annotations { item 1 "Note" { text "Why" } }', {
    number: true,
    text: "title",
    block: "elements",
  }),
  type: "AnnotationItem",
};

/** Its name is no keyword, so a source may still use the word as a flag or a value. */
export const STATE: Spec = {
  ...spec("state", "data", "What stands in place of the bound content.", 'state empty { text "Nothing yet" }', box()),
  attributes: new Map(),
};

export const REUSE_EXAMPLES = {
  layout: 'layout shell { header { title "Acme" } slot }',
  component: 'component stat(label, value="0") { card "$label" { title "$value" } }',
  use: 'use stat(label="Orders", value="12")',
  repeat: 'repeat 3 { text "Row" }',
};
/** A layout's attributes are defaults for its pages. */
export const LAYOUT = spec("layout", "layout", "", REUSE_EXAMPLES.layout, box(SCREEN));

const LINK = { icon: ICON, href: TEXT, disabled: FLAG, ...CONDITION, ...CLICK };
const NAV_ITEM = entry("item", "item", 'item "Home"', { text: "label", own: { ...LINK, active: FLAG } });
const DIVIDER = entry("divider", "divider", "divider", {});

/** The entries that each special block holds. */
export const ENTRIES: Record<Exclude<BlockKind, "elements">, Spec[]> = {
  table: [
    entry("columns", "columns", 'columns ["A", "B"]', { array: "items", needs: "array" }),
    entry("row", "row", 'row ["1", "2"]', { array: "items", needs: "array" }),
    entry("actions", "actions", 'actions { button "Edit" }', box()),
  ],
  list: [entry("item", undefined, 'item "One"', { text: "content", block: "list", own: { icon: ICON } })],
  dropdown: [entry("item", undefined, 'item "Edit"', { text: "label", own: { ...LINK, danger: FLAG } }), DIVIDER],
  nav: [
    NAV_ITEM,
    entry("group", "group", 'group "Admin" { item "Users" }', {
      text: "label",
      block: "group",
      needs: "block",
      own: { collapsed: FLAG },
    }),
    DIVIDER,
  ],
  group: [NAV_ITEM, DIVIDER],
  tabs: [entry("tab", undefined, 'tab "One" { text "First" }', { ...box(flags("active disabled")), text: "label" })],
  annotations: [ANNOTATION_ITEM],
  empty: [],
};

export const BY_KEYWORD = new Map(ELEMENTS.map((element) => [element.keyword, element]));

/** Each entry word, with where it belongs. */
export const ENTRY_HOMES: Record<string, string> = {
  item: "nav, list, dropdown or annotations",
  tab: "tabs",
  group: "nav",
  columns: "table",
};

/** Words that always end an attribute list. `title`, `icon` and `placeholder` are attributes too. */
export const RESERVED = new Set(
  [...BY_KEYWORD.keys(), ...Object.keys(ENTRY_HOMES)].filter(
    (word) => !["title", "icon", "placeholder"].includes(word),
  ),
);

export const ALL_ATTRIBUTES = new Set(
  [...ELEMENTS, ...Object.values(ENTRIES).flat()].flatMap(({ attributes }) => [...attributes.keys()]),
);

/** Where `type=` is stored, as `type` names the node. */
export const TYPE_ALIASES: Record<string, string> = { input: "inputType", button: "buttonType" };
