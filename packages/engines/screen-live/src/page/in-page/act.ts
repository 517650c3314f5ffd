// These run in the page, as text. They can use only their arguments.

/** An element, by its key; with `words`, the part of it that shows them. */
export interface Spot {
  key?: string;
  words?: string;
}

export interface Mark extends Spot {
  caption: string;
  /** The thing itself is absent, and belongs beside this element. */
  isGap: boolean;
}

export interface Keyed {
  screenElements?: Element[];
  screenKeys?: WeakMap<Element, number>;
}

export function find({ key, words }: Spot): HTMLElement | undefined {
  const holder = ((window as Keyed).screenElements?.[Number(key)] ?? document.body) as HTMLElement;
  const squeeze = (text: string | null) => (text ?? "").replace(/\s/g, "").toLowerCase();
  const wanted = squeeze(words ?? "");
  if (!holder.isConnected) return undefined;
  if (!wanted) return holder;
  const within = (root: Element): Element[] =>
    [...root.children, ...(root.shadowRoot?.children ?? [])].flatMap((each) => [each, ...within(each)]);
  const shown = within(holder).filter((each) => each.checkVisibility());
  const says = (each: Element) =>
    [each.textContent, ...["aria-label", "text", "label"].map((name) => each.getAttribute(name))].map(squeeze);
  const exact = shown.filter((each) => says(each).includes(wanted));
  const first =
    exact.findLast(
      (each) => !key && each.matches("[role=option], [role=radio], [role=menuitem], [role=gridcell], :popover-open *"),
    ) ??
    exact.find((each) => each.matches("a, button, [role]")) ??
    exact[0];
  const part = exact.findLast((each) => first?.contains(each));
  const around = part ?? shown.findLast((each) => squeeze(each.textContent).includes(wanted));
  return (around ?? (key ? holder : undefined)) as HTMLElement | undefined;
}

/** Where to click, once it is in view. */
export function aim(locate: typeof find, spot: Spot): [number, number] | null {
  const element = locate(spot);
  if (!element) return null;
  element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  element.closest("a")?.removeAttribute("target");
  const range = document.createRange();
  range.selectNodeContents(element);
  const control = element.closest("a, button") ?? element;
  for (const box of [...element.getClientRects(), ...range.getClientRects()]) {
    const point: [number, number] = [box.x + box.width / 2, box.y + box.height / 2];
    const hit = (element.getRootNode() as Document).elementFromPoint(...point);
    if (
      hit &&
      (control.contains(hit) || hit.contains(control) || hit.closest("a")?.parentElement?.contains(control)) &&
      !hit.matches("html, body")
    )
      return point;
  }
  return null;
}

/** Resolves once the document has stopped changing and moving. */
export async function quiet(most: number): Promise<void> {
  const deadline = performance.now() + most;
  let changes = 0;
  const observer = new MutationObserver(() => changes++);
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ["class", "hidden", "open"] });
  do {
    changes = 0;
    for (const animation of document.getAnimations())
      if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY && animation.playbackRate)
        animation.finish();
    await new Promise((resolve) => setTimeout(resolve, 50));
  } while ((changes > 0 || document.readyState !== "complete") && performance.now() < deadline);
  observer.disconnect();
}

/** Whether the document changes within this time. */
export function changes(most: number): Promise<boolean> {
  return new Promise((resolve) => {
    const end = (hasChanged: boolean) => {
      observer.disconnect();
      resolve(hasChanged);
    };
    const observer = new MutationObserver(() => end(true));
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    setTimeout(end, most, false);
  });
}

/** Waits while the page is blank or says that it is loading. False if it never was. */
export async function waitWhileBusy(most: number): Promise<boolean> {
  const deadline = performance.now() + most;
  const isBusy = () => {
    // biome-ignore lint/performance/useDomNodeTextContent: only the words that show count
    const words = document.body?.innerText.trim() ?? "";
    if (!words) return !document.querySelector("img, input, svg, canvas") && document.scripts.length > 0;
    return (
      /^loading(\.\.\.|…)?$/i.test(words) || !!document.querySelector("[aria-busy=true]:not(button)")?.checkVisibility()
    );
  };
  if (!isBusy()) return false;
  while (isBusy() && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 50));
  return true;
}

/** Draws the marks over the page, and gives the lowest one's edge. */
export function drawMarks(locate: typeof find, marks: Mark[]): number {
  document.getElementById("screen-marks")?.remove();
  const sheet = Object.assign(document.createElement("div"), { id: "screen-marks", popover: "manual" });
  sheet.style.cssText = "all:initial;position:fixed;inset:0;pointer-events:none";
  let lowest = 0;
  const taken = new Map<string, number>();
  for (const mark of marks) {
    const box = locate(mark)?.getBoundingClientRect();
    if (!box) continue;
    const top = mark.isGap ? (mark.key ? box.bottom + 4 : 24) : box.top - 3;
    const stacked = taken.get(`${box.left} ${top}`) ?? 0;
    taken.set(`${box.left} ${top}`, stacked + 1);
    const frame = sheet.appendChild(document.createElement("div"));
    frame.style.cssText = `all:initial;position:absolute;left:${box.left - 3}px;top:${top}px;width:${box.width + 2}px;height:${mark.isGap ? 0 : box.height + 2}px;border:2px ${mark.isGap ? "dashed" : "solid"} #dc2626`;
    const tag = frame.appendChild(Object.assign(document.createElement("div"), { textContent: mark.caption }));
    tag.style.cssText = `all:initial;position:absolute;left:-2px;top:${(mark.isGap || top < 20 ? 0 : -20) + stacked * 19}px;padding:0 5px;background:#dc2626;color:#fff;font:bold 12px/18px sans-serif;white-space:nowrap`;
    lowest = Math.max(lowest, mark.isGap ? top + 20 : box.bottom);
  }
  document.documentElement.append(sheet);
  sheet.showPopover();
  // A caption at the right edge would run off the picture.
  for (const tag of sheet.querySelectorAll<HTMLElement>(":scope > div > div"))
    tag.style.marginLeft = `${Math.min(0, sheet.clientWidth - tag.getBoundingClientRect().right)}px`;
  return lowest;
}
