import { encode } from "@core/fuaran/tree";
import {
  allNodes,
  type Box,
  childrenOf,
  contentOf,
  type Field,
  has,
  isBinding,
  isBox,
  isField,
  type Json,
  kindHas,
  labelOf,
  type Node,
  submits,
  valueAt,
  wordsOf,
} from "@core/screen";
import { withEvents } from "../shared/events.ts";
import { flatten } from "../shared/flatten.ts";
import type { Writer } from "../shared/format.ts";
import { Holdings } from "../shared/held.ts";
import { settle } from "../shared/settle.ts";
import { HELD } from "./held.ts";
import { FORMAT, PAGE_KEY } from "./source.ts";
import { fixed, flex, state, Tree } from "./tree.ts";
import { fieldParts, formField, formsIn, type Gathered } from "./write-fields.ts";
import { markdown, writeLeaf } from "./write-leaves.ts";

const HOLDINGS = new Holdings(FORMAT, "Fuaran", HELD);
/** Fuaran allows 24 levels. The pages' Switch, a page's box and a leaf take four. */
const LEVELS = 20;

const isOwn = (node: Node) => node.foreign?.format === FORMAT;
const shareOf = ({ span, kind }: Node) =>
  span?.xl ?? span?.lg ?? span?.md ?? span?.sm ?? span?.base ?? (kind === "sidebar" ? 2.2 : undefined);

class PageWriter {
  private readonly forms: Map<Node, Gathered>;

  constructor(
    private readonly tree: Tree,
    nodes: Node[],
  ) {
    this.forms = formsIn(nodes);
  }

  all(nodes: Node[], title?: unknown): Json[] {
    return nodes.flatMap((node) => this.node(node, title));
  }

  /** A condition is a Switch on a State key, whose values are texts. */
  private node(node: Node, title: unknown): Json[] {
    const written = this.always(node, title);
    const { tree } = this;
    if (!node.when || isOwn(node) || written.length === 0) return written;
    const { path, is, not } = node.when;
    const now = valueAt(tree.data, path);
    const shown = written.length === 1 ? written[0] : tree.box(node, written, {}, "shown");
    const nothing = () => tree.box(node, [], {}, "hidden");
    const wanted = is ?? (!not && typeof now !== "string" ? "true" : undefined);
    const cases =
      wanted === undefined
        ? (not ?? [""]).map((match) => ({ match, child: nothing() }))
        : [{ match: wanted, child: shown }];
    const on = state(path.slice(1), String(now ?? ""));
    return [tree.node(node, "Switch", { on, cases, default: wanted === undefined ? shown : nothing() }, "when")];
  }

  private always(node: Node, title: unknown): Json[] {
    const { tree } = this;
    const form = this.forms.get(node);
    if (form) return node === form.fields[0] ? [this.form(form)] : [];
    if (isOwn(node) && node.foreign?.type === "loose") return this.all(childrenOf(node));
    if (isOwn(node) && !/^(FormField|FilterSpec)$/.test(node.foreign?.type ?? "")) return [this.own(node)];
    if (node.kind === "slot") return [];
    if (node.kind === "foreign") return this.all(tree.losses.standIn(node), title);
    if (isField(node)) return this.loneField(node);
    const written = isBox(node) ? this.box(node, title) : [writeLeaf(node, tree, title)];
    if (node.kind === "menu" && !node.open) return [this.modal({ ...node, id: `${node.id}_menu` }, node.id, written)];
    if (!node.actions || node.kind === "button" || node.kind === "link") return written;
    tree.losses.add("stand-in", node, "Only a Button can be clicked, so one is put after what was clickable.");
    const label = tree.text(labelOf(node) ?? allNodes([node]).flatMap(wordsOf)[0] ?? "Open");
    const button = tree.node(
      node,
      "Button",
      { label, onClick: tree.action(node, node.actions), variant: "Tertiary" },
      "open",
    );
    const children = Object(written[0]?.kind).children;
    return Array.isArray(children) && children.push(button) ? written : [...written, button];
  }

