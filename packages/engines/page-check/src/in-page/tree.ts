// The page as it is drawn: through slots, shadow trees and same-origin frames. A frame has its own classes, so nothing
// here uses `instanceof`.

/** Closed shadow trees, which only the hook on `attachShadow` gets to see. */
export const closedRoots = new WeakMap<Element, ShadowRoot>();

export const isElement = (node: Node): node is HTMLElement => node.nodeType === 1;
export const shadowOf = (element: Element) => element.shadowRoot ?? closedRoots.get(element);
export const windowOf = (node: Node) => (node.ownerDocument ?? document).defaultView ?? window;
export const styleOf = (element: Element, part?: string) => windowOf(element).getComputedStyle(element, part);

export const parentOf = (node: Node): HTMLElement | undefined =>
  ((node as Element).assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? undefined) as
    | HTMLElement
    | undefined;

export function childrenOf(element: Element): Iterable<Node> {
  if (element.localName === "slot") {
    const assigned = (element as HTMLSlotElement).assignedNodes({ flatten: true });
    if (assigned.length > 0) return assigned;
  }
  if (element.localName === "details" && !element.hasAttribute("open"))
    return element.querySelectorAll(":scope > summary");
  return (shadowOf(element) ?? element).childNodes;
}

export function closest(from: Element | undefined, test: string | ((each: HTMLElement) => unknown)) {
  for (let at = from as HTMLElement | undefined; at; at = parentOf(at))
    if (typeof test === "string" ? at.matches(test) : test(at)) return at;
  return undefined;
}

export const isWithin = (inner: Element | undefined, outer: Element) => !!closest(inner, (each) => each === outer);

export const frameDocument = (element: Element) =>
  element.localName === "iframe" ? ((element as HTMLIFrameElement).contentDocument ?? undefined) : undefined;

/** Every element below a root, shown or not. */
export function allBelow(root: ParentNode, found: HTMLElement[] = []): HTMLElement[] {
  for (const element of root.querySelectorAll<HTMLElement>("*")) {
    found.push(element);
    const inner = shadowOf(element) ?? frameDocument(element);
    if (inner) allBelow(inner, found);
  }
  return found;
}

/** What a click at this point of the element's own window would land on. */
export function hitAt(near: Element, x: number, y: number): HTMLElement | undefined {
  let hit = near.ownerDocument.elementFromPoint(x, y);
  for (let inner = hit; inner; inner = inner === hit ? null : inner) {
    hit = inner;
    inner = shadowOf(hit)?.elementFromPoint(x, y) ?? null;
  }
  return (hit as HTMLElement | null) ?? undefined;
}

/** Where the element's window lies in the top one. */
export function frameOffset(element: Element): [x: number, y: number] {
  const frame = windowOf(element).frameElement;
  if (!frame) return [0, 0];
  const [{ left, top }, [x, y]] = [frame.getBoundingClientRect(), frameOffset(frame)];
  return [x + left + frame.clientLeft, y + top + frame.clientTop];
}

/** Its tag, id, classes and slot name, which is where a page says what a part is for. */
export const namesOf = (element: Element) =>
  `${element.localName} ${element.getAttribute("id") ?? ""} ${element.getAttribute("class") ?? ""} ${element.getAttribute("data-slot") ?? ""}`;
