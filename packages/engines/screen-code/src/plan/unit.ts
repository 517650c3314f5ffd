// One page or layout, with the notes on its nodes.
import { pointerKeys } from "@core/json";
import {
  absolute,
  actionsIn,
  allEntries,
  allNodes,
  boundContent,
  childrenOf,
  columnKeys,
  type Entry,
  type Field,
  type Form,
  firstList,
  followedFields,
  formsOf,
  has,
  isBinding,
  isBox,
  isDynamic,
  isField,
  type Json,
  labelOf,
  lastKey,
  listPathOf,
  mapNodes,
  Names,
  type Node,
  type NodeOf,
  nodesIn,
  type State,
  walk,
} from "@core/screen";
import type { Losses } from "@core/screen-formats/shared";
import pluralize from "pluralize";
import { Controls, type Shared } from "./controls.ts";
import { leaveOut } from "./held.ts";
import { nameOf } from "./labels.ts";
import { camelName, freeName, identifiers, keyName } from "./names.ts";
import { type Expression, literal, notesOf, type Parameter, type PlannedAction, plain, variable } from "./notes.ts";
import { Shape } from "./shapes.ts";
import { pathsIn } from "./sources.ts";
import { cellTemplate, filteredKey } from "./tables.ts";
import { type Cast, cast, type Item, type Live, type Scope, scopePath, Values } from "./values.ts";

export interface Frame {
  isPhone: boolean;
  centered?: boolean;
  background?: "muted" | "primary" | "secondary";
}

/** A page or a layout, tidied. */
export interface Draft {
  id: string;
  frame: Frame;
  nodes: Node[];
  /** Its dialogs and toasts. */
  floating: Node[];
  /** Each is one box. */
  states: Partial<Record<State, Node>>;
  data: Json | undefined;
  /** The names of its route's parameters. */
  params: string[];
}

export interface Unit extends Draft {
  /** The names of the data that it loads. */
  sources: string[];
  actions: PlannedAction[];
  /** The ids of the siblings that its states stand in for. */
  bound: Set<string>;
  forms: Form[];
  lives: Live[];
  overlays: { name: string; given: Parameter[]; startsOpen: boolean }[];
  switches: { name: string; startsShown: boolean }[];
  editsLists: boolean;
  /** The variables for the items of its lists. */
  items: string[];
  /** Gives names that nothing in it has. */
  names: Names;
}

export const nodesOfDraft = ({ nodes, floating, states }: Draft) => [...nodes, ...floating, ...Object.values(states)];

/** A form cannot hold another. */
function innermostForms({ nodes, floating, states }: Draft, losses: Losses): Form[] {
  const all = [formsOf([...nodes, ...floating]), ...Object.values(states).map((state) => formsOf([state]))].flat();
  const holders = new Set(all.map(({ holder }) => holder));
  return all.filter(({ holder }) => {
    const isAround = allNodes(holder ? childrenOf(holder) : nodes).some((node) => holders.has(node));
    if (isAround)
      losses.add(
        "form",
        holder,
        "A form cannot hold another, so the outer one's buttons act without checking its fields.",
      );
    return !isAround;
  });
}

/** By target, the nodes that open, close or toggle it. */
function controlsIn(nodes: Node[]): Map<string, Node[]> {
  const controls = new Map<string, Node[]>();
  const overlays = new Map<string, string | undefined>();
  walk(nodes, (node, parent) => {
    overlays.set(node.id, has(node, "overlay") ? node.id : parent && overlays.get(parent.id));
    for (const action of actionsIn(node)) {
      const target =
        action.do === "close"
          ? (action.target ?? overlays.get(node.id))
          : action.do !== "add" && "target" in action && action.target;
      if (target && target !== node.id) controls.set(target, [...(controls.get(target) ?? []), node]);
    }
  });
  return controls;
}

/** The one button, icon or picture under which a menu or a popover opens, if there is one. */
function anchorOf(node: Node, controls: Map<string, Node[]>): Node | undefined {
  const [only, other] = (has(node, "panel") && node.kind !== "dialog" && controls.get(node.id)) || [];
  const isFit = has(only, "compact") && only.kind !== "link" && only.kind !== "badge";
  return isFit && !other && only.actions?.length === 1 && only.actions[0]?.do !== "close" ? only : undefined;
}

