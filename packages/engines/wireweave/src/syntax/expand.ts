import { closest } from "@core/diagnostics";
import { LIMITS } from "../language/choices.ts";
import type { Element, Node, Span } from "../language/tree.ts";
import { shorten, textOf } from "../language/values.ts";
import type { Definition, Definitions, Reuse } from "./definitions.ts";
import { type Faults, Stop, spanAt } from "./diagnostics.ts";
import type { Meaning } from "./meaning.ts";
import { fillIn } from "./parameters.ts";

/** What one round of a repeat counts for, so that one with nothing in it ends quickly too. */
const STEP_SIZE = 32;

type Call = Reuse & { type: "Use" };
interface Scope {
  values: Map<string, unknown>;
  /** The components that are being expanded, outermost first. */
  chain: string[];
  slot?: (depth: number) => Node[];
  /** The `use` or `repeat` to blame for the size. */
  span: Span;
}

/** Writes layouts, components and repeats out as ordinary elements, within the limits of a source. */
export class Expansion {
  private size = 0;
  private calls = 0;
  private readonly cycles = new Set<string>();

  constructor(
    private readonly definitions: Definitions,
    private readonly faults: Faults,
    private readonly meaning: Meaning,
  ) {}

  /** The entries of a table, list or menu, which must be whole before their element is put together. */
  entries({ count, children, span }: Reuse & { type: "Repeat" }): Node[] {
    this.spend(count * Math.max(STEP_SIZE, children.length), span);
    return Array.from({ length: count }, () => children).flat();
  }

  pages(pages: Element[]): Element[] {
    for (const call of this.definitions.calls) this.checkCall(call);
    const layouts = pages.map((page) => this.layoutOf(page));
    if (!this.definitions.isUsed || this.faults.counts.syntax > 0) return pages;
    this.size = 0;
    return pages.map((page, index) => this.page(page, layouts[index]));
  }

  private layoutOf(page: Element): Definition | undefined {
    if (page.uses === undefined) return undefined;
    const { layouts } = this.definitions;
    const name = textOf(page.uses);
    if (layouts.has(name)) return layouts.get(name);
    const span = spanAt(page.loc.start, 4);
    const message = `No layout has the name "${shorten(name)}"`;
    // With no layout in sight, `uses` is one more unknown attribute, and the page still draws.
    if (layouts.size === 0) this.faults.note("strict", "UNKNOWN_LAYOUT", span, () => [message, this.nameFix(name)]);
    else this.faults.syntax("UNKNOWN_LAYOUT", span, message, this.nameFix(name));
    return undefined;
  }

  private nameFix(name: string, kind: Definition["kind"] = "layout"): string {
    const { layouts, components } = this.definitions;
    const [own, other] = kind === "layout" ? [layouts, components] : [components, layouts];
    const shown = shorten(name);
    if (other.has(name))
      return kind === "layout"
        ? `It is a component: write use ${shown}().`
        : `It is a layout: write page uses=${shown}.`;
    const guess = closest(name, [...own.keys()].slice(0, LIMITS.diagnostics * 10));
    if (guess) return `Write "${shorten(guess)}".`;
    return `Define it beside the pages: ${kind === "layout" ? `layout ${shown} { … slot … }` : `component ${shown}() { … }`}`;
  }

  private checkCall({ name, span, given, children }: Call): void {
    const component = this.definitions.components.get(name);
    const shown = shorten(name);
    const fault = (code: string, message: string, fix: string) => this.faults.syntax(code, span, message, fix);
    if (!component) {
      fault("UNKNOWN_COMPONENT", `No component has the name "${shown}"`, this.nameFix(name, "component"));
      return;
    }
    const names = [...component.parameters.keys()];
    const written = new Set(given.map(([own], index) => own ?? names[index]));
    const extra = [...written].filter((own) => !component.parameters.has(own ?? ""));
    const missing = names.filter((own) => !written.has(own) && component.parameters.get(own) === undefined);
    if (extra.length > 0)
      fault(
        "BAD_PARAMETER",
        extra[0] ? `${shown} has no parameter "${shorten(extra[0])}"` : `${shown} is given too many values`,
        `Its parameters are: ${shorten(names.join(", "), 200) || "none"}.`,
      );
    else if (missing.length > 0)
      fault(
        "BAD_PARAMETER",
        `${shown} needs a value for ${shorten(missing.join(", "))}`,
        `Write use ${shown}(${shorten(missing[0] ?? "")}="…"), or give the parameter a default.`,
      );
    if (children.length > 0 && !component.hasSlot)
      fault("MISSING_SLOT", `${shown} has no slot for this block`, "Write slot in the component, or remove the block.");
  }

