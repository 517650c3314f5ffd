import { actionsIn, allNodes, defined, isOverlay, type Layout, Names, type Page, slug, VERSION } from "@core/screen";
import { type Element, slug as pageKey, pageSize, type Node as Source, textOf } from "@core/wireweave/language";
import { parse } from "@core/wireweave/parse";
import type { Reader } from "../shared/format.ts";
import { markSubmits } from "../shared/recognise.ts";
import { Attributes, FORMAT } from "./attributes.ts";
import { ElementReader, type Shared } from "./read-elements.ts";

function visit(sources: Source[] = [], look: (source: Source, siblings: Source[]) => void): void {
  for (const source of sources) {
    look(source, sources);
    visit(source.children, look);
  }
}

/** A page's own children, where its layout has them in one place. */
function slotOf(page: Element): Source[] | undefined {
  const places = new Set<Source[]>();
  if (page.uses !== undefined) visit(page.children, ({ inSlot }, siblings) => inSlot && places.add(siblings));
  const [only] = places;
  return places.size === 1 ? only?.filter(({ inSlot }) => inSlot) : undefined;
}

export const read: Reader = (text, losses) => {
  const parsed = parse(text);
  if (!parsed.success) return { valid: false, diagnostics: parsed.diagnostics };
  const sources = parsed.ast.children;
  const pageNames = new Names();
  const shared: Shared = {
    losses,
    pages: new Map(),
    homes: new Map(),
    text: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"),
  };
  const ids = sources.map((source) => {
    const id = pageNames.take(textOf(source.id) || slug(textOf(source.title)) || "page");
    for (const name of [source.title, source.id].map((each) => pageKey(textOf(each))))
      if (name && !shared.pages.has(name)) shared.pages.set(name, id);
    const own = new Set<string>();
    visit(source.children, (element) => element.id !== undefined && element.loc && own.add(textOf(element.id)));
    for (const each of own) if (!shared.homes.has(each)) shared.homes.set(each, id);
    return { id, own };
  });

  const layouts = new Map<string, Layout>();
  const pages = sources.map((source, at): Page => {
    const { id = "", own = new Set<string>() } = ids[at] ?? {};
    const attributes = new Attributes(source);
    const { width } = pageSize(source);
    const [slot, name] = [slotOf(source), attributes.text("uses") ?? ""];
    const reader = (taken: string[] = []) => new ElementReader(shared, own, taken, width < 640);
    if (slot && !layouts.has(name)) {
      const shell = source.children?.filter(({ type }) => type !== "Annotations");
      layouts.set(name, { id: name, children: reader().top(shell, slot) });
    }
    const around = allNodes(slot ? (layouts.get(name)?.children ?? []) : []);
    const notes = source.children?.filter(({ type, inSlot }) => type === "Annotations" && !inSlot) ?? [];
    const children = reader(around.map((node) => node.id)).top(slot ? [...slot, ...notes] : source.children);
    const all = [...around, ...allNodes(children)];
    const overlays = all.filter(isOverlay);
    const actions = overlays.length > 0 ? all.flatMap(actionsIn) : [];
    const targets = new Set(actions.map((action) => "target" in action && action.target));
    // What nothing opens can only be seen if it starts open.
    for (const node of overlays) if (!targets.has(node.id)) node.open = true;
    markSubmits(children);
    const page = {
      id,
      title: attributes.text("title"),
      layout: slot && name,
      children,
      width,
      centered: attributes.flag("centered"),
      background: attributes.word("bg", ["muted", "primary", "secondary"]),
      place: attributes.place,
    };
    const props = attributes.rest(losses);
    return defined({ ...page, foreign: props && { format: FORMAT, props } });
  });
  if (pages.length === 0) pages.push({ id: "page", children: [] });
  return {
    valid: true,
    screen: { version: VERSION, pages, ...(layouts.size > 0 && { layouts: [...layouts.values()] }) },
  };
};