/** A menu or a popover that an item opens goes beside its button. With no one button, it becomes a dialog. */
export function withPanelsPlaced(draft: Draft): Draft {
  const loose = allNodes(nodesOfDraft(draft)).filter(
    (node) => has(node, "panel") && node.kind !== "dialog" && node.item,
  );
  if (loose.length === 0) return draft;
  const controls = controlsIn(nodesOfDraft(draft));
  const beside = new Map(loose.map((node) => [anchorOf(node, controls)?.id, { ...node, item: undefined } as Node]));
  const dialogs = loose.flatMap((node): Node[] => {
    if (anchorOf(node, controls) || !has(node, "panel")) return [];
    const children: Node[] =
      node.kind === "menu"
        ? [{ id: `${node.id} items`, kind: "nav", vertical: true, entries: node.entries }]
        : node.children;
    return [{ id: node.id, kind: "dialog", label: labelOf(node), aria: node.aria, item: node.item, children }];
  });
  const gone = new Set(loose.map(({ id }) => id));
  const place = (nodes: Node[]) =>
    mapNodes(nodes, (node) => (gone.has(node.id) ? [] : [node, beside.get(node.id) ?? []].flat()));
  return { ...draft, nodes: place(draft.nodes), floating: [...place(draft.floating), ...dialogs] };
}

const castOf = (node: Node): Cast =>
  has(node, "tick")
    ? "boolean"
    : node.kind === "checklist"
      ? "texts"
      : ["slider", "rating", "progress"].includes(node.kind)
        ? "number"
        : "string";
const NOT_WORDS = new Set(["when", "repeat", "item"]);

class Planner {
  readonly unit: Unit;
  private readonly values: Values;
  private readonly controls: Controls;
  private readonly controlsOf: Map<string, Node[]>;
  private readonly nodes = new Map<string, Node>();
  private readonly parents = new Map<string, Node | undefined>();
  private readonly scopes = new Map<string, Scope>();
  private readonly items = new Map<string, Item>();
  private readonly itemNames = new Map<string, string>();
  private readonly edited = new Set<string>();

  constructor(
    draft: Draft,
    sources: string[],
    private readonly root: Shape,
    private readonly shared: Shared,
    reserved: string[],
  ) {
    const all = nodesOfDraft(draft);
    const names = identifiers(reserved);
    const forms = innermostForms(draft, shared.losses);
    const loads = (node: Node) =>
      listPathOf(node) !== undefined ||
      pathsIn(node).some((path) => !path.startsWith("/") || sources.includes(pointerKeys(path)[0] ?? ""));
    const bound = new Set((sources.length > 0 ? boundContent(draft.nodes, loads) : []).map(({ id }) => id));
    this.unit = {
      ...draft,
      sources,
      actions: [],
      bound,
      forms,
      lives: [],
      overlays: [],
      switches: [],
      editsLists: false,
      items: [],
      names,
    };
    this.controlsOf = controlsIn(all);
    const outside: Field[] = [];
    const survey = (nodes: Node[], isInList: boolean) => {
      for (const node of nodes) {
        if (isField(node) && !isInList) outside.push(node);
        survey(nodesIn(node), isInList || listPathOf(node) !== undefined);
      }
    };
    survey(all, false);
    this.values = new Values(outside, draft.data, root, sources, names);
    this.enter(all, undefined, { items: [], hasData: false });
    const { id, params } = draft;
    const { values, nodes, parents, scopes, items, edited } = this;
    this.controls = new Controls(
      { id, params, values, forms, nodes, parents, scopes, items, edited, nameOf: (node) => this.nameOf(node) },
      shared,
    );
  }

  /** Finds each node's scope, and each list's item. */
  private enter(nodes: Node[], parent: Node | undefined, outer: Scope): void {
    for (const node of nodes) {
      const path = listPathOf(node);
      let scope = this.unit.bound.has(node.id) ? { ...outer, hasData: true } : outer;
      const item = path === undefined ? undefined : this.itemOf(node, path, scope);
      const inner = item ? { ...scope, items: [...scope.items, item] } : scope;
      if (node.kind === "dialog") scope = inner;
      if (item) this.items.set(node.id, item);
      if (item && node.kind === "table") {
        notesOf(node).cells = columnKeys(node).map((key, at) =>
          cellTemplate(node, at, key, item.name, this.shared.losses),
        );
        this.enter(
          [...(notesOf(node).cells ?? []).flatMap((cell) => cell ?? []), ...(node.rowActions ?? [])],
          node,
          inner,
        );
      }
      this.nodes.set(node.id, node);
      this.parents.set(node.id, parent);
      this.scopes.set(node.id, scope);
      if (!item || node.kind !== "table") this.enter(nodesIn(node), node, inner);
    }
  }

  private itemOf(node: Node, given: string, scope: Scope): Item {
    const path = absolute(given, scopePath(scope));
    const name =
      this.itemNames.get(path) ?? freeName(this.unit.names, keyName(pluralize.singular(lastKey(path)), "item"), "Item");
    this.itemNames.set(path, name);
    const shape = this.root.at(pointerKeys(path))?.item ?? new Shape();
    if (node.kind === "dialog") return { name, path, shape };
    const { expression, type } = this.values.stored({ path: given }, scope);
    const outer = scope.items.at(-1)?.fieldName ?? [];
    const fieldName = [...outer, literal(`${lastKey(path)}.`), variable(`${name}Index`), literal(".")];
    return { name, path, shape, fieldName, list: /\[\]( \| undefined)?$/.test(type) ? expression : literal([]) };
  }

