// JSX as a tree. A string in it is always users' text, and only a Code is printed as it stands.

export class Code {
  constructor(
    readonly text: string,
    /** It names something of the component, such as its state, so it cannot move out of it. */
    readonly isLocal = false,
    readonly type?: string,
    /** What a prop that passes it on is called. */
    readonly name?: string,
  ) {}
}

/** Code with values in it, such as `list.map(…)`. Its strings are code. */
export class Mixed {
  constructor(readonly parts: Value[]) {}
}

/** A function that gives elements. The parameters that it does not use are left out. */
export class Lambda {
  constructor(
    readonly parameters: string[],
    readonly body: Element | Mixed,
  ) {}
}

/** A value that gets a name above the component when it is long, or has a type. */
export class Data {
  constructor(
    readonly name: string,
    readonly value: Value,
    readonly type?: string,
  ) {}
}

/** React Native's styles, which go to the file's style sheet. */
export class Style {
  constructor(
    readonly name: string,
    readonly rules: Record<string, Value>,
  ) {}
}

type Plain = string | number | boolean | undefined | null;
export type Value = Plain | Code | Mixed | Lambda | Data | Style | Element | Value[] | { [key: string]: Value };
export type Child = string | Code | Mixed | Element;
export type Props = Record<string, Value>;

interface Notes {
  /** What its words are, such as `title`: their name as a component's prop. */
  key?: string;
  /** Its tag is an icon, which a prop can hold. */
  isIcon?: boolean;
  /** The code for whether it shows. */
  when?: string;
  /** The code for its key in a list. */
  listKey?: string;
  component?: { name: string; use: number };
}

export class Element {
  constructor(
    readonly tag: string,
    readonly props: Props,
    readonly children: Child[],
    readonly notes: Notes = {},
  ) {}

  noting(notes: Notes): Element {
    return new Element(this.tag, this.props, this.children, { ...this.notes, ...notes });
  }

  with(props: Props, children = this.children): Element {
    return new Element(this.tag, given({ ...this.props, ...props }), children, this.notes);
  }
}

const given = (props: Props) =>
  Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined && value !== false));

type Maybe = Child | undefined | false;
export const h = (tag: string, props: Props = {}, ...children: (Maybe | Maybe[])[]) =>
  new Element(
    tag,
    given(props),
    children.flat().filter((child): child is Child => !!child),
  );

/** One element for any number of them. */
export const oneOf = (children: Child[]) =>
  children.length === 1 && children[0] instanceof Element && !children[0].notes.when
    ? children[0]
    : h("", {}, children);

/** The same, where code may stand as well. */
export const oneValue = (children: Child[]) =>
  children.length === 1 && children[0] instanceof Mixed ? children[0] : oneOf(children);

export function isLocal(value: Value): boolean {
  if (typeof value !== "object" || value === null || value instanceof Style) return false;
  if (value instanceof Code) return value.isLocal;
  if (value instanceof Data) return isLocal(value.value);
  if (value instanceof Mixed || value instanceof Lambda) return true;
  if (value instanceof Element) return !!value.notes.when || isLocal(value.props) || value.children.some(isLocal);
  return Object.values(value).some(isLocal);
}

/** A copy in which each outermost element is what `change` gives. */
export function withElements<Given extends Value>(value: Given, change: (element: Element) => Element): Given {
  const inner = <Each extends Value>(each: Each) => withElements(each, change);
  const copy = (): Value => {
    if (typeof value !== "object" || value === null || value instanceof Code || value instanceof Style) return value;
    if (value instanceof Element) return change(value);
    if (value instanceof Data) return new Data(value.name, inner(value.value), value.type);
    if (value instanceof Mixed) return new Mixed(value.parts.map(inner));
    if (value instanceof Lambda) return new Lambda(value.parameters, inner(value.body));
    if (Array.isArray(value)) return value.map(inner);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each)]));
  };
  return copy() as Given;
}

/** A copy in which every element, those in it done first, is what `change` gives. */
export function mapElements(element: Element, change: (element: Element) => Element): Element {
  const inner = (each: Element) => mapElements(each, change);
  return change(element.with(withElements(element.props, inner), withElements(element.children, inner)));
}

/** A box in which `wrap` has gone round the first heading or paragraph that always shows, if it has one. */
export function withFirstWords(box: Element, wrap: (words: Child[]) => Element): Element | undefined {
  for (const [at, child] of box.children.entries()) {
    if (!(child instanceof Element) || child.notes.when) continue;
    const isWords =
      /^(p|h\d|Paragraph|Heading)$/.test(child.tag) && child.children.every((each) => !(each instanceof Element));
    const isPlain =
      /^(div|row-ui|col-ui|card-ui|section|header|Row|Stack)$/.test(child.tag) &&
      !/relative|covered|field/.test(`${child.props.className ?? child.props.class}`);
    const changed = isWords ? child.with({}, [wrap(child.children)]) : isPlain && withFirstWords(child, wrap);
    if (changed) return box.with({}, box.children.with(at, changed));
  }
  return undefined;
}