  private page(page: Element, layout: Definition | undefined): Element {
    const scope: Scope = { values: new Map(), chain: [], span: spanAt(page.loc.start, 4) };
    const { children = [] } = page;
    if (!layout) return { ...page, children: this.nodes(children, scope, 0) };
    // Notes lie under the page, not in it.
    const notes = children.filter(({ type }) => type === "Annotations");
    const content = children.filter(({ type }) => type !== "Annotations");
    const slot = (depth: number) =>
      this.nodes(content, scope, depth).map((node) => ({ ...node, inSlot: true as const }));
    const framed = [...this.nodes(layout.body, { ...scope, slot }, 0), ...this.nodes(notes, scope, 0)];
    return { ...layout.attributes, ...page, uses: layout.name, children: framed };
  }

  private nodes(nodes: Node[], scope: Scope, depth: number): Node[] {
    if (depth > LIMITS.depth && nodes.length > 0)
      this.stop("TOO_DEEP", scope.span, `nesting is past the limit of ${LIMITS.depth} levels`, "Flatten the layout.");
    return nodes.flatMap<Node>((node) => {
      const reuse = node as Reuse;
      if (reuse.type === "Slot") return scope.slot?.(depth) ?? [];
      if (reuse.type === "Use") return this.use(reuse, scope, depth);
      if (reuse.type !== "Repeat") return this.copy(node, scope, depth);
      this.spend(reuse.count * STEP_SIZE, reuse.span);
      const inner = { ...scope, span: reuse.span };
      return Array.from({ length: reuse.count }, () => this.nodes(reuse.children, inner, depth + 1)).flat();
    });
  }

  private copy({ children, loc, ...attributes }: Node, scope: Scope, depth: number): Node {
    const node = this.filled(attributes, scope) as Node;
    if (children) node.children = this.nodes(children, scope, depth + 1);
    if (loc) node.loc = loc;
    return node;
  }

  private use({ name, span, given, children }: Call, outer: Scope, depth: number): Node[] {
    const component = this.definitions.components.get(name) as Definition;
    this.spend(3 * STEP_SIZE + component.parameters.size, span);
    if (outer.chain.includes(name)) {
      const loop = outer.chain.slice(outer.chain.indexOf(name));
      const members = loop.toSorted().join();
      const message = `A component cannot use itself: ${shorten([...loop, name].join(" uses "), 200)}`;
      if (!this.cycles.has(members)) this.faults.syntax("CYCLE", span, message, "Remove this use.");
      this.cycles.add(members);
      return [];
    }
    const names = [...component.parameters.keys()];
    const values = new Map(component.parameters);
    for (const [index, [own, value]] of given.entries())
      values.set(own ?? names[index] ?? "", this.filled(value, outer));
    const slot = (inner: number) => this.nodes(children, outer, inner);
    const scope: Scope = { values, chain: [...outer.chain, name], slot, span };
    for (const check of component.pending) this.meaning.settle(check, this.filled(check.value, scope));
    const fromComponent = { name, call: ++this.calls };
    return this.nodes(component.body, scope, depth + 1).map((node) => ({ ...node, fromComponent }));
  }

  private filled(value: unknown, { values, span }: Scope): unknown {
    return fillIn(value, values, (size) => this.spend(size, span));
  }

  private spend(size: number, span: Span): void {
    this.size += size;
    if (this.size > LIMITS.sourceBytes)
      this.stop(
        "TOO_LARGE",
        span,
        "the source is past the limit of 2 MB",
        "Repeat less, or split its pages over several sources.",
      );
  }

  private stop(code: string, span: Span, what: string, fix: string): never {
    this.faults.syntax(code, span, `With its layouts, components and repeats written out, ${what}`, fix);
    throw new Stop();
  }
}
