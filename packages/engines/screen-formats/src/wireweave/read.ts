import {
  actionsIn,
  allNodes,
  defined,
  isOverlay,
  type Layout,
  Names,
  type Page,
  rowMenus,
  slug,
  VERSION,
} from "@core/screen";
import {
  accepts,
  BY_KEYWORD,
  type Element,
  slug as pageKey,
  pageSize,
  type Node as Source,
  statesOf,
  textOf,
} from "@core/wireweave/language";
import { parse } from "@core/wireweave/parse";
import type { Reader } from "../shared/format.ts";
import { markSubmits } from "../shared/recognise.ts";
import { Attributes, FORMAT } from "./attributes.ts";
import { Samples } from "./read-data.ts";
import { ElementReader, type Shared } from "./read-elements.ts";

const isRoute = (route: unknown): route is string => {
  const rule = BY_KEYWORD.get("page")?.attributes.get("route");
  return !!rule && accepts(rule, route);
};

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
  const routes = new Map<string, string | undefined>();
  const shared: Shared = {
    losses,
    samples: new Samples(losses, routes),
    lists: new Set(),
    pages: new Map(),
    homes: new Map(),
    text: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"),
  };
  const ids = sources.map((source) => {
    const id = pageNames.take(textOf(source.id) || slug(textOf(source.title)) || "page");
    for (const name of [source.title, source.id].map((each) => pageKey(textOf(each))))
      if (name && !shared.pages.has(name)) shared.pages.set(name, id);
    const own = new Set<string>();
    let hasStates = false;
    visit(source.children, (element) => {
      hasStates ||= element.type === "State";
      if (element.id === undefined || !element.loc) return;
      own.add(textOf(element.id));
      if (element.each !== undefined) shared.lists.add(textOf(element.id));
    });
    routes.set(id, isRoute(source.route) ? source.route : undefined);
    for (const each of own) if (!shared.homes.has(each)) shared.homes.set(each, id);
    return { id, own, hasStates };
  });
  for (const [id, route] of routes)
    if (route && !shared.pages.has(pageKey(route))) shared.pages.set(pageKey(route), id);

  const layouts = new Map<string, Layout>();
  const pages = sources.map((source, at): Page => {
    const { id = "", own = new Set<string>(), hasStates } = ids[at] ?? {};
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
    const ownReader = reader(around.map((node) => node.id));
    const children = ownReader.top(slot ? [...slot, ...notes] : source.children);
    const states = (hasStates ? statesOf(source) : []).map(
      (state) => [state.name, ownReader.all(state.children)] as const,
    );
    const content = [...children, ...states.flatMap(([, nodes]) => nodes)];
    const shell = slot ? (layouts.get(name)?.children ?? []) : [];
    const data = shared.samples.isUsed ? shared.samples.dataOf([...shell, ...content]) : undefined;
    const all = [...around, ...allNodes(content)];
    const overlays = all.filter(isOverlay);
    const actions = overlays.length > 0 ? all.flatMap(actionsIn) : [];
    const targets = new Set(actions.map((action) => "target" in action && action.target));
    for (const node of overlays.length > 0 ? all : [])
      if (node.kind === "table") for (const { id } of rowMenus(node)) targets.add(id);
    // What nothing opens can only be seen if it starts open.
    for (const node of overlays) if (!targets.has(node.id)) node.open = true;
    markSubmits(children);
    const page = {
      id,
      title: attributes.text("title"),
      layout: slot && name,
      route: attributes.take("route", () => routes.get(id)),
      children,
      states: states.length > 0 ? Object.fromEntries(states) : undefined,
      data,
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
