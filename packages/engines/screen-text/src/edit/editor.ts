import {
  allNodes,
  camel,
  childrenOf,
  isBinding,
  isField,
  kindHas,
  labelOf,
  Names,
  type Node,
  type Page,
  PageEditor,
  pathTo,
  refusal,
  type Spot,
  slug,
  withValue,
} from "@core/screen";
import { CONTAINERS, expandItem, type Item, isOneOf } from "@core/screen/sketch";
import type { Instruction, Place, Target } from "../read/edits.ts";
import { applySettings, labelKey, type Member, setMembers, write } from "./alter.ts";
import { findAll, findOne, matches, positionIn } from "./find.ts";
import { bodyOf, isFramed, isLine, spotFor } from "./placing.ts";
import { itemOf, membersOf, type Thing, thingsOf } from "./things.ts";

export interface Change {
  op: "add" | "remove" | "rename" | "move" | "replace" | "update";
  id: string;
}

type Of<Op extends Instruction["op"]> = Extract<Instruction, { op: Op }>;

/** Turns instructions, which name things by their words, into edits by id. */
export class Editor {
  readonly changes: Change[] = [];
  readonly warnings = new Set<string>();
  private readonly nodes: PageEditor;
  private known: Thing[] | undefined;

  constructor(private readonly page: Page) {
    this.nodes = new PageEditor(page);
  }

  exists = (target: Target): boolean =>
    target.kind === "title" || matches(this.things, target).length > 0 || !!this.member(target);

  apply(edit: Instruction): void {
    try {
      if (edit.op === "add" && edit.members && this.hasMembers(edit.place))
        this.addMembers({ ...edit, op: "addMembers", members: edit.members, of: "select" });
      else if (edit.op === "add") this.add(edit.items, edit.place);
      else this[edit.op](edit as never);
    } finally {
      this.known = undefined;
    }
  }

  private get things(): Thing[] {
    this.known ??= thingsOf(this.page);
    return this.known;
  }

  private note(op: Change["op"], { id }: Node): void {
    this.changes.push({ op, id });
    this.known = undefined;
  }

  /** The option or column that a target names, unless a thing has that name. */
  private member(target: Target, from?: Target) {
    const { things } = this;
    if (!from && target.kind !== "members" && matches(things, target).length > 0) return undefined;
    for (const owner of from ? matches(things, from) : things) {
      const labels = membersOf(this.page, owner) ?? [];
      const at = positionIn(labels, [target.label, target.text]);
      if (at >= 0) return { owner, at, members: labels.map((label, was): Member => ({ label, was })) };
    }
    return undefined;
  }

  private hasMembers(place?: Place): boolean {
    const [holder] = place?.where === "in" && place.target ? matches(this.things, place.target) : [];
    return !!holder && !!membersOf(this.page, holder);
  }

  private withMembers(owner: Thing, members: Member[]): void {
    setMembers(this.nodes, owner, members);
    this.note("update", owner.node);
  }

  /** On a page that has data, a new field is bound at once, so that an event with its own payload can name it. */
  private expand(item: Item, framed: boolean): Node[] {
    const { nodes, warnings } = expandItem(item, { names: this.nodes.names, framed });
    for (const warning of warnings) this.warnings.add(warning);
    const { data } = this.page;
    for (const field of data ? allNodes(nodes).filter(isField) : []) {
      const path = pathTo(new Names(Object.keys(data ?? {}), "").take(camel(String(field.label ?? "")) || "value"));
      withValue(data ?? {}, path, field.value ?? "");
      field.value = { path };
    }
    return nodes;
  }

  /** Gives a node the share of its row that its new neighbours have. */
  private fit(node: Node, { parent }: Spot): void {
    const holder = parent === undefined ? undefined : this.nodes.get(parent);
    const [neighbour] = holder && isLine(holder) ? childrenOf(holder) : [];
    Object.assign(node, { grow: neighbour?.grow, span: undefined });
    if (node.foreign?.props && neighbour?.foreign?.props?.slot !== node.foreign.props.slot)
      node.foreign.props.slot = neighbour?.foreign?.props?.slot;
    if (holder?.kind === "grid" && holder.columns === holder.children.length && holder.columns < 4)
      Object.assign(holder, { columns: holder.columns + 1, foreign: undefined });
  }

