import { own, quote } from "../json.ts";
import type { Binding } from "../vocabulary/bindings.ts";
import { controlBinding } from "../vocabulary/controls.ts";
import type { FuaranNode, KindOf } from "../vocabulary/kinds.ts";
import { checkChart } from "./chart-rules.ts";
import { checkGrid } from "./grid-rules.ts";
import type { Place, Report } from "./report.ts";

export interface CheckOptions {
  /** What a host knows of its Custom components, by "moduleId/componentId": each lists the faults in a set of props. */
  customProps?: Record<string, (props: Record<string, unknown>) => string[]>;
}

const WRITABLE = new Set<string | undefined>(["State", "Filter", "Local"]);

/** The rules that one node is enough to judge. */
export function checkNode(node: FuaranNode, report: Report, options: CheckOptions): void {
  const { kind } = node;
  switch (kind.$type) {
    case "Tabs":
      checkTabs(node, kind, report);
      break;
    case "DataGrid":
      checkGrid(node, kind, report);
      break;
    case "Chart":
      checkChart(node, kind, report);
      break;
    case "Switch":
      checkSwitch(node, kind, report);
      break;
    case "Custom":
      checkCustom(node, kind, report, options);
      break;
    case "Form":
    case "Filters":
      for (const holder of kind.$type === "Form" ? kind.fields : kind.items) {
        if (!("onChange" in holder.kind || "onToggle" in holder.kind))
          checkWritable(node, controlBinding(holder), [holder.kind, "value"], report);
      }
      break;
    case "Select":
      if (kind.multiple ? !kind.onChangeMulti : !kind.onChange) {
        checkWritable(
          node,
          kind.multiple ? kind.values : kind.value,
          [kind, kind.multiple ? "values" : "value"],
          report,
        );
      }
      break;
    case "Disclosure":
      if (!kind.onToggle) checkWritable(node, kind.open, [kind, "open"], report);
      break;
    case "Modal":
      if (kind.dismissable && !kind.onDismiss) checkWritable(node, kind.open, [kind, "open"], report);
      break;
    case "Link":
      if (kind.protection && kind.href.$type === "Static" && !/^mailto:/i.test(String(kind.href.value))) {
        report.add(
          "FUARAN092",
          node,
          [kind, "protection"],
          "Only a mailto: address can be protected, so this does nothing.",
          'Remove "protection", or link to a mailto: address.',
        );
      }
  }
}

function checkWritable(node: FuaranNode, binding: Binding | undefined, place: Place, report: Report): void {
  if (WRITABLE.has(binding?.$type)) return;
  report.add(
    "FUARAN069",
    node,
    place,
    "Using this control changes nothing: it has no handler, and its value cannot be written to.",
    'Bind it to {"$type":"State","key":…} or to a Filter.',
  );
}

function checkTabs(node: FuaranNode, tabs: KindOf<"Tabs">, report: Report): void {
  for (const [code, key] of [
    ["FUARAN047", "tabHeaders"],
    ["FUARAN048", "tabTags"],
  ] as const) {
    const count = tabs[key]?.length ?? tabs.children.length;
    if (count === tabs.children.length) continue;
    report.add(
      code,
      node,
      [tabs, key],
      `"${key}" has ${count} entries and "children" has ${tabs.children.length}.`,
      "Give each child exactly one, in the same order.",
    );
  }
  if (tabs.activeTag && !tabs.tabTags) {
    report.add(
      "FUARAN049",
      node,
      [tabs, "activeTag"],
      "There are no tags for this to choose from.",
      'Add "tabTags", or use "activeIndex".',
    );
  }
  if (!tabs.onSelect && !tabs.onSelectTag && !WRITABLE.has(tabs.activeTag?.$type))
    checkWritable(node, tabs.activeIndex, [tabs, "activeIndex"], report);
}

function checkSwitch(node: FuaranNode, kind: KindOf<"Switch">, report: Report): void {
  if (kind.stateKey === "")
    report.add(
      "FUARAN083",
      node,
      [kind, "stateKey"],
      "With an empty key, only the default is ever shown.",
      "Name the State key that picks the case.",
    );
  const matches = new Set<string>();
  for (const entry of kind.cases) {
    if (matches.has(entry.match))
      report.add(
        "FUARAN082",
        node,
        [entry, "match"],
        `An earlier case matches ${quote(entry.match)}, so this one is never shown.`,
        "Change its match, or remove it.",
      );
    matches.add(entry.match);
  }
}

function checkCustom(node: FuaranNode, kind: KindOf<"Custom">, report: Report, { customProps }: CheckOptions): void {
  for (const key of ["moduleId", "componentId"] as const) {
    if (!kind[key].trim())
      report.add(
        "FUARAN-EMPTY-CUSTOM",
        node,
        [kind, key],
        `"${key}" is empty, so no host can find the component.`,
        "Use the name that the host registered.",
      );
  }
  for (const fault of own(customProps, `${kind.moduleId}/${kind.componentId}`)?.(kind.props) ?? []) {
    report.add("FUARAN068", node, [kind, "props"], fault, "Pass the props that the component declares.");
  }
}
