// The files that React and React Native have in common: pages, layouts, components, routes, data and actions.
import { allNodes, type Names, type Screen } from "@core/screen";
import { KINDS } from "@core/screen/kinds";
import type { Losses } from "@core/screen-formats/shared";
import { actionsFile, dataFile, member, offeredHelpers, quoted } from "../app-files.ts";
import { paramsType } from "../plan/controls.ts";
import { type Plan, planOf } from "../plan/index.ts";
import { fileName, identifiers, pascalName, upper } from "../plan/names.ts";
import { keyText } from "../plan/shapes.ts";
import type { Unit } from "../plan/unit.ts";
import type { Conventions, OwnComponent } from "../writer.ts";
import { callbackOf, codeOf } from "./code.ts";
import { withComponents } from "./components.ts";
import { type Modules, relativeImport } from "./modules.ts";
import { namesIn, Printer } from "./print.ts";
import { type Child, type Element, h } from "./tree.ts";
import { type Dialect, View } from "./view.ts";

export interface Target<Site> {
  dialect: Dialect;
  /** The whole of a page or a layout or, given `view.slot`, what goes in the slot. `last` stands after all else. */
  draw(view: View<Site>, last: Child[]): Child[];
  /** A last change to each tree. */
  finish?(root: Element): Element;
}

export interface Routed {
  /** Its key in `routes`, and its path. */
  route: string;
  path: string;
  component: string;
  title: string;
}

interface Part {
  name: string;
  folder: string;
  unit: Unit;
  root: Element;
  /** The props that a layout takes from its page, with their types. */
  passed: [name: string, type: string][];
}

const braces = (list: string[]) => (list.length > 0 ? `{ ${list.join(", ")} }` : "");

function hooksOf({ lives, overlays, switches, editsLists }: Unit, { values }: Dialect, used: Set<string>): string[] {
  const moves = ["navigate", "back"].filter((move) => used.has(move));
  const given = (list: Unit["overlays"][0]["given"]) =>
    list.length > 0 ? `<[${list.map(({ type }) => (type === "Values" ? values : type)).join(", ")}]>` : "";
  return [
    ...(moves.length > 0 ? [`const ${braces(moves)} = useNavigation();`] : []),
    ...(editsLists ? ["const lists = useLists();"] : []),
    ...lives.map(({ name, initial }) => `const [${name}, set${upper(name)}] = useLive(${codeOf(initial)});`),
    ...overlays.map((each) => `const ${each.name} = useOverlay${given(each.given)}(${each.startsOpen ? "true" : ""});`),
    ...switches.map(({ name, startsShown }) => `const ${name} = useShown(${startsShown});`),
  ];
}

/** A view, which takes its data and its actions as props, and the component that gives it those of data.ts and actions.ts. */
function addPart(modules: Modules, plan: Plan, dialect: Dialect, { name, folder, unit, root, passed }: Part): void {
  const printer = new Printer(unit.names);
  const tree = printer.element(root);
  const hooks = hooksOf(unit, dialect, namesIn(printer.code.join("\n"))).join("\n");
  const used = namesIn([hooks, ...printer.code].join("\n"));
  const view = `${name.replace(/(Page|Screen)$/, "")}View`;
  const { sources, params } = unit;
  const actions = unit.actions.filter((action) => used.has(callbackOf(action)));

  const dataType = plan.sources
    .filter((each) => sources.includes(each.name))
    .map((each) => `${keyText(each.name)}: ${each.shape.type}`);
  const members = [
    ...passed.map(([prop, type]) => `${prop}?: ${type};`),
    ...(used.has("params") ? [`params: ${paramsType(params)};`] : []),
    ...actions.map((action) => `${callbackOf(action)}: Actions[${quoted(action.name)}];`),
  ];
  const loaded = sources.length > 0 ? `DataProps<{ ${dataType.join("; ")} }>` : "";
  const own = members.length > 0 ? `{\n${members.join("\n")}\n}` : "";
  const declaration = own
    ? `export interface ${view}Props ${loaded && `extends ${loaded} `}${own}`
    : loaded && `export type ${view}Props = ${loaded};`;
  const taken = [...passed.map(([prop]) => prop), "data", "status", "onReload", "params"].filter((prop) =>
    used.has(prop),
  );
  const props = [...taken, ...actions.map(callbackOf)];
  const head = `export function ${view}(${declaration && `${braces(props) || "_"}: ${view}Props`}) {\n${hooks}`;

  const needsParams = used.has("params") || (params.length > 0 && sources.length > 0);
  const loaders = braces(sources.map((source) => `${keyText(source)}: data${member(source)}`));
  const given = [
    passed.length > 0 && "{...props}",
    sources.length > 0 && "{...loaded}",
    used.has("params") && "params={params}",
    ...actions.map((action) => `${callbackOf(action)}={actions.${action.name}}`),
  ];
  const feeder = [
    `export function ${name}(${passed.length > 0 ? `props: Pick<${view}Props, ${passed.map(([prop]) => `"${prop}"`).join(" | ")}>` : ""}) {`,
    needsParams && `const params = useParams<${params.map(quoted).join(" | ")}>();`,
    loaders && `const loaded = usePageData(${loaders}${needsParams ? ", params" : ""});`,
    `return <${view} ${given.filter(Boolean).join(" ")} />;\n}`,
  ];
  const last = feeder.filter(Boolean).join("\n");
  const body = [...printer.above, declaration, `${head}\n\nreturn (${tree});\n}`, last, printer.styleSheet()];
  modules.add(
    `${folder}/${fileName(name)}.tsx`,
    body.filter(Boolean).join("\n\n"),
    [declaration, head, ...printer.code, last].join("\n"),
  );
}