  /** What the reader kept, with the node's words and children as they are now. */
  private fieldsOf(node: Node): Json {
    const { props, parts = {} } = node.foreign ?? {};
    const holder = node.kind === "accordion" ? (node.children[0] ?? node) : node;
    const words = Object.entries(parts.from ?? {}).map(([name, as]) => [
      name,
      this.tree.text(Reflect.get(holder, String(as))),
    ]);
    return { ...props, ...parts.kept, ...Object.fromEntries(words) };
  }

  private own(node: Node): Json {
    const { tree } = this;
    const { type = "", parts } = node.foreign ?? {};
    const fields = this.fieldsOf(node);
    const children = childrenOf(node);
    const member = (field: Field) => {
      const { range: _, ...kept } = this.fieldsOf(field);
      return isOwn(field) ? kept : type === "Form" ? formField(field, tree) : this.chip(field).chip;
    };
    if (type === "Filters") fields.items = children.filter(isField).map(member);
    else if (type === "Form") {
      fields.fields = children.filter(isField).map(member);
      fields.submitLabel ??= tree.text(labelOf(children.findLast(({ kind }) => kind === "button") ?? node));
    } else if (isBox(node) || type === "Box") fields.children = this.all(children);
    return { ...tree.node(node, type, fields), accessibility: undefined, ...parts?.envelope };
  }

  private form({ fields, button, notes }: Gathered): Json {
    const { tree } = this;
    const noteOf = (field: Node) => [notes.get(field)].find((note) => note?.kind === "text")?.text;
    const written = fields.map((field) => formField(field, tree, noteOf(field)));
    tree.losses.add(
      "order",
      button,
      "A Form is one column of fields and then its button, so what stood among them follows it.",
    );
    return tree.node(button, "Form", {
      fields: written,
      submitLabel: tree.text(labelOf(button)),
      onSubmit: tree.action(button, button.actions),
    });
  }

  private chip(field: Field) {
    const { key, label, kind, help } = fieldParts(field, this.tree);
    return { chip: { name: key, label, kind }, key, help };
  }

  /** A field outside a Form. */
  private loneField(field: Field): Json[] {
    const { tree } = this;
    if (field.required)
      tree.losses.addProperty("required", field, 'A field outside a Form has no place for "required".');
    const isFile = field.kind === "input" && field.type === "file";
    const plain = isFile
      ? { ...field, type: undefined }
      : field.kind === "checklist"
        ? { ...field, kind: "select" as const, value: isBinding(field.value) ? field.value : undefined }
        : field;
    const { chip, key, help } = this.chip(plain);
    const control = isFile
      ? tree.node(field, "FileUpload", { label: chip.label, accept: [], multiple: false, onSelect: "<closure>" })
      : field.kind === "checklist"
        ? tree.node(field, "Select", {
            label: chip.label,
            source: chip.kind.options,
            value: fixed(""),
            multiple: true,
            values: state(
              key,
              [isBinding(field.value) ? valueAt(tree.data, field.value.path) : field.value]
                .flat()
                .filter((each) => typeof each === "string"),
            ),
          })
        : tree.node(field, "Filters", { items: [chip] });
    return help
      ? [
          control,
          { ...tree.node(field, "Markdown", { text: markdown(tree, help) }, "hint"), style: { tone: "Subdued" } },
        ]
      : [control];
  }

  private modal(node: Node, id: string, children: Json[], heading?: unknown): Json {
    const key = this.tree.openKey(id);
    const open = state(key, "open" in node && !!node.open);
    return this.tree.node(node, "Modal", {
      heading,
      children,
      open,
      dismissable: true,
      onDismiss: { $type: "SetState", key, value: false },
    });
  }

