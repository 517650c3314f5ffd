// JSX as a tree. A string in it is always users' text, and only a Code is printed as it stands.

export class Code {
  constructor(
    readonly text: string,
    /** It names something of the component, such as its state, so it cannot move out of it. */
    readonly isLocal = false,
    readonly type?: string,
  ) {}
}

/** A value that gets a name above the component when it is long. */
export class Data {
  constructor(
    readonly name: string,
    readonly value: Value,
  ) {}
}

/** React Native's styles, which go to the file's style sheet. */
export class Style {
  constructor(
    readonly name: string,
    readonly rules: Record<string, Value>,
  ) {}
}

/** `list.map((item) => template)` */
export class Each {
  constructor(
    readonly list: Data | Code,
    readonly parameters: string,
    readonly template: Element,
  ) {}
}

type Plain = string | number | boolean | undefined | null;
export type Value = Plain | Code | Data | Style | Element | Value[] | { [key: string]: Value };
export type Child = string | Code | Element | Each;
export type Props = Record<string, Value>;

interface Notes {
  /** What its words are, such as `title`: their key in data. */
  key?: string;
  /** What one of several is called, such as `card`. */
  noun?: string;
  /** What a run of its children is called, in the design's own words. */
  topic?: string;
  /** Two like children are enough to make a list. */
  isList?: boolean;
  /** A table's cell, whose content may be of another shape in each row. */
  isCell?: boolean;
  /** Its tag is an icon, which data can hold. */
  isIcon?: boolean;
  /** It reads better written out than as data, as a field does. */
  standsAlone?: boolean;
  /** The state on which it shows. */
  when?: string;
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

export function isLocal(value: Value | Child): boolean {
  if (typeof value !== "object" || value === null || value instanceof Style) return false;
  if (value instanceof Code) return value.isLocal;
  if (value instanceof Data) return isLocal(value.value);
  if (value instanceof Each) return true;
  if (value instanceof Element) return !!value.notes.when || isLocal(value.props) || value.children.some(isLocal);
  return Object.values(value).some(isLocal);
}
