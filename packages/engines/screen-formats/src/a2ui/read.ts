import { asList } from "@core/a2ui/dialects";
import {
  allNodes,
  type Check,
  defined,
  has,
  isBox,
  isObject,
  type Json,
  Names,
  type Node,
  type NodeOf,
  type Page,
  type Words,
} from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import type { Draft } from "../shared/recognise.ts";
import { Budget, sizeOfText } from "../shared/size.ts";
import { conditionAt, dropFlags } from "./conditions.ts";
import { asPart, countNode, isPlain, Properties, pageOf, wordsIn } from "./intake.ts";
import { compound } from "./read-compounds.ts";
import { actionsOf, FORMAT, LEAVES } from "./read-leaves.ts";
import type { Surface } from "./surface.ts";
import { inV09 } from "./versions.ts";
import { JUSTIFY } from "./write.ts";
import { openEvent } from "./write-actions.ts";

const JUSTIFIED = new Map(
  Object.entries(JUSTIFY).map(([own, standard]) => [standard as unknown, own as keyof typeof JUSTIFY]),
);

class SurfaceReader {
  readonly seen = new Set<string>();
  /** The paths that stood for conditions. */
  readonly flags: string[] = [];
  private readonly budget = new Budget();
  private readonly above = new Set<string>();
  private readonly names: Names;
  private count = 0;

  constructor(
    private readonly surface: Surface,
    private readonly losses: Losses,
    private readonly isOtherVersion: boolean,
  ) {
    this.names = new Names(surface.components.keys());
  }

  nodes(id: unknown): Node[] {
    const given = typeof id === "string" && !this.above.has(id) && this.surface.components.get(id);
    if (!given) return [];
    countNode(++this.count);
    const place = this.surface.places.get(given.id);
    // A component under two parents is two nodes.
    const isAgain = this.seen.has(given.id);
    this.seen.add(given.id);
    this.above.add(given.id);
    const p = new Properties(this.isOtherVersion ? inV09(given, this.losses, place) : given);
    const nodes = this.read(p, isAgain ? this.names.take(given.id) : given.id, place);
    this.above.delete(given.id);
    if (isAgain) this.budget.spend(sizeOfText(JSON.stringify(given)));
    return nodes;
  }

  private read(p: Properties, id: string, place?: string): Node[] {
    const { component: type } = p.component;
    const grow = p.number("weight");
    const aria = p.take("accessibility", (value) =>
      Object.keys(Object(value)).length === 1 ? wordsIn(Object(value).label) : undefined,
    );
    const node = (draft: Draft, named?: string) => {
      const foreign = p.foreign(
        FORMAT,
        named || id !== p.component.id
          ? { id: id === p.component.id ? undefined : p.component.id, type: named }
          : undefined,
      );
      return defined({ id, ...draft, grow, aria, place, foreign }) as Node;
    };
    const leaf = Object.hasOwn(LEAVES, type) ? LEAVES[type]?.(p) : undefined;
    if (leaf) return [node(leaf)];

    switch (type) {
      case "Row":
      case "Column":
      case "List": {
        const children = p.raw("children");
        const flag = isObject(children) ? String(children.path) : "";
        const when = type === "List" && conditionAt("shown", flag, this.surface.data);
        if (when) {
          this.flags.push(flag);
          return this.nodes(Object(children).componentId).map((inner) => ({ ...inner, when }));
        }
        const isRow = type === "Row" || p.raw("direction") === "horizontal";
        const flow = {
          align: p.raw("align") as NodeOf<"row">["align"],
          justify: p.take("justify", (value) => JUSTIFIED.get(value)),
          repeat: isObject(children) ? { path: String(children.path) } : undefined,
          children: (isObject(children) ? [children.componentId] : asList(children)).flatMap((child) =>
            this.nodes(child),
          ),
        };
        const box = node({ kind: isRow ? "row" : "stack", ...flow }, type === "List" ? type : undefined);
        return [box.kind === "stack" ? defined(compound(box, this.surface.data)) : box];
      }
      case "Card":
        return [node({ kind: "card", ...this.body(p, p.raw("child"), "body") })];
      case "Tabs": {
        const panes = asList(p.raw("tabs")).map((tab): Node => {
          const { title, child } = Object(tab);
          const [only, ...others] = this.nodes(child);
          const label = wordsIn(title);
          if (only?.kind === "stack" && others.length === 0 && !only.foreign?.type && !only.actions)
            return { ...only, kind: "pane", label };
          return {
            id: this.names.of("pane", label),
            kind: "pane",
            label,
            children: only ? [only, ...others] : [],
            foreign: { format: FORMAT, type: "loose" },
          };
        });
        return [node({ kind: "tabs", children: panes })];
      }
      case "Modal": {
        const openers = this.nodes(p.raw("trigger"));
        const [opener] = openers;
        const dialog = node({ kind: "dialog", ...this.body(p, p.raw("content"), "body") });
        // The event that opening needs says nothing more than the opening does.
        const own = opener?.actions?.filter(
          (action) => action.do !== "event" || action.payload || action.name !== openEvent(dialog),
        );
        if (opener) opener.actions = [...(own ?? []), { do: "open", target: id }];
        if (opener && !own)
          opener.foreign = { format: FORMAT, ...opener.foreign, parts: { ...opener.foreign?.parts, bare: {} } };
        return [...openers, dialog];
      }
      case "Button":
        return this.button(p, node, grow);
      default: {
        const children = this.surface.childrenOf(p.component.id).flatMap((child) => this.nodes(child));
        const words = ["title", "label", "text", "description"].flatMap((key) => wordsIn(p.left[key]) ?? []);
        const [label = type, ...rest]: Words[] =
          /^(Video|AudioPlayer)$/.test(type) || words.length + children.length === 0 ? words : ["", ...words];
        const standIn: Node[] = rest.map((text) => ({ id: this.names.of("text"), kind: "text", text }));
        if (label) standIn.unshift({ id: this.names.of("placeholder"), kind: "placeholder", label });
        const isKnown = !this.isOtherVersion || /^(Video|AudioPlayer|Icon)$/.test(type);
        const made = node({ kind: "foreign", standIn, children, foreign: { format: FORMAT } }, type);
        return [isKnown ? made : { ...made, foreign: { format: "another catalog", type } }];
      }
    }
  }

