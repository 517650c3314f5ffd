// This runs in the page, as text. It can use only its arguments.

/** An element, by its key; with `words`, the part of it that shows them. With no key, an option of an open list. */
export interface Spot {
  key?: string;
  words?: string;
}

/** The part of page-check's probe that numbers elements. */
export interface Keys {
  keyOf(element: Element): number;
  elementOf(key: number): Element | undefined;
}

export function find({ keyOf, elementOf }: Keys, { key, words }: Spot): number | undefined {
  const holder = elementOf(Number(key)) ?? document.body;
  const squeeze = (text: string | null) => (text ?? "").replace(/\s/g, "").toLowerCase();
  const wanted = squeeze(words ?? "");
  if (!holder.isConnected) return undefined;
  if (!wanted) return keyOf(holder);
  const within = (root: Element): Element[] =>
    [...root.children, ...(root.shadowRoot?.children ?? [])].flatMap((each) => [each, ...within(each)]);
  const shown = within(holder).filter((each) => each.checkVisibility());
  const says = (each: Element) =>
    [each.textContent, ...["aria-label", "text", "label"].map((name) => each.getAttribute(name))].map(squeeze);
  const exact = shown.filter((each) => says(each).includes(wanted));
  const isOption = (each: Element) =>
    each.matches("[role=option], [role=radio], [role^=menuitem], [role=gridcell], :popover-open *");
  const option = key
    ? undefined
    : (exact.findLast(isOption) ??
      shown.findLast((each) => isOption(each) && squeeze(each.textContent).startsWith(wanted)));
  const first = option ?? exact.find((each) => each.matches("a, button, [role]")) ?? exact[0];
  const part = exact.findLast((each) => first?.contains(each)) ?? first;
  const around = part ?? shown.findLast((each) => squeeze(each.textContent).includes(wanted));
  const control = around?.closest("a, button, summary, [role=tab], [role=button], [role^=menuitem], [role=option]");
  const found = (control && holder.contains(control) ? control : around) ?? (key ? holder : undefined);
  return found && keyOf(found);
}
