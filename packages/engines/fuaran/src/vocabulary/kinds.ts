import {
  cellFormat,
  emphasis,
  format,
  formatField,
  orientation,
  type Style,
  style,
  toneField,
  weight,
} from "./appearance.ts";
import { action, bound, boundBoolean, boundFloat, boundInt, boundRows, boundString, text } from "./bindings.ts";
import { boundOptions, filterChip, formField } from "./controls.ts";
import { drawStyle, figure, viewBox } from "./drawing.ts";
import { column, sortOrder, staticRows } from "./grid.ts";
import {
  boolean,
  CLOSURE,
  closure,
  type Decoded,
  defaulted,
  filled,
  float,
  int,
  intFrom,
  json,
  list,
  map,
  oneOf,
  optional,
  type RecordShape,
  record,
  required,
  type Spec,
  string,
  union,
} from "./spec.ts";

export interface FuaranNode {
  id: string;
  kind: Kind;
  state?: NodeState;
  style?: Style;
  accessibility?: Decoded<typeof accessibility>;
}
export interface NodeState {
  onLoading?: FuaranNode;
  onEmpty?: FuaranNode;
  onError?: typeof CLOSURE;
}

export const node: Spec<FuaranNode> = { type: "node", envelope: (): RecordShape => envelope };

const children = list(node);
const heading = optional(text, "title");
const icon = optional(string);
const flag = defaulted(boolean, false);
const disabled = optional(boundBoolean);
const handler = optional(closure);

const layout = union("LayoutMode", {
  Flex: { direction: orientation, wrap: boolean, gap: optional(int) },
  Grid: { cols: required(int, "columns"), templateColumns: optional(string), gap: optional(int) },
  Auto: {},
});

const layoutKinds = {
  Box: { children, layout, role: oneOf("BoxRole", ["Group", "Card", "Dashboard", "Separator"]), heading },
  SplitPanel: { children, weight: float },
  Tabs: {
    children,
    activeIndex: filled(boundInt, { $type: "Static", value: 0 }),
    tabHeaders: optional(list(record("TabHeader", { label: text, icon, disabled }))),
    tabTags: optional(list(string)),
    activeTag: optional(boundString),
    orientation: defaulted(orientation, "Horizontal"),
    onSelect: handler,
    onSelectTag: handler,
  },
  Stepper: { activeStep: boundInt, children, onSelect: filled(closure, CLOSURE) },
  SummaryList: { children, heading },
  Disclosure: {
    children,
    heading: required(text, "title"),
    open: boundBoolean,
    defaultOpen: boolean,
    onToggle: handler,
  },
  Modal: { children, open: boundBoolean, dismissable: boolean, heading, onDismiss: optional(action) },
  ScrollArea: {
    children,
    orientation: oneOf("ScrollOrientation", ["Vertical", "Horizontal", "Both"]),
    maxHeight: optional(int),
    maxWidth: optional(int),
  },
};

