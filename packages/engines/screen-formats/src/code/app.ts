// The files that React and React Native have in common: pages, layouts, components, routes and actions.
import { allNodes, Names, type Node, type Screen } from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { withComponents } from "./components.ts";
import { Code, type Element, h } from "./jsx.ts";
import { withLists } from "./lists.ts";
import type { Modules } from "./modules.ts";
import { camelName, fileName, identifiers, pascalName } from "./names.ts";
import { type Frame, planOf, type Shell } from "./plan.ts";
import { Printer } from "./print.ts";
import { type App, type Dialect, Wiring } from "./wiring.ts";

/** One page or layout, while it is drawn. */
export interface Unit<Site> {
  nodes: Node[];
  frame: Frame;
  wiring: Wiring;
  losses: Losses;
  modules: Modules;
  /** In a layout, the page says which entries are current. */
  isLayout: boolean;
  /** A layout sets it to what surrounds its slot, and its pages start from that. */
  slot?: Site;
}

export interface Target<Site> {
  dialect: Dialect;
  /** `Page` or `Screen`. */
  noun: string;
  /** The whole of a page or a layout or, given `unit.slot`, what goes in the slot. */
  draw(unit: Unit<Site>): Element[];
}

export interface Routed {
  /** Its key in `routes`. */
  route: string;
  component: string;
  title: string;
}

interface Part {
  name: string;
  folder: string;
  props: string;
  root: Element;
  hooks: string[];
  names: Names;
}

function offer(modules: Modules, { name, folder, props, root, hooks, names }: Part): void {
  const printer = new Printer(names);
  const tree = printer.element(withLists(root, printer));
  const code = printer.code.join("\n").replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
  const moves = ["navigate", "back"].filter((move) => new RegExp(`(?<![.\\w])${move}(\\(|$)`, "m").test(code));
  const top = [...(moves.length > 0 ? [`const { ${moves.join(", ")} } = useNavigation();`] : []), ...hooks].join("\n");
  const head = `export function ${name}(${props}) {\n${top}`;
  const body = [...printer.above, `${head}\n\nreturn (${tree});\n}`, printer.styleSheet()].join("\n\n");
  modules.offer(`${folder}/${fileName(name)}.tsx`, body, `${head}\n${printer.code.join("\n")}`);
}

function actionsModule(events: App["events"]): string {
  const lines = [...events].map(([event, key]) => `${key}: notConnected(${JSON.stringify(event)}),`);
  return `type Action = (payload?: FormData | Record<string, unknown>) => void;

function notConnected(name: string): Action {
  return () => console.info(\`The action "\${name}" is not connected yet.\`);
}

/** What the screens ask of the app. Replace each with a real call. */
export const actions = {\n${lines.join("\n")}\n};`;
}

/** Offers the design's modules, and says which pages the entry must show. */
export async function offerApp<Site>(
  screen: Screen,
  losses: Losses,
  modules: Modules,
  target: Target<Site>,
): Promise<Routed[]> {
  const plans = await planOf(screen, losses);
  const routeNames = new Names([], "");
  const routes = new Map(plans.map(({ page }) => [page.id, routeNames.take(camelName(page.id, "page"))]));
  const app: App = { losses, routes, events: new Map(), eventNames: new Names([], "") };
  const taken = [...modules.names, "routes", "actions", "App"];
  const components = identifiers(taken);
  const parts: Part[] = [];

  function draw(nodes: Node[], frame: Frame, isLayout: boolean, slot?: Site) {
    const names = identifiers(taken);
    const wiring = new Wiring(nodes, app, target.dialect, names);
    const unit: Unit<Site> = { nodes, frame, wiring, losses, modules, isLayout, slot };
    return { elements: target.draw(unit), slot: unit.slot, hooks: wiring.hooks, names };
  }

  const layouts = new Map<Shell, { name: string; slot?: Site; hasNav: boolean }>();
  function layoutOf(shell: Shell) {
    const known = layouts.get(shell);
    if (known) return known;
    const name = components.take(
      `${pascalName(shell.id?.replace(/layout$/i, ""), shell.frame.isPhone ? "phone" : "app")}Layout`,
    );
    const { elements, slot, ...rest } = draw(shell.nodes, shell.frame, true);
    const hasNav = allNodes(shell.nodes).some(({ kind }) => kind === "nav");
    const props = hasNav
      ? "{ current, children }: { current?: string | string[]; children?: ReactNode }"
      : "{ children }: { children?: ReactNode }";
    parts.push({ name, folder: "layouts", props, root: elements[0] as Element, ...rest });
    layouts.set(shell, { name, slot, hasNav });
    return { name, slot, hasNav };
  }

  const routed = plans.map(({ page, frame, nodes, shell, current }): Routed => {
    const route = routes.get(page.id) ?? "";
    const name = components.take(
      pascalName(route, "page")
        .replace(new RegExp(`${target.noun}$`), "")
        .replace(/^$/, "Main") + target.noun,
    );
    const layout = shell && layoutOf(shell);
    const { elements, hooks, names } = draw(nodes, frame, false, layout?.slot);
    const root = layout
      ? h(layout.name, { current: layout.hasNav && (current.length > 1 ? current : current[0]) }, elements)
      : (elements[0] as Element);
    parts.push({ name, folder: `${target.noun.toLowerCase()}s`, props: "", root, hooks, names });
    return { route, component: name, title: page.title ?? page.id };
  });

  const shared = withComponents(
    parts.map(({ root }) => root),
    components,
    taken,
  );
  for (const name of shared.inlined)
    losses.add(
      "component",
      undefined,
      `The component "${name}" holds a slot or what its page shows and hides, so it is written out.`,
    );
  for (const [at, part] of parts.entries()) offer(modules, { ...part, root: shared.trees[at] as Element });
  for (const component of shared.components)
    offer(modules, { ...component, folder: "components", hooks: [], names: identifiers(taken) });
  const paths = routed.map(({ route }) => `${route}: "/${fileName(route)}",`).join("\n");
  modules.offer(
    "routes.ts",
    `export const routes = {\n${paths}\n} as const;\n\nexport type Route = (typeof routes)[keyof typeof routes];`,
  );
  modules.offer("actions.ts", actionsModule(app.events), "export const actions");
  return routed;
}

/** In a layout, its page. */
export const SLOT = new Code("children", true);
/** In a layout, the labels of the current entries. */
export const CURRENT = new Code("current", true);