  private nameOf(node: Node): string {
    const notes = notesOf(node);
    if (notes.name) return notes.name;
    const name = freeName(this.unit.names, camelName(node.id, node.kind), node.kind === "dialog" ? "Dialog" : "Part");
    const controls = this.controlsOf.get(node.id) ?? [];
    const isOpened = controls.flatMap(actionsIn).some((action) => action.do === "open" && action.target === node.id);
    const starts = has(node, "overlay") ? (node.open ?? controls.length === 0) : !isOpened;
    const item = this.items.get(node.id);
    if (node.kind !== "dialog") this.unit.switches.push({ name, startsShown: starts });
    else {
      const given = [
        item && { name: item.name, type: item.shape.type },
        this.controls.confirms(node) && { name: "values", type: "Values" },
      ];
      const parameters = given.filter((each) => !!each);
      this.unit.overlays.push({ name, given: parameters, startsOpen: starts && parameters.length === 0 });
    }
    notes.name = name;
    return name;
  }

  /** Notes a holder's bindings, and leaves their samples in their place. */
  private bind(holder: object, node: Node, scope: Scope): void {
    for (const [key, value] of Object.entries(holder)) {
      if (NOT_WORDS.has(key) || !isDynamic(value)) continue;
      const isValue = key === "value" && holder === node;
      const typed = isValue && isField(node) ? this.values.stored(value, scope) : this.values.of(value, scope);
      const expression = cast(typed, isValue ? castOf(node) : "string");
      const sample = this.values.sampleOf(value, scope);
      if (key === "icon")
        this.shared.losses.add("binding", node, "An icon is drawn as the one that its data names now.");
      else if (expression.is !== "literal") notesOf(holder).bound = { ...notesOf(holder).bound, [key]: expression };
      const shown = isValue || key === "src" || key === "icon" ? sample : (plain(sample) ?? key);
      Reflect.set(holder, key, expression.is === "literal" ? expression.value : shown);
    }
  }

  private planField(field: Field, scope: Scope, name: string, isLoose: boolean): void {
    const notes = notesOf(field);
    const prefix = scope.items.at(-1)?.fieldName;
    const checks = field.checks?.map(({ condition, message }) => ({
      holds: this.values.of(condition, scope, true).expression,
      message,
    }));
    const full: Expression = prefix ? { is: "join", parts: [...prefix, literal(name)] } : literal(name);
    notes.field = { ...notes.field, name: full, checks };
    const type = castOf(field) === "texts" ? "string[]" : castOf(field);
    if (field.actions) notes.steps = this.controls.stepsOf(field, field.actions, scope);
    else if (isLoose && !field.disabled && !(has(field, "typed") && field.readonly))
      notes.steps = this.controls.changed(field, `change ${name}`, name, type, scope);
  }

  private planTable(table: NodeOf<"table">, fields: Map<string | undefined, Field>): void {
    const keys = columnKeys(table);
    const live = (name: string | undefined, key: string | undefined) => {
      const field = fields.get(name);
      if (!field || !key)
        this.shared.losses.add(
          "target",
          table,
          `The table follows "${name}", which names no field, or no column of it.`,
        );
      return field && key ? [[key, this.values.live(field, name)] as const] : [];
    };
    const [search] = table.search ? live(table.search, "any") : [];
    notesOf(table).search = search && cast(search[1], "string");
    notesOf(table).filters = table.filters
      ?.flatMap((name) => live(name, filteredKey(keys, name)))
      .map(([key, { expression }]) => [key, expression]);
  }

  private planEntry(entry: Entry, node: Node, scope: Scope): void {
    this.bind(entry, node, scope);
    const notes = notesOf(entry);
    if (entry.when) notes.shownIf = [this.values.condition(entry.when, scope)];
    const isCommand =
      (node.kind === "nav" || node.kind === "menu") && !entry.entries && !entry.disabled && !entry.current;
    if (entry.actions) notes.steps = this.controls.stepsOf(node, entry.actions, scope);
    else if (isCommand) notes.steps = this.controls.idle(node, plain(entry.label) ?? node.kind, scope);
  }