  private row(node: Box, title: unknown): Json[] {
    const { tree } = this;
    const cells = node.children
      .map((child) => ({ child, written: this.node(child, title) }))
      .filter(({ written }) => written.length > 0);
    if (cells.length === 0 && node.children.length > 0) return [];
    const children = cells.map(({ child, written }) =>
      written.length === 1 ? (written[0] as Json) : tree.box(child, written, {}, "cell"),
    );
    const [first, second] = cells.map(({ child }) => shareOf(child));
    // What is left of a row of fields is their Form.
    if (children.length === 1 && node.children.length > 1) return children;
    if (node.kind === "grid")
      return [
        tree.box(node, children, {
          layout: { $type: "Grid", cols: node.columns ?? 2, gap: node.gap && Math.round(node.gap) },
        }),
      ];
    if (cells.length === 2 && (first ?? second) !== undefined) {
      const [left, right] = [first ?? 12 - (second ?? 0), second ?? 12 - (first ?? 0)];
      return [tree.node(node, "SplitPanel", { children, weight: Math.round((left / (left + right)) * 100) / 100 })];
    }
    return [tree.box(node, children, { layout: flex("Horizontal", node.gap) })];
  }

  private box(node: Box, outer: unknown): Json[] {
    const { tree } = this;
    const label = "label" in node ? node.label : undefined;
    const [heading, title] = [label === undefined ? undefined : tree.text(label), label ?? outer];
    if (kindHas(node.kind, "across")) return this.row(node, title);
    if (node.kind === "dialog" || (node.kind === "popover" && !node.open)) {
      tree.inside.push(node.id);
      const children = this.all(node.children, title);
      tree.inside.pop();
      return [this.modal(node, node.id, children, heading)];
    }
    if (node.kind === "tabs") {
      const children = node.children.map((pane) => tree.box(pane, this.all(childrenOf(pane), labelOf(pane))));
      const tabHeaders = node.children.map((pane) => ({ label: tree.text(labelOf(pane)) }));
      return [tree.node(node, "Tabs", { children, tabHeaders, activeIndex: fixed(node.active ?? 0) })];
    }
    const children = this.all(node.children, title);
    if (node.kind === "pane")
      return [
        tree.node(node, "Disclosure", {
          heading: heading ?? "",
          children,
          open: state(tree.openKey(node.id), !!node.open),
          defaultOpen: !!node.open,
        }),
      ];
    if (children.length === 0 && node.children.length > 0 && !label) return [];
    if (node.kind === "card" && node.description)
      children.unshift(tree.node(node, "Markdown", { text: markdown(tree, node.description) }, "description"));
    return [
      tree.box(node, children, {
        role: node.kind === "card" || node.kind === "popover" ? "Card" : "Group",
        heading,
        layout: flex("Vertical", node.gap),
      }),
    ];
  }
}

/** One tree. Several pages are the cases of a Switch, and going to one sets its State key. */
export const write: Writer = async (screen, losses) => {
  const { pages } = screen;
  const tree = new Tree(losses, pages.length > 1 ? pages.map(({ id }) => id) : []);
  const roots: Json[] = [];
  for (const page of pages) {
    let nodes = contentOf(screen, page);
    if (!nodes.every(isOwn)) {
      nodes = await settle(withEvents(nodes, page.data, losses), page.data, losses, {
        keeps: (_path, node, key) => /^(label|text|value)$/.test(key) && node.kind !== "progress",
        keepsCondition: (_when, holder, isInList) =>
          !isInList && "kind" in holder && !isField(holder) && holder.kind !== "pane" && !submits(holder),
      });
      nodes = flatten(nodes, LEVELS, (node) => 1 + Number(has(node, "across")) + Number(!!node.when), losses);
    }
    HOLDINGS.reportPage(page, losses);
    HOLDINGS.report(nodes, losses);
    tree.startPage(page.data);
    const written = new PageWriter(tree, nodes).all(nodes);
    roots.push(
      written.length === 1 ? (written[0] as Json) : tree.box({ id: `page-${page.id}`, kind: "slot" }, written),
    );
  }
  const [first, ...others] = pages;
  const cases = others.map(({ id }, at) => ({ match: id, child: roots[at + 1] }));
  const id = (first?.foreign?.format === FORMAT && first.foreign.id) || "pages";
  const root =
    others.length > 0
      ? tree.node({ id, kind: "slot" }, "Switch", { on: state(PAGE_KEY, first?.id), cases, default: roots[0] })
      : roots[0];
  return [{ path: "fuaran.json", text: `${encode(root)}\n` }];
};
