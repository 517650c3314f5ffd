// The plan of an app. It names no framework: the printers make code of it.
import { UserError } from "@core/diagnostics";
import { allNodes, nodesOfPage, parameterPath, routeParameters, type Screen, valueAt, wordsOf } from "@core/screen";
import { checkSize, type Losses } from "@core/screen-formats/shared";
import type { Shared } from "./controls.ts";
import { camelName, fileName, giveNames, identifiers } from "./names.ts";
import { type Parameter, type PlannedAction, type PlannedRoute, plain } from "./notes.ts";
import type { Shape } from "./shapes.ts";
import { draftsOf } from "./shells.ts";
import { type Source, Sources } from "./sources.ts";
import { type Draft, nodesOfDraft, planUnit, type Unit, withPanelsPlaced } from "./unit.ts";

const MOST_NODES = 10_000;

export interface PlannedPage {
  route: PlannedRoute;
  title: string;
  unit: Unit;
  layout?: Unit;
  /** The labels of its layout's current entries. */
  current: string[];
}

export interface Plan {
  pages: PlannedPage[];
  layouts: Unit[];
  /** These are in the order of their names, so that a change of the design moves no line. */
  actions: PlannedAction[];
  sources: Source[];
  /** The records that have names. */
  types: Shape[];
  /** By source, the name of each route and action, for the next export to keep. */
  names: Record<string, string>;
}

export interface PlanOptions {
  /** The names that the target's own code has taken. */
  reserved?: string[];
  /** The `names` of the last export. */
  known?: Record<string, string>;
}

function checkCount({ pages, layouts = [] }: Screen): void {
  const nodes = allNodes([...pages.flatMap(nodesOfPage), ...layouts.flatMap(({ children }) => children)]);
  if (nodes.reduce((count, node) => count + Math.max(1, wordsOf(node).length), 0) > MOST_NODES)
    throw new UserError(
      "TOO_LARGE",
      `An export holds at most ${MOST_NODES} nodes, cells and entries. Split the design, and export each part.`,
    );
}

function routesOf({ pages }: Screen, known: Record<string, string>, losses: Losses): Map<string, PlannedRoute> {
  const routes = pages.map(({ id, data, route }): PlannedRoute => {
    const sample = (name: string) => plain(valueAt(data, parameterPath(name, data) ?? "")) ?? "1";
    const params = Object.fromEntries(routeParameters(route).map((name) => [name, sample(name)]));
    return { source: `page ${id}`, wanted: [camelName(id, "page")], name: "", path: route ?? "", params };
  });
  // Each is a file too, and some file systems do not tell capitals from small letters.
  giveNames([routes], known, (name) => name.toLowerCase().replace(/(.)(page|screen)$/, "$1"));
  const paths = new Set<string>();
  for (const [at, route] of [...routes.entries()].sort(([, a], [, b]) => Number(!a.path) - Number(!b.path))) {
    const shape = () => route.path.replace(/:[^/]+/g, ":");
    if (!/^(\/(:[A-Za-z_]\w*|(?!\.)[\p{L}\p{N}_.~-]+))*\/?$/u.test(route.path))
      throw new UserError("INVALID_ROUTE", `"${route.path.slice(0, 80)}" is no route. Write one such as /orders/:id.`);
    if (route.path && paths.has(shape()))
      losses.add("route", pages[at], `Another page has the route ${route.path}, so this one gets a route of its own.`);
    route.path = route.path.replace(/(?<=.)\/$/, "") || `/${fileName(route.name)}`;
    while (paths.has(shape())) route.path += `${route.path === "/" ? "" : "/"}${fileName(route.name)}`;
    paths.add(shape());
  }
  return new Map(pages.map(({ id }, at) => [id, routes[at] as PlannedRoute]));
}

/** An action's parameters, over all the controls that call it. */
export function parametersOf({ uses }: PlannedAction): (Parameter & { isOptional: boolean })[] {
  const names = new Set<string>();
  return Array.from({ length: Math.max(...uses.map(({ length }) => length)) }, (_, at) => {
    const given = uses.flatMap((use) => use[at] ?? []);
    const name =
      given.every((each) => each.name === given[0]?.name) && !names.has(given[0]?.name ?? "")
        ? (given[0]?.name ?? "")
        : `payload${at || ""}`;
    names.add(name);
    return {
      name,
      type: [...new Set(given.map(({ type }) => type))].join(" | "),
      isOptional: given.length < uses.length,
    };
  });
}

export async function planOf(
  screen: Screen,
  losses: Losses,
  { reserved = [], known = {} }: PlanOptions = {},
): Promise<Plan> {
  checkCount(screen);
  checkSize(screen, false);
  const routes = routesOf(screen, known, losses);
  // Reading a template takes a library, which few designs need.
  const hasTemplates = JSON.stringify(screen).includes('"formatString"');
  const templateParts = hasTemplates ? (await import("@core/screen-formats/evaluate")).templateParts : undefined;
  const drafts = draftsOf(screen, { losses, routes, templateParts });

  const all = new Sources();
  const shells = new Set(drafts.flatMap(({ shell }) => shell ?? []));
  const loaded = [...shells, ...drafts.map(({ draft }) => draft)].map((given) => {
    const draft = withPanelsPlaced(given);
    return { given, draft, names: all.add(nodesOfDraft(draft), draft.data, draft.params) };
  });
  const { sources, types } = all.finish(identifiers(reserved));
  const taken = [...reserved, ...types.map(({ type }) => type)];
  const shared: Shared = { losses, routes, actions: new Map() };
  const units = new Map<Draft | undefined, Unit>(
    loaded.map(({ given, draft, names }) => [given, planUnit(draft, names, all.root, shared, taken)]),
  );

  const actions = [...shared.actions.values()];
  giveNames(
    [actions.filter(({ event }) => event !== undefined), actions.filter(({ event }) => event === undefined)],
    known,
    (name) => name.toLowerCase(),
    ["reload"],
  );
  const byName = (a: PlannedAction, b: PlannedAction) => (a.name < b.name ? -1 : 1);
  for (const unit of units.values()) unit.actions.sort(byName);
  return {
    pages: drafts.map(({ page, draft, shell, current }) => ({
      route: routes.get(page.id) as PlannedRoute,
      title: page.title ?? page.id,
      unit: units.get(draft) as Unit,
      layout: units.get(shell),
      current,
    })),
    layouts: [...shells].map((shell) => units.get(shell) as Unit),
    actions: actions.sort(byName),
    sources,
    types,
    names: Object.fromEntries([...routes.values(), ...actions].map(({ source, name }) => [source, name])),
  };
}
