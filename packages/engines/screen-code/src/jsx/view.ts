// What React and React Native draw alike: a page's words, handlers, lists, conditions and states.
import type { Node } from "@core/screen";
import type { Losses } from "@core/screen-formats/shared";
import { type Expression, notesOf, plain, type Step } from "../plan/notes.ts";
import type { Unit } from "../plan/unit.ts";
import type { OwnComponent } from "../writer.ts";
import { addressOf, codeOf, handlerOf, type Language, listOf, pathOf } from "./code.ts";
import type { Modules } from "./modules.ts";
import { type Child, Code, Element, h, Lambda, Mixed, oneOf, oneValue, type Props } from "./tree.ts";

/** What differs between the targets. */
export interface Dialect extends Language {
  /** `Page` or `Screen`. */
  noun: string;
  /** The prop for a press, and the type of what a form sends. */
  press: string;
  values: string;
}

export type Words = string | Code | undefined;
type Draw = (node: Node) => Child | undefined;

/** In a layout, its page, and the labels of the current entries. */
export const SLOT = new Code("children", true);
export const CURRENT = new Code("current", true);

export const local = (expression: Expression, type?: string) =>
  new Code(codeOf(expression), true, type, expression.is === "path" ? expression.keys.at(-1) : undefined);

/** An element as a project's own component, with that one's names for its props. */
export function asOwn(element: Element, { props: names = {} }: OwnComponent, tag: string): Element {
  const props = Object.entries(element.props).flatMap(([name, value]) => {
    const own = Object.hasOwn(names, name) ? names[name] : name;
    return own ? [[own, value] as const] : [];
  });
  // It may take its words as a prop.
  const [words] = element.children.filter((child) => !(child instanceof Element));
  const asProp = typeof names.children === "string" && words ? { [names.children]: words } : undefined;
  return new Element(tag, { ...Object.fromEntries(props), ...asProp }, asProp ? [] : element.children, element.notes);
}

/** One page or layout, while it is drawn. */
export class View<Site> {
  /** A layout sets it to what surrounds its slot, and its pages start from that. */
  slot: Site | undefined;

  constructor(
    readonly unit: Unit,
    readonly isLayout: boolean,
    readonly dialect: Dialect,
    readonly losses: Losses,
    readonly modules: Modules,
    /** By kind, the project's own component and its name in our files. */
    private readonly own: Map<string, [OwnComponent, string]>,
  ) {}

  /** A property as its text, or as the code that gives it. */
  words(holder: object, key: string): Words {
    const bound = notesOf(holder).bound?.[key];
    return bound ? local(bound, "string") : plain(Reflect.get(holder, key));
  }

  handler = (steps: Step[] | undefined, parameter?: string) =>
    steps?.length ? handlerOf(steps, this.dialect, parameter) : undefined;

  /** The props of a link: where it leads, if that is all that it does, and else its handler. */
  destination(holder: object): Props {
    const { steps } = notesOf(holder);
    const [only] = steps?.length === 1 ? steps : [];
    if (only?.do === "go") return { to: new Code(pathOf(only), only.params.length > 0, "string") };
    if (only?.do !== "link") return { [this.dialect.press]: this.handler(steps) };
    return { href: only.url.is === "literal" ? String(only.url.value) : new Code(addressOf(only.url), true, "string") };
  }

  /** The element for a kind, as the project's own component where it has one. */
  mapped(kind: string, element: Element): Element {
    const [own, name] = this.own.get(kind) ?? [];
    if (!own || !name) return element;
    // These two draw the project's button themselves, and need their own handlers.
    if (!/^(Action|Submit)Button$/.test(element.tag)) return asOwn(element, own, name);
    return asOwn(element, { ...own, props: { ...own.props, [this.dialect.press]: this.dialect.press } }, element.tag);
  }

  /** A box's children, once for each item where it repeats. */
  repeated(node: Node, children: Child[]): Child[] {
    const { list } = notesOf(node);
    if (!list) return children;
    const parameters = [list.item, `${list.item}Index`];
    const body = oneOf(children).noting({ listKey: `keyOf(${parameters.join(", ")})` });
    return [new Mixed([`${listOf(list)}.map(`, new Lambda(parameters, body), ")"])];
  }

  /** A dialog that is opened with an item or with a form's values is drawn for those. */
  overlay(node: Node, make: (props: Props) => Element): Child {
    const { name } = notesOf(node);
    const given = this.unit.overlays.find((each) => each.name === name)?.given ?? [];
    const element = this.conditional(node, make({ "...overlay": new Code(`${name}.props`, true) }));
    return given.length > 0
      ? new Mixed([
          `${name}.with(`,
          new Lambda(
            given.map((each) => each.name),
            oneOf([element]),
          ),
          ")",
        ])
      : element;
  }

  private conditional(node: Node, element: Element): Element {
    const when = notesOf(node).shownIf?.map(codeOf).join(" && ");
    return element.noting({ component: node.component, ...(when && { when }) });
  }

  /** A node's element with its condition, and with what stands in for its list while that is empty. */
  shown(node: Node, element: Element, draw: Draw): Child {
    const { list, shownIf } = notesOf(node);
    const empty = list?.empty && draw(list.empty);
    if (!list || !empty) return this.conditional(node, element);
    const choice = new Mixed([`${listOf(list)}.length === 0 ? (`, oneValue([empty]), ") : (", element, ")"]);
    return shownIf ? this.conditional(node, h("", {}, choice)) : choice;
  }

  /** Siblings, with the page's states in place of those that need its data. */
  siblings(nodes: Node[], draw: Draw): Child[] {
    const { bound, states } = this.unit;
    const all = (list: Node[]) => list.flatMap((node) => draw(node) ?? []);
    const [from, to] = [nodes.findIndex(({ id }) => bound.has(id)), nodes.findLastIndex(({ id }) => bound.has(id)) + 1];
    if (from < 0) return all(nodes);
    const before = all(nodes.slice(0, from));
    const content = oneValue(all(nodes.slice(from, to)));
    const given = Object.entries(states).flatMap(([name, node]) =>
      node ? [[name, oneValue(all([node]))] as const] : [],
    );
    const status = h("PageStatus", {
      status: new Code("status", true),
      onRetry: new Code("onReload", true),
      ...Object.fromEntries(given),
    });
    return [...before, new Mixed(["data ? (", content, ") : (", status, ")"]), ...all(nodes.slice(to))];
  }

  /** The props of the form that a box holds, if it holds one. With no box, those of the page's own. */
  formProps(holder?: Node): Props | undefined {
    const form = this.unit.forms.find((each) => each.holder?.id === holder?.id);
    const main = form?.buttons.find((button) => notesOf(button).sends === "main");
    return main && { onSubmit: this.handler(notesOf(main).steps, "values") ?? new Code("() => undefined") };
  }

  /** The overlay of a sidebar that is a sheet on a phone. */
  sidebar(): string {
    const name = "sidePanel";
    if (!this.unit.overlays.some((each) => each.name === name))
      this.unit.overlays.push({ name, given: [], startsOpen: false });
    return name;
  }
}