  private planControl(node: Node, own: Scope): void {
    const notes = notesOf(node);
    // The main button's steps are its form's, which may show before the data has come.
    const form = notes.sends === "main" ? this.unit.forms.find(({ buttons }) => buttons.includes(node)) : undefined;
    const scope = form ? { ...own, hasData: !!this.scopes.get(form.holder?.id ?? "")?.hasData } : own;
    if (node.kind === "pagination") notes.steps = this.controls.changed(node, "turn page", "page", "number", scope);
    else if (notes.opens || isField(node) || has(node, "overlay")) return;
    else if (node.actions) notes.steps = this.controls.stepsOf(node, node.actions, scope);
    if (has(node, "pressed") && !notes.steps?.length && !(node.kind === "button" && node.disabled))
      notes.steps = this.controls.idle(node, nameOf(node), scope);
  }

  plan(): Unit {
    const { unit, values } = this;
    const all = [...this.nodes.values()];
    const fields = all.filter(isField);
    const [followed, sent] = [followedFields(nodesOfDraft(unit)), new Set(unit.forms.flatMap((form) => form.fields))];
    const fieldNames = new Names(
      fields.flatMap(({ name }) => name ?? []),
      "",
    );
    for (const field of fields)
      field.name ??=
        (isBinding(field.value) && lastKey(field.value.path)) || fieldNames.take(keyName(nameOf(field), field.kind));
    const byName = new Map(fields.map((field) => [field.name, field]));
    const first = firstList(unit.nodes);
    for (const node of all) {
      const anchor = anchorOf(node, this.controlsOf);
      if (!anchor) continue;
      [notesOf(anchor).opens, notesOf(node).isAnchored] = [node, true];
      leaveOut(node, "width height maxWidth padding grow span open", this.shared.losses);
      // The button's name serves for both.
      if (node.aria === anchor.aria) node.aria = undefined;
    }
    for (const { buttons } of unit.forms) {
      const main = buttons.find((each) => each.kind === "button" && each.variant === "primary") ?? buttons[0];
      for (const button of buttons) notesOf(button).sends = button === main ? "main" : "other";
    }

    for (const node of all) {
      const [scope, notes] = [this.scopes.get(node.id) as Scope, notesOf(node)];
      if (isField(node))
        this.planField(node, scope, node.name ?? "", !sent.has(node) && !followed.has(node.name ?? ""));
      this.bind(node, node, scope);
      if (has(node, "choice")) for (const option of node.options) this.bind(option, node, scope);
      if (has(node, "entries")) for (const entry of allEntries(node.entries)) this.planEntry(entry, node, scope);
      for (const link of node.kind === "text" ? (node.links ?? []) : [])
        notesOf(link).steps = link.actions?.length
          ? this.controls.stepsOf(node, link.actions, scope)
          : this.controls.idle(node, link.text, scope);
      if (node.kind === "table") this.planTable(node, byName);
      this.planControl(node, scope);
      const shownIf = node.when ? [values.condition(node.when, scope)] : [];
      const item = scope.items.at(-1);
      if (node.kind === "dialog") this.nameOf(node);
      else if (!notes.isAnchored && (node.kind === "toast" || this.controlsOf.has(node.id)))
        shownIf.push({ is: "shown", name: this.nameOf(node), item: item && variable(item.name) });
      if (shownIf.length > 0) notes.shownIf = shownIf;
    }

    for (const [id, { list, name, path }] of this.items) {
      const node = this.nodes.get(id) as Node;
      const plainEmpty: Node | undefined =
        isBox(node) || node.kind === "list"
          ? { id: "empty", kind: "text", text: "Nothing here yet.", muted: true }
          : undefined;
      const empty = node === first ? (unit.states.empty ?? plainEmpty) : undefined;
      if (list) notesOf(node).list = { items: list, item: name, isEdited: this.edited.has(path), empty };
    }
    // A field that comes back, as in a dialog, shows the value that the page follows.
    for (const field of fields) {
      const live = notesOf(field).field?.live;
      if (live)
        notesOf(field).bound = {
          ...notesOf(field).bound,
          value: cast({ expression: variable(live), type: "unknown" }, castOf(field)),
        };
    }
    const steps = all
      .flatMap((node) => [
        node,
        ...(has(node, "entries") ? allEntries(node.entries) : []),
        ...((node.kind === "text" && node.links) || []),
      ])
      .flatMap((holder) => notesOf(holder).steps ?? []);
    const actions = [...new Set(steps.flatMap((step) => (step.do === "call" ? step.action : [])))];
    const states = first ? { ...unit.states, empty: undefined } : unit.states;
    return {
      ...unit,
      states,
      actions,
      lives: values.lives,
      editsLists: this.edited.size > 0,
      items: [...this.itemNames.values()],
    };
  }
}

/** `sources` are the names that it loads, `root` the shape of all the data, and `reserved` the names that its code cannot take. */
export const planUnit = (draft: Draft, sources: string[], root: Shape, shared: Shared, reserved: string[]): Unit =>
  new Planner(draft, sources, root, shared, reserved).plan();