  /** The one child of a card or a dialog. A column is only there to hold several, so it becomes a part. */
  private body(p: Properties, child: unknown, role: string) {
    const nodes = this.nodes(child);
    const [only] = nodes;
    if (
      nodes.length !== 1 ||
      !only ||
      only.grow !== undefined ||
      only.actions ||
      only.aria ||
      (only.kind !== "stack" && only.kind !== "section")
    )
      return { children: nodes };
    const { align, justify, repeat } = only;
    const [first, ...rest] = only.children;
    p.parts[role] = asPart(only);
    if (only.kind === "section") {
      Object.assign(p.parts, only.foreign?.parts);
      return { align, justify, label: only.label, children: only.children };
    }
    if (repeat || !isPlain(first) || first.kind !== "heading" || first.level !== 3)
      return { align, justify, repeat, children: only.children };
    p.parts.title = asPart(first, { variant: "h3" });
    return { align, justify, label: first.text, children: rest };
  }

  private button(p: Properties, node: (draft: Draft) => Node, grow?: number): Node[] {
    const content = this.nodes(p.raw("child"));
    const actions = actionsOf(p.raw("action"));
    const [only] = content;
    const line = isPlain(only) && only.kind === "row" && !only.foreign?.type ? only : undefined;
    const pieces = line?.children ?? content;
    const text = pieces.find((each): each is NodeOf<"text" | "heading"> => isPlain(each) && has(each, "words"));
    const icon = pieces.find(
      (each): each is NodeOf<"icon"> => isPlain(each) && each.kind === "icon" && typeof each.icon === "string",
    );
    const given = asList(p.raw("checks")).map(
      (check): Check => ({ condition: Object(check).condition, message: String(Object(check).message ?? "") }),
    );
    const checks = given.length > 0 ? given : undefined;
    if (only && (pieces.length !== Number(!!text) + Number(!!icon) || (line && pieces.length < 2))) {
      // Anything may be clicked.
      const button = defined({ id: p.component.id, ...p.left, weight: grow }) as Json;
      only.foreign = { format: FORMAT, ...only.foreign, parts: { ...only.foreign?.parts, button } };
      only.actions = actions;
      if (checks) only.checks = [...(only.checks ?? []), ...checks];
      return content;
    }
    if (text)
      p.parts.text = asPart(text, {
        variant: text.kind === "heading" ? `h${text.level}` : text.muted ? "caption" : undefined,
      });
    if (icon) p.parts.icon = asPart(icon);
    if (line) p.parts.line = asPart(line, { align: line.align });
    const variant = p.raw("variant");
    const own = { label: text?.text, icon: icon?.icon as string | undefined, actions, checks };
    if (variant === "borderless" && own.label && actions?.[0]?.do === "link")
      return [node({ kind: "link", ...own, label: own.label })];
    return [
      node({
        kind: "button",
        ...own,
        variant: variant === "primary" ? variant : variant === "borderless" ? "ghost" : undefined,
      }),
    ];
  }
}

/** A button that checks just its form's required fields needs no checks of its own: the writer makes those. */
function dropUsualChecks(nodes: Node[]): void {
  for (const node of allNodes(nodes)) {
    const { actions, checks = [] } = node;
    const isUsual = (check: unknown) =>
      Object(check).condition?.call === "required" && / is required\.$/.test(Object(check).message);
    if (actions && checks.length > 0 && checks.every(isUsual)) {
      delete node.checks;
      const [first] = actions;
      if (first?.do === "event") actions[0] = { do: "submit", event: first.name, payload: first.payload ?? {} };
      else actions.unshift({ do: "submit" });
    }
  }
}

/** The event "add", with the path of a repeat, adds to that list. */
function readAdding(nodes: Node[]): void {
  const all = allNodes(nodes);
  const lists = new Map<unknown, string>(
    all.flatMap((node) => (isBox(node) && node.repeat ? [[node.repeat.path, node.id]] : [])),
  );
  for (const { actions = [] } of lists.size > 0 ? all : [])
    for (const [at, action] of actions.entries()) {
      const isAdd = action.do === "event" && action.name === "add" && Object.keys(action.payload ?? {}).length === 1;
      const target = isAdd && lists.get(action.payload?.list);
      if (target) actions[at] = { do: "add", target };
    }
}

/** A surface of any standard version as a page. `isOtherVersion` says that it is not v0.9, which is the one that is written. */
export function readPage(surface: Surface, losses: Losses, isOtherVersion = false): Page {
  const reader = new SurfaceReader(surface, losses, isOtherVersion);
  const children = surface.tops().flatMap((id) => reader.nodes(id));
  dropUsualChecks(children);
  readAdding(children);
  dropFlags("shown", reader.flags, surface.data);
  return pageOf(surface, FORMAT, children, reader.seen, losses);
}