const displayKinds = {
  Heading: {
    level: int,
    text,
    variant: oneOf("HeadingVariant", ["Standard", "Eyebrow", "Caption", "Lead"], { Default: "Standard" }),
  },
  Markdown: { text },
  Metric: {
    label: text,
    value: required(boundFloat, "data"),
    format: formatField,
    trend: optional(boundFloat),
    trendFormat: optional(cellFormat),
    subtext: optional(text),
    icon,
    tone: toneField,
    weight: defaulted(weight, "Standard"),
    emphasis: defaulted(emphasis, "Normal"),
  },
  Badge: {
    label: text,
    variant: oneOf("BadgeVariant", ["Neutral", "Brand", "Success", "Warning", "Critical", "Info"], {
      Default: "Neutral",
      Danger: "Critical",
    }),
  },
  Sparkline: { source: required(bound(list(float)), "data") },
  Callout: { heading, body: text, tone: toneField, icon, dismissable: flag },
  Progress: {
    fraction: boundFloat,
    label: optional(text),
    caveat: optional(text),
    tone: toneField,
    indeterminate: flag,
  },
  Skeleton: { rows: int },
  Icon: {
    icon: string,
    label: optional(string),
    size: defaulted(oneOf("IconSize", ["Small", "Medium", "Large"]), "Medium"),
    tone: toneField,
  },
  LabelValueRow: {
    label: text,
    value: required(boundFloat, "data"),
    format: formatField,
    help: optional(text),
    emphasis: flag,
  },
  Fact: { label: text, value: text, help: optional(text), icon, tone: toneField, emphasis: flag },
  Link: {
    href: boundString,
    label: text,
    download: boolean,
    rel: optional(string),
    target: optional(string),
    protection: optional(oneOf("LinkProtection", ["email"])),
  },
  Image: { alt: text, src: boundString, variant: oneOf("ImageVariant", ["Default", "Avatar", "Rounded"]) },
  List: { items: list(text), ordered: boolean },
  Toast: { message: text, open: boundBoolean, tone: toneField, dismissable: defaulted(boolean, true) },
  CodeBlock: { code: string, language: string, copyable: boolean, lineNumbers: boolean, highlightLines: list(int) },
  Math: { source: string, display: oneOf("MathDisplay", ["Inline", "Block"]) },
  Drawing: { viewBox, shapes: list(figure), style: drawStyle, title: optional(text), description: optional(text) },
};

const inputKinds = {
  Form: { fields: list(formField), onSubmit: action, submitLabel: text, disabled },
  Filters: { items: list(filterChip) },
  Button: {
    label: text,
    onClick: action,
    variant: oneOf("ButtonVariant", ["Primary", "Secondary", "Tertiary", "Destructive"], { Danger: "Destructive" }),
    icon,
    disabled,
  },
  FileUpload: { label: text, accept: list(string), multiple: boolean, disabled, onSelect: filled(closure, CLOSURE) },
  Select: {
    label: text,
    source: required(boundOptions, "options", "data"),
    value: boundString,
    placeholder: optional(text),
    disabled,
    multiple: flag,
    values: optional(bound(list(string))),
    onChange: handler,
    onChangeMulti: handler,
  },
};

const marker = record("MapMarker", { label: text, latitude: float, longitude: float });

const visualisationKinds = {
  DataGrid: {
    columns: list(column),
    source: required(boundRows, "data", "rows"),
    rowKeyField: optional(string),
    staticRows: optional(staticRows),
    sortStateKey: optional(string),
    defaultSort: optional(sortOrder),
    pageStateKey: optional(string),
    pageSize: optional(intFrom(1)),
    editable: flag,
    editStateKey: optional(string),
    reorderable: flag,
    rowKey: handler,
    onRowClick: handler,
  },
  Chart: {
    kind: oneOf("ChartKind", ["Line", "Bar", "Area", "Pie", "Scatter", "Heatmap"]),
    source: required(boundRows, "data"),
    xField: string,
    yFields: list(string),
    stacked: filled(boolean, false),
    title: optional(text),
    subtitle: optional(text),
    xTitle: optional(text),
    yTitle: optional(text),
    valueFormat: optional(format),
    legendPosition: optional(oneOf("ChartLegendPosition", ["Top", "Right", "Bottom", "None"])),
    dataLabels: optional(oneOf("ChartDataLabels", ["Off", "Ends"])),
    xScale: optional(oneOf("ChartXScale", ["Category", "Temporal"])),
    onPointClick: handler,
  },
  Map: {
    centreLatitude: float,
    centreLongitude: float,
    zoom: int,
    source: required(bound(list(marker)), "data", "markers"),
    onMarkerClick: handler,
  },
};

