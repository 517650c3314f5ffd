import { posix } from "node:path";
import { appFiles } from "@core/adia-app/scaffold";
import { mapNodes, Names, type Node } from "@core/screen";
import { formatted } from "../code/modules.ts";
import { camelName, fileName, upper } from "../code/names.ts";
import { planOf, type Shell } from "../code/plan.ts";
import type { Writer } from "../shared/format.ts";
import { type App, Fragment } from "./draw.ts";
import { html } from "./markup.ts";
import { elementScript, elementStyles, pageStyles } from "./runtime.ts";
import { Styles } from "./styles.ts";

const json = JSON.stringify;

/** The route says which entry of a layout's nav is current. */
const withoutCurrent = (nodes: Node[]) =>
  mapNodes(nodes, (node) =>
    node.kind === "nav"
      ? { ...node, entries: JSON.parse(json(node.entries, (key, value) => (key === "current" ? undefined : value))) }
      : node,
  );

/** The kit's boxes for a code check nothing, so a code with rules is typed into a plain field. */
const withCheckedCodes = (nodes: Node[]) =>
  mapNodes(nodes, (node) =>
    node.kind === "input" && node.type === "code" && (node.required || node.pattern) ? { ...node, type: "text" } : node,
  );

function setupScript(fragment: Fragment): string {
  const lines = [...fragment.properties].map(
    ([id, properties]) => `Object.assign(root.querySelector(${json(`#${id}`)}), ${json(properties)});`,
  );
  return `/** Runs once the fragment is in the page. */\nexport default function setup(root) {\n${lines.join("\n\n")}\n}`;
}

const actionsScript = (
  events: Set<string>,
) => `const notConnected = (name) => () => console.info(\`The action "\${name}" is not connected yet.\`);

/** What the pages ask of the app. Each gets its form's FormData or its payload. Replace each with a real call. */
export const actions = {\n${[...events].map((name) => `${name === "__proto__" ? `[${json(name)}]` : json(name)}: notConnected(${json(name)}),`).join("\n")}\n};`;

export const write: Writer = async (screen, losses, { name = "screens" } = {}) => {
  const { names, entry, files } = await appFiles(name);
  const plans = await planOf(
    { ...screen, pages: screen.pages.map((page) => ({ ...page, children: withCheckedCodes(page.children) })) },
    losses,
  );
  const taken = new Names();
  const paths = new Map(plans.map(({ page }) => [page.id, `/${taken.take(fileName(camelName(page.id, "page")))}`]));
  const app: App = { losses, paths, styles: new Styles(), events: new Set() };
  const own: Record<string, string> = {};
  const imports: string[] = [];

  /** Writes a fragment, and gives the code by which a route names it. */
  function add(path: string, fragment: Fragment): string {
    own[`${path}.html`] = `${fragment
      .draw()
      .map((child) => html(child))
      .join("\n")}\n`;
    if (fragment.properties.size === 0) return `{ html: "${path}.html" }`;
    const setup = `setUp${path.replace("pages/", "").split(/\W/).map(upper).join("")}`;
    own[`${path}.js`] = setupScript(fragment);
    imports.push(`import ${setup} from "./${path}.js";`);
    return `{ html: "${path}.html", setup: ${setup} }`;
  }

  const layouts = new Map<Shell, string>();
  const layoutNames = new Names();
  const routes = plans.map(({ page, frame, nodes, shell, current }) => {
    if (shell && !layouts.has(shell))
      layouts.set(
        shell,
        add(
          `layouts/${layoutNames.take(fileName(camelName(shell.id, "app")))}`,
          new Fragment(withoutCurrent(shell.nodes), app, "layout-"),
        ),
      );
    const look = [frame.isPhone && "phone-page", frame.centered && "centered-page", frame.background && "muted-page"]
      .filter(Boolean)
      .join(" ");
    return [
      `{ path: ${json(paths.get(page.id))}`,
      `title: ${json(page.title ?? page.id)}`,
      `page: ${add(`pages${paths.get(page.id)}`, new Fragment(nodes, app))}`,
      ...(shell ? [`layout: ${layouts.get(shell)}`, `current: ${json(current)}`] : []),
      `${look && `look: "${look}"`} },`,
    ].join(", ");
  });
  const element = `components/${names.tag}/${names.tag}`;
  Object.assign(own, {
    "routes.js": `${imports.join("\n")}\n\n/** The first is where the app starts. \`current\` names the layout's current links. */\nexport const routes = [\n${routes.join("\n")}\n];`,
    "actions.js": actionsScript(app.events),
    "index.css": pageStyles(names.tag),
    "sizes.css": app.styles.sheet(names.tag),
    [`${element}.js`]: elementScript(names.tag, names.className),
    [`${element}.css`]: elementStyles(names.tag),
  });

  const src = posix.dirname(entry);
  const all: Record<string, string> = { [entry]: "", ...files };
  all["README.md"] =
    `${all["README.md"]?.replace("The first screen: its markup, behaviour and styles", "The router, what controls do, and the shared styles")}
Each page is a fragment in \`${src}/pages/\`, and \`routes.js\` lists them. A control says what it does with \`data-href\`,
\`data-back\`, \`data-open\`, \`data-close\`, \`data-toggle\`, \`data-form\` and \`data-action\`. Connect those actions in \`actions.js\`.
`;
  for (const [path, text] of Object.entries(own))
    all[`${src}/${path}`] = path.endsWith(".html") ? text : await formatted(path, text);
  return Object.entries(all).map(([path, text]) => ({ path, text }));
};