  private add(items: Item[], place?: Place): void {
    let previous: Spot | undefined;
    for (const item of items) {
      const group = kindHas(item.kind, "panes") && this.things.find(({ kind }) => kind === item.kind)?.control;
      if (group) {
        for (const node of this.expand(
          { kind: item.kind, items: item.items },
          isFramed(this.nodes, { parent: group.id, index: 0 }),
        ).flatMap(childrenOf)) {
          this.nodes.apply({ op: "add", node, at: { parent: group.id, index: childrenOf(group).length } });
          this.note("add", node);
        }
        continue;
      }
      const spot = spotFor(this.nodes, item.kind, place);
      // Several things that go to one place keep their order.
      if (place && previous && previous.parent === spot.parent) spot.index = Math.max(spot.index, previous.index);
      const isAlone = item.kind === "button" && !(spot.parent && isLine(this.nodes.get(spot.parent)));
      const added = this.expand(isAlone ? { kind: "row", items: [item] } : item, isFramed(this.nodes, spot));
      for (const node of added) {
        this.fit(node, spot);
        this.nodes.apply({ op: "add", node, at: { parent: spot.parent, index: spot.index++ } });
      }
      previous = spot;
      const last = added.at(-1) as Node;
      this.note("add", isAlone ? (childrenOf(last)[0] ?? last) : last);
    }
  }

  private addSidebar({ entries: labels }: Of<"addSidebar">): void {
    const { nodes, page } = this;
    if (allNodes(page.children).some(({ kind }) => kind === "sidebar")) throw refusal("it has a sidebar already");
    const content = page.children.filter(({ kind }) => !isOneOf(["header", "footer", "dialog"], kind));
    const entries = labels.map((label) => ({ label, actions: [{ do: "link" as const, url: `#${slug(label)}` }] }));
    const sidebar: Node = {
      id: nodes.names.of("sidebar"),
      kind: "sidebar",
      children: [{ id: nodes.names.of("nav"), kind: "nav", vertical: true, entries }],
    };
    const index = Math.max(0, page.children.indexOf(content[0] as Node));
    for (const { id } of content) nodes.apply({ op: "remove", id });
    // The new row is the outermost node, so the old one gives up the root's id.
    const children = content.map((node) => (node.id === "root" ? { ...node, id: nodes.names.of("content") } : node));
    const main: Node = { id: nodes.names.of("main"), kind: "main", children };
    nodes.apply({
      op: "add",
      node: { id: nodes.has("root") ? nodes.names.of("row") : "root", kind: "row", children: [sidebar, main] },
      at: { index },
    });
    this.note("add", sidebar);
  }

  private addMembers({ members, of, place }: Of<"addMembers">): void {
    const near = place?.where !== "in" && place?.target ? this.member(place.target) : undefined;
    const holder = place?.where === "in" ? place.target : undefined;
    const owner =
      near?.owner ??
      findOne(this.things, holder ?? { text: of === "table" ? "table" : "choice", label: "", kind: of, all: false });
    const labels = membersOf(this.page, owner);
    if (!labels) throw refusal(`a ${owner.kind} has no options or columns`);
    const at = near ? near.at + Number(place?.where === "after") : place?.where === "start" ? 0 : labels.length;
    const present = labels.map((label, was): Member => ({ label, was }));
    this.withMembers(owner, present.toSpliced(at, 0, ...members.map((label) => ({ label }))));
  }

  /** Takes away the rows and tabs that an edit has left empty. */
  private prune(holder: Node | undefined): void {
    if (
      !holder ||
      !this.nodes.has(holder.id) ||
      childrenOf(holder).length > 0 ||
      !(isLine(holder) || kindHas(holder.kind, "panes"))
    )
      return;
    const [above] = this.nodes.above(holder.id);
    if (above) this.nodes.apply({ op: "remove", id: holder.id });
    this.prune(above);
  }