const scalars = { Int: { value: int }, Float: { value: float }, Bool: { value: boolean }, Str: { value: string } };
const fragmentArguments = defaulted(map(union("FragmentArg", { ...scalars, SlotArg: { tree: node } })), {});
const valueSpace = union("HoleValueSpace", {
  IntRange: { min: int, max: int },
  FloatRange: { min: float, max: float },
  StringLen: { minLen: int, maxLen: int },
  Enum: { choices: list(string) },
  AnyString: {},
});
const hole = union("HoleDecl", {
  Value: { name: string, space: valueSpace, default: optional(union("Scalar", scalars)) },
  Slot: { name: string, kindConstraint: optional(string) },
  Repeat: { name: string, countSpace: valueSpace },
});
const effect = record("EffectClass", {
  hostEffect: oneOf("HostEffect", ["Pure", "ReadsHost", "WritesHost"]),
  determinism: oneOf("DeterminismSource", ["Deterministic", "Clock", "Random", "Network"]),
});
const contentHash = record("ContentHash", {
  algorithm: string,
  hash: string,
  strictness: oneOf("HashStrictness", ["StrictReplay", "AdvisoryWarning", "Enforced"]),
});

const structuralKinds = {
  Custom: {
    moduleId: string,
    componentId: string,
    props: map(json),
    contentHash: optional(contentHash),
    exposedNodeIds: defaulted(list(string), []),
  },
  ErrorBoundary: { child: node, fallback: node },
  Switch: {
    stateKey: optional(string),
    on: optional(boundString),
    cases: list(record("SwitchCase", { match: string, child: node })),
    default: node,
  },
  FragmentDecl: {
    name: string,
    body: node,
    holes: defaulted(list(hole), []),
    effect: defaulted(effect, { hostEffect: "Pure", determinism: "Deterministic" }),
  },
  FragmentRef: { name: string, args: fragmentArguments },
  Mount: {
    scopeId: string,
    channel: record("GuestChannel", {
      direction: oneOf("ChannelDirection", ["OutOnly", "TwoWay"]),
      messageShape: optional(string),
    }),
    capabilities: list(string),
    inputs: fragmentArguments,
    onBubble: handler,
  },
};

export const FAMILIES = {
  Layout: Object.keys(layoutKinds),
  Display: Object.keys(displayKinds),
  Input: Object.keys(inputKinds),
  Visualisation: Object.keys(visualisationKinds),
  Structural: Object.keys(structuralKinds),
};

export const kind = union("NodeKind", {
  ...layoutKinds,
  ...displayKinds,
  ...inputKinds,
  ...visualisationKinds,
  ...structuralKinds,
});
export type Kind = Decoded<typeof kind>;
export type KindName = Kind["$type"];
export type KindOf<Name extends KindName> = Extract<Kind, { $type: Name }>;

export const nodeState = record("StateBehaviour", {
  onLoading: optional(node),
  onEmpty: optional(node),
  onError: handler,
});

const accessibility = record("Accessibility", {
  label: optional(boundString),
  labelledBy: optional(string),
  describedBy: optional(string),
  role: optional(string),
  liveRegion: optional(oneOf("LiveRegionKind", ["polite", "assertive", "off"])),
  hidden: optional(boundBoolean),
});

const envelope: RecordShape = record("Node", {
  id: string,
  kind,
  state: defaulted(nodeState, {}),
  style: defaulted(style, {}),
  accessibility: optional(accessibility),
});

/** Tags that the format once had, or that people expect, and what to write instead. */
const REPLACED_KINDS: Readonly<Record<string, string>> = {
  Stack: 'Use Box with "role":"Group" and a Flex layout.',
  GridLayout: 'Use Box with "role":"Group" and a Grid layout.',
  Dashboard: 'Use Box with "role":"Dashboard" and an Auto layout.',
  Card: 'Use Box with "role":"Card".',
  Spacer: 'Remove it, and set "gap" in the layout of its Box.',
  Divider: 'Use a Box with no children and "role":"Separator".',
  Table: 'Use DataGrid, with "staticRows" for fixed text.',
  Grid: "Use DataGrid for a table, or Box with a Grid layout.",
  Text: "Use Markdown, or Heading. A text input is a field of a Form.",
  Input: "An input is a field of a Form, or an item of Filters.",
  Dialog: "Use Modal.",
  Alert: "Use Callout.",
  Accordion: "Use Disclosure.",
};

export function replacementFor(tag: string): string | undefined {
  const typed = tag.trim().toLowerCase();
  return Object.entries(REPLACED_KINDS).find(([name]) => name.toLowerCase() === typed)?.[1];
}