/** The project's own components, each under a name that is free in our files. */
function ownComponents(given: Record<string, OwnComponent>, modules: Modules, names: Names) {
  const imported = new Map<string, string>();
  const own = Object.entries(given).map(([key, component]): [string, [OwnComponent, string]] => {
    const { from, name: original } = component;
    const name =
      imported.get(`${original} ${from}`) ??
      names.take(names.has(original) ? `Own${upper(original)}` : upper(original));
    imported.set(`${original} ${from}`, name);
    modules.provide(name, from, name === original ? undefined : original);
    return [key, [component, name]];
  });
  const [button] = new Map(own).get("button") ?? [];
  const path = "components/action-button.tsx";
  const line =
    button &&
    `import { ${button.name === "Button" ? "" : `${button.name} as `}Button } from ${quoted(relativeImport(path, button.from))};`;
  if (line)
    modules.helpers.set(path, modules.helpers.get(path)?.replace(/^import \{ Button \} from .*$/m, () => line) ?? "");
  return { kinds: new Map(own.filter(([key]) => Object.hasOwn(KINDS, key))), components: new Map(own) };
}

/** Adds the design's modules, and says which pages there are. */
export async function addApp<Site>(
  screen: Screen,
  losses: Losses,
  modules: Modules,
  conventions: Conventions,
  target: Target<Site>,
) {
  const { dialect } = target;
  const names = identifiers([...modules.names, "App", "sidePanel", "loaded", "props", "routed"]);
  const own = ownComponents(conventions.components ?? {}, modules, names);
  const taken = [...modules.names, "App", "sidePanel", "loaded", "props", "routed"];
  const plan = await planOf(screen, losses, { reserved: taken, known: conventions.known });
  for (const { type } of plan.types) names.take(type);
  const parts: Part[] = [];
  const viewOf = (unit: Unit, isLayout: boolean) => new View<Site>(unit, isLayout, dialect, losses, modules, own.kinds);

  const layouts = new Map(
    plan.layouts.map((unit) => {
      const name = names.take(`${pascalName(unit.id.replace(/(?<=.)layout$/i, ""), "app")}Layout`);
      const view = viewOf(unit, true);
      const hasNav = allNodes([...unit.nodes, ...unit.floating]).some(({ kind }) => kind === "nav");
      const passed: Part["passed"] = [
        ...(hasNav ? [["current", "string | string[]"] as [string, string]] : []),
        ["children", "ReactNode"],
      ];
      parts.push({ name, folder: "layouts", unit, passed, root: target.draw(view, [])[0] as Element });
      return [unit as Unit | undefined, { name, slot: view.slot, hasNav }];
    }),
  );
  const pages = plan.pages.map(({ route, title, unit, layout: shell, current }): Routed => {
    const name = names.take(
      upper(route.name)
        .replace(new RegExp(`${dialect.noun}$`), "")
        .replace(/^$/, "Main") + dialect.noun,
    );
    const layout = layouts.get(shell);
    const view = Object.assign(viewOf(unit, false), { slot: layout?.slot });
    const children = target.draw(view, [h("Messages")]);
    const root = layout
      ? h(layout.name, { current: layout.hasNav && (current.length > 1 ? current : current[0]) }, children)
      : (children[0] as Element);
    parts.push({ name, folder: `${dialect.noun.toLowerCase()}s`, unit, root, passed: [] });
    names.take(`${name.replace(/(Page|Screen)$/, "")}View`);
    return { route: route.name, path: route.path, component: name, title };
  });

  const files = new Set([...modules.helpers.keys()].map((path) => path.replace(/^components\/|\.tsx?$/g, "")));
  const shared = withComponents(
    parts.map(({ root }) => target.finish?.(root) ?? root),
    { names, taken, files, own: own.components },
  );
  for (const name of shared.inlined)
    losses.add(
      "component",
      undefined,
      `The component "${name}" holds a slot, a list or a condition, so it is written out.`,
    );
  for (const [at, part] of parts.entries())
    addPart(modules, plan, dialect, { ...part, root: shared.trees[at] as Element });
  for (const { name, props, root } of shared.components) {
    const printer = new Printer(identifiers(taken));
    const head = `export function ${name}(${props}) {`;
    const text = `${head}\nreturn (${printer.element(root)});\n}`;
    const body = [...printer.above, text, printer.styleSheet()].filter(Boolean).join("\n\n");
    modules.add(`components/${fileName(name)}.tsx`, body, [head, ...printer.code].join("\n"));
  }
  const paths = pages.map(({ route, path }) => `${route}: ${quoted(path)},\n`).join("");
  modules.add(
    "routes.ts",
    `export const routes = {\n${paths}} as const;\n\nexport type Route = (typeof routes)[keyof typeof routes];`,
  );
  if (plan.sources.length > 0) {
    const text = dataFile(plan, true);
    modules.add("data.ts", text, text.match(/^export (interface|const) \w+/gm)?.join("\n"));
  }
  if (plan.actions.length > 0) modules.add("actions.ts", actionsFile(plan, dialect.values));
  return { pages, names: plan.names, offered: offeredHelpers(plan, "ts") };
}