  /** A dialog goes with the button that does nothing but open it. */
  discard(node: Node): void {
    if (!this.nodes.has(node.id)) return;
    const [above] = this.nodes.above(node.id);
    if (!above && this.page.children.length === 1) throw refusal("that is the whole screen");
    const ids = new Set(allNodes([node]).flatMap(({ id, kind }) => (kind === "dialog" ? id : [])));
    this.nodes.apply({ op: "remove", id: node.id });
    this.prune(above);
    for (const other of ids.size > 0 ? allNodes(this.page.children) : [])
      if (other.kind === "button" && other.actions?.some((action) => action.do === "open" && ids.has(action.target)))
        this.discard(other);
  }

  private remove({ target, from }: Of<"remove">): void {
    const member = this.member(target, from);
    if (member) return void this.withMembers(member.owner, member.members.toSpliced(member.at, 1));
    const title = this.title(target);
    if (title?.kind === "card") write(this.nodes, title, "label", undefined);
    else if (title) this.discard(title);
    if (title) return void this.note("remove", title);
    const scope = from && new Set(allNodes([findOne(this.things, from).node]));
    for (const { node } of findAll(
      this.things.filter((thing) => scope?.has(thing.node) ?? true),
      target,
    )) {
      this.discard(node);
      this.note("remove", node);
    }
  }

  /** "the title" is the screen's, unless a field has that label. */
  private title(target: Target): Node | undefined {
    if (target.kind !== "title" || this.things.some(({ label }) => label === target.text)) return undefined;
    const body = bodyOf(this.nodes);
    const around = body === undefined ? [] : [this.nodes.get(body), ...this.nodes.above(body)];
    return (
      around.find((node) => node.kind === "card" && node.label !== undefined) ??
      allNodes(this.nodes.listAt(body).slice(0, 2)).find(({ kind }) => kind === "heading")
    );
  }

  private rename({ target, label }: Of<"rename">): void {
    const member = this.member(target);
    if (member) return void this.withMembers(member.owner, member.members.with(member.at, { label, was: member.at }));
    const title = this.title(target);
    if (!title && target.kind === "title" && matches(this.things, target).length === 0)
      return void this.add([{ kind: "heading", label }], { where: "start" });
    const { node, named, kind } = title ? { node: title, named: title, kind: "heading" } : findOne(this.things, target);
    if (
      labelOf(named) === undefined &&
      !isField(named) &&
      !kindHas(named.kind, "titled") &&
      !isOneOf(["button", "chart", "progress", "image", "avatar", "divider"], named.kind)
    )
      throw refusal(`the ${kind} has no label`);
    write(this.nodes, named, labelKey(named), label);
    this.note("rename", node);
  }

  private move({ target, place }: Of<"move">): void {
    const { where } = place;
    const member = this.member(target);
    if (member) {
      const { owner, at, members } = member;
      const other =
        place.target &&
        positionIn(
          members.map(({ label }) => label),
          [place.target.label, place.target.text],
        );
      if (other === -1) throw refusal(`"${place.target?.text}" is not in the same ${owner.kind}`);
      const edge = where === "start" ? 0 : where === "end" ? members.length : undefined;
      const to =
        edge ??
        (other === undefined
          ? Math.max(0, at + (where === "after" ? 1 : -1))
          : other - Number(other > at) + Number(where === "after"));
      return void this.withMembers(owner, members.toSpliced(at, 1).toSpliced(to, 0, members[at] as Member));
    }
    for (const { node, kind } of findAll(this.things, target)[
      where === "after" || where === "start" ? "toReversed" : "slice"
    ]()) {
      const from = this.nodes.spotOf(node.id);
      const isStep = !place.target && (where === "before" || where === "after");
      const isEdge = !place.target && node.kind === "pane";
      const index = isStep
        ? Math.max(0, from.index + (where === "after" ? 2 : -1))
        : where === "start"
          ? 0
          : this.nodes.listAt(from.parent).length;
      const to = isStep || isEdge ? { parent: from.parent, index } : spotFor(this.nodes, kind, place);
      const [above] = this.nodes.above(node.id);
      if (place.target && findAll(this.things, place.target).some((other) => other.node === node))
        throw refusal("it cannot go inside itself");
      this.nodes.apply({ op: "move", id: node.id, to });
      if (to.parent !== from.parent) this.fit(node, to);
      this.prune(above);
      this.note("move", node);
    }
  }

