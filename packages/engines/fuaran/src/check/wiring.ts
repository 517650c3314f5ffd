import { closest } from "@core/diagnostics";
import type { Inventory } from "../codec/reader.ts";
import { quote } from "../json.ts";
import type { TransformBinding } from "../vocabulary/bindings.ts";
import { controlBinding, type FilterChip } from "../vocabulary/controls.ts";
import { FAMILIES, type FuaranNode, kind as nodeKind } from "../vocabulary/kinds.ts";
import { paramsOf } from "../vocabulary/pipeline.ts";
import { holdsNodes } from "../vocabulary/walk.ts";
import type { Place, Report } from "./report.ts";

/** Looking for a near name costs a pass over all names, so a flood of findings goes without. */
const MOST_HINTS = 50;

/** The names that a tree declares and reads. */
class Wiring {
  readonly chips = new Map<string, [FilterChip, FuaranNode]>();
  /** The keys that a grid writes, which a query may depend on as it does on a filter. */
  readonly gridKeys = new Set<string>();
  readonly reads = { State: new Set<string>(), Filter: new Set<string>(), Query: new Set<string>() };
  private readonly writers = new Map<string, string>();

  constructor(private readonly report: Report) {}

  note(node: FuaranNode): void {
    const { kind } = node;
    if (kind.$type === "Filters") for (const chip of kind.items) this.chips.set(chip.name, [chip, node]);
    else if (kind.$type === "Switch" && kind.stateKey) this.reads.State.add(kind.stateKey);
    else if (kind.$type === "DataGrid")
      for (const key of [kind.sortStateKey, kind.pageStateKey]) key && this.gridKeys.add(key);
    else if (kind.$type === "Form") {
      for (const field of kind.fields) {
        const binding = controlBinding(field);
        if (binding.$type !== "State") continue;
        this.reads.State.add(binding.key);
        if ("onChange" in field.kind || "onToggle" in field.kind) continue;
        const other = this.writers.get(binding.key);
        if (other === undefined) this.writers.set(binding.key, `${quote(field.id)} of ${quote(node.id)}`);
        else
          this.report.add(
            "FUARAN085",
            node,
            [field],
            `The field ${other} also writes the State key ${quote(binding.key)}, so each overwrites the other.`,
            "Give this field another id, or bind it to another key.",
          );
      }
    }
  }
}

/** The rules about how nodes refer to each other. */
export function checkWiring({ nodes, bindings, actions, unreadable }: Inventory, report: Report): void {
  const wiring = new Wiring(report);
  const { chips, gridKeys, reads } = wiring;
  for (const node of nodes) if (unreadable.size === 0 || !unreadable.has(node)) wiring.note(node);
  // A node that did not decode may hide what a reference points at.
  const brokenKinds = [...unreadable].map((node) => nodeKind.cases.get(node.kind?.$type));
  const seesAllNodes =
    brokenKinds.every((fields) => fields && !holdsNodes(fields)) && [...unreadable].every(({ id }) => id);
  const seesAllChips = seesAllNodes && !brokenKinds.includes(nodeKind.cases.get("Filters"));
  let byId: Map<string, FuaranNode> | undefined;
  const hint = (name: string, names: Iterable<string>, otherwise: string) => {
    const near = report.findings.length < MOST_HINTS && closest(name, names);
    return near ? `Did you mean ${quote(near)}?` : otherwise;
  };
  const needChip = (name: string, node: FuaranNode, place: Place) => {
    reads.Filter.add(name);
    if (!seesAllChips || chips.has(name) || gridKeys.has(name)) return;
    report.add(
      "FUARAN075",
      node,
      place,
      `No Filters item is named ${quote(name)}.`,
      hint(name, chips.keys(), "Add one to a Filters node, or remove the reference."),
    );
  };

  for (const [binding, node] of bindings) {
    if (unreadable.has(node)) continue;
    if (binding.$type === "State") reads.State.add(binding.key);
    else if (binding.$type === "Filter") {
      if (node.kind.$type !== "Filters") reads.Filter.add(binding.name);
    } else if (binding.$type === "Query") {
      reads.Query.add(binding.name);
      for (const [index, name] of binding.dependsOn?.entries() ?? [])
        needChip(name, node, [binding, "dependsOn", index]);
    } else if (binding.$type === "Transform") {
      if ("key" in binding.source) reads.State.add(binding.source.key);
      for (const { from } of binding.params ?? [])
        if (from.$type === "Filter") needChip(from.name, node, [from, "name"]);
      checkParams(binding, node, report);
    } else if (binding.$type === "Selection") {
      byId ??= new Map(nodes.filter(({ id }) => typeof id === "string").map((each) => [each.id, each]));
      const target = byId.get(binding.nodeId);
      if (!target && seesAllNodes) {
        report.add(
          "FUARAN070",
          node,
          [binding, "nodeId"],
          `No node has the id ${quote(binding.nodeId)}.`,
          hint(binding.nodeId, byId.keys(), "Use the id of a DataGrid, Chart or Map."),
        );
      } else if (target && !unreadable.has(target) && !FAMILIES.Visualisation.includes(target.kind.$type)) {
        report.add(
          "FUARAN071",
          node,
          [binding, "nodeId"],
          `${quote(target.id)} is a ${target.kind.$type}, which has no selection.`,
          "Use the id of a DataGrid, Chart or Map.",
        );
      }
    }
  }

  const seesAllReads = unreadable.size === 0;
  for (const [action, node] of actions) {
    if (unreadable.has(node)) continue;
    if (action.$type === "Call" && !action.into && !action.onResult) {
      report.add(
        "FUARAN073",
        node,
        [action],
        `The reply of ${quote(action.endpoint)} is dropped.`,
        'Add "into" if the reply holds data. A pure command needs none.',
      );
    } else if (
      seesAllReads &&
      action.$type === "Call" &&
      action.into?.$type === "Query" &&
      !reads.Query.has(action.into.name)
    ) {
      report.add(
        "FUARAN072",
        node,
        [action.into, "name"],
        `Nothing reads the query ${quote(action.into.name)}.`,
        hint(action.into.name, reads.Query, "Bind a node to it."),
      );
    } else if (
      seesAllReads &&
      action.$type === "SetState" &&
      !reads.State.has(action.key) &&
      !gridKeys.has(action.key)
    ) {
      report.add(
        "FUARAN098",
        node,
        [action, "key"],
        `Nothing in the tree reads the State key ${quote(action.key)}, so the user sees no change.`,
        hint(action.key, reads.State, "Bind a node to it, unless the host reads it."),
      );
    }
  }
  for (const [name, [chip, node]] of seesAllReads ? chips : []) {
    const own = controlBinding(chip);
    if (reads.Filter.has(name) || own.$type === "State") continue;
    report.add(
      "FUARAN074",
      node,
      [chip, "name"],
      `Nothing uses the filter ${quote(name)}.`,
      'Name it in a Query\'s "dependsOn", a Transform param or a Filter binding.',
    );
  }
}

function checkParams({ params, pipeline }: TransformBinding, node: FuaranNode, report: Report): void {
  const used = paramsOf(pipeline);
  for (const param of params ?? []) {
    if (!used.has(param.name))
      report.add(
        "FUARAN076",
        node,
        [param, "name"],
        `The pipeline never uses the param ${quote(param.name)}.`,
        'Remove it, or use {"$type":"param","name":…} in a step.',
      );
  }
}