  private swap({ target, other }: Of<"swap">): void {
    const [one, two] = [this.member(target), this.member(other)];
    if (one && two && one.owner.node === two.owner.node) {
      const { members } = one;
      return void this.withMembers(
        one.owner,
        members.with(one.at, members[two.at] as Member).with(two.at, members[one.at] as Member),
      );
    }
    const pair = [target, other].map((each) => findOne(this.things, each).node) as [Node, Node];
    const [first, second] = pair;
    if (allNodes([first]).includes(second) || allNodes([second]).includes(first))
      throw refusal("one is inside the other");
    if ((first.kind === "pane") !== (second.kind === "pane")) throw refusal("a tab can only move among the other tabs");
    const [from, to] = [this.nodes.spotOf(first.id), this.nodes.spotOf(second.id)];
    const isForward = from.parent === to.parent && from.index < to.index;
    const [[early, earlySpot], [late, lateSpot]] = isForward
      ? ([
          [first, from],
          [second, to],
        ] as const)
      : ([
          [second, to],
          [first, from],
        ] as const);
    for (const { id } of pair) this.nodes.apply({ op: "remove", id });
    this.nodes.apply({ op: "add", node: late, at: earlySpot });
    this.nodes.apply({ op: "add", node: early, at: lateSpot });
    for (const node of pair) this.note("move", node);
  }

  /** A field of another kind keeps its data. Its id changes only with its kind. */
  private replace({ target, item, keepLabel }: Of<"replace">): void {
    for (const thing of findAll(this.things, target)) {
      const { node, control, kind } = thing;
      if (!this.nodes.has(node.id)) continue;
      if (node.kind === "pane" || (isOneOf(CONTAINERS, kind) && keepLabel))
        throw refusal(`a ${kind} cannot change its kind without losing what it holds`);
      const { value, ...old } = itemOf(this.page, thing);
      const lacks =
        (item.kind === "table" && !old.columns && !item.columns) ||
        (item.kind === "chart" && !old.points && !item.points);
      if (keepLabel && lacks)
        throw refusal(
          `a ${kind} has nothing to fill a ${item.kind} with; name its ${item.kind === "table" ? "columns" : "values"}`,
        );
      const keepsValue = isOneOf(["stat", "progress", "checkbox", "switch"], item.kind);
      const spot = this.nodes.spotOf(node.id);
      const [first, ...rest] = this.expand(
        keepLabel ? { ...old, ...(keepsValue && { value }), ...item, label: old.label } : item,
        isFramed(this.nodes, spot),
      );
      if (!first) continue;
      if (isField(first) && isField(control) && isBinding(control.value)) {
        if (isBinding(first.value) && this.page.data) withValue(this.page.data, first.value.path, undefined);
        Object.assign(first, { value: control.value, name: control.name });
      }
      const next = { ...first, id: item.kind === kind ? node.id : first.id, grow: node.grow, span: node.span };
      this.nodes.apply({ op: "replace", id: node.id, node: next });
      for (const each of rest) this.nodes.apply({ op: "add", node: each, at: { ...spot, index: spot.index + 1 } });
      this.note("replace", next);
    }
  }

  private set({ target, settings, quote }: Of<"set">): void {
    for (const thing of findAll(this.things, target)) {
      // "Change the button to 2" gives a label, where "set Volume to 2" gives a value.
      if (settings.value !== undefined && isOneOf(["button", "link", "heading", "text", "badge"], thing.kind))
        return void this.rename({ op: "rename", quote, target, label: String(settings.value) });
      applySettings(this.nodes, thing, settings);
      this.note("update", thing.node);
    }
  }
}
