import { posix } from "node:path";
import { appFiles } from "@core/adia-app/scaffold";
import { allEntries, allNodes, Names } from "@core/screen";
import helpers from "../../generated/adia-app.js";
import { actionsFile, dataFile, literalText, offeredHelpers, quoted } from "../app-files.ts";
import { Modules } from "../jsx/modules.ts";
import { planOf } from "../plan/index.ts";
import { camelName, fileName } from "../plan/names.ts";
import type { Unit } from "../plan/unit.ts";
import { needsOf } from "../runtime.ts";
import type { CodeFile, CodeWriter } from "../writer.ts";
import { Fragment } from "./draw.ts";
import { html } from "./markup.ts";
import { GIVEN, Script } from "./script.ts";
import { Styles } from "./styles.ts";

const elementScript = (
  tag: string,
  className: string,
) => `import { defineIfFree, UIElement } from "../../../../../vendor/adia/kit.js";
import { start } from "../../lib/app.js";
import { pages } from "../../pages.js";

export class ${className} extends UIElement {
  #stop;

  connected() {
    this.#stop = start(this, pages);
  }

  disconnected() {
    this.#stop();
  }
}

defineIfFree("${tag}", ${className});`;

const pageStyles = (tag: string) => `@import "./components/${tag}/${tag}.css";
@import "./sizes.css";

body { margin: 0 }

${tag} { min-block-size: 100svh }

${tag}.phone-page { inline-size: 100%; max-inline-size: 28rem; margin-inline: auto }`;

const manual = (src: string) => `
Each page is a fragment in \`${src}/pages/\`, with a script beside it if it needs one, and \`pages.js\` lists them.
Connect the pages to your API in \`data.js\` and \`actions.js\`.

A data attribute names a function of the fragment's script, or a path such as \`data.order.total\`.

| Attribute | Does |
| --- | --- |
| \`data-text\`, \`data-bind-<attribute>\` | Shows the value as the element's text, or as that attribute |
| \`data-if\`, \`data-each\`, \`data-dialog\` | On a template: shows it on a condition, for each item, or while the dialog is open |
| \`data-do\`, \`data-submit\` | Awaits the function when the control is pressed, or when the form is sent with no fault |
| \`data-name\` | Gives its name for screen readers to an element of the kit that would write its own |
| \`data-field\`, \`data-rules\` | Gives a field its name in the form, and its rules |
`;

export const write: CodeWriter = async (screen, losses, { name = "screens", known }) => {
  const { names, entry, files } = await appFiles(name);
  const modules = new Modules({}, new Map(Object.entries(helpers)));
  const plan = await planOf(screen, losses, { reserved: [...modules.names, "loaders", "location", ...GIVEN], known });
  const styles = new Styles();
  const fragments = new Map<string, string>();
  const imports: string[] = [];

  /** Writes a fragment, and gives the code by which a page names it. */
  function add(folder: string, id: string, unit: Unit): string {
    const [script, path] = [new Script(unit, losses), `${folder}s/${fileName(id)}`];
    fragments.set(
      `${path}.html`,
      `${new Fragment(script, styles)
        .draw()
        .map((child) => html(child))
        .join("\n")}\n`,
    );
    const text = script.text();
    if (!text) return `{ html: "${path}.html" }`;
    const local = `${id}${folder === "page" ? "Page" : "Layout"}`;
    modules.add(`${path}.js`, text);
    imports.push(`import ${local} from "./${path}.js";`);
    return `{ html: "${path}.html", script: ${local} }`;
  }

  const layoutNames = new Names([], "");
  const layouts = new Map(
    plan.layouts.map((unit) => {
      // The page says which entry of its layout's nav is current.
      for (const node of allNodes(unit.nodes))
        for (const each of node.kind === "nav" ? allEntries(node.entries) : []) each.current = undefined;
      return [unit, add("layout", layoutNames.take(camelName(unit.id, "app")), unit)];
    }),
  );
  const pages = plan.pages.map(({ route, title, unit, layout, current }) => {
    const { isPhone, centered, background } = unit.frame;
    if (background && background !== "muted")
      losses.addProperty(
        `background=${background}`,
        unit,
        `The code has no place for a page's "background=${background}", so it is muted.`,
      );
    const look = [isPhone && "phone-page", centered && "centered-page", background && "muted-page"]
      .filter(Boolean)
      .join(" ");
    const around = layout ? [`layout: ${layouts.get(layout)}`, `current: ${literalText(current)}`] : [];
    const parts = [
      `route: routes.${route.name}`,
      `title: ${quoted(title)}`,
      `page: ${add("page", route.name, unit)}`,
      ...around,
      look && `look: "${look}"`,
    ];
    return `{\n${parts.filter(Boolean).join(",\n")} },\n`;
  });
  modules.add(
    "routes.js",
    `export const routes = {\n${plan.pages.map(({ route }) => `${route.name}: ${quoted(route.path)},\n`).join("")}};`,
  );
  modules.add(
    "pages.js",
    `${imports.join("\n")}\n\n/** The first is where the app starts. */\nexport const pages = [\n${pages.join("")}];`,
    "routes",
  );
  if (plan.sources.length > 0) modules.add("data.js", dataFile(plan, false), "");
  if (plan.actions.length > 0) modules.add("actions.js", actionsFile(plan), "export const actions = showMessage");
  modules.provide("loaders", "./data.js", "data");

  const element = `components/${names.tag}/${names.tag}`;
  const own = {
    ...Object.fromEntries(fragments),
    "index.css": pageStyles(names.tag),
    "sizes.css": styles.sheet(names.tag),
    [`${element}.css`]: helpers["app.css"]?.replace("app-element", names.tag) ?? "",
    [`${element}.js`]: elementScript(names.tag, names.className),
  };
  const src = posix.dirname(entry);
  const readme = files["README.md"]?.replace(
    "The first screen: its markup, behaviour and styles",
    "The app's element and the shared styles",
  );
  const scaffold = Object.entries({ [entry]: "", ...files, "README.md": readme + manual(src) });
  const all = new Map<string, Omit<CodeFile, "needs">>(
    scaffold.map(([path, text]) => [path, { path, text, ...(path.startsWith("vendor/") && { role: "vendor" }) }]),
  );
  const scripts = modules.files("pages.js", () => "", ["lib/app.js", ...offeredHelpers(plan, "js")]);
  for (const file of [...Object.entries(own).map(([path, text]) => ({ path, text })), ...scripts])
    all.set(`${src}/${file.path}`, { ...file, path: `${src}/${file.path}` });
  // A fragment and its script fit only each other.
  const pairOf = (path: string) =>
    [path.replace(/\.html$/, ".js"), path.replace(/\.js$/, ".html")].filter((each) => each !== path && all.has(each));
  const needs = ({ path, text, role }: Omit<CodeFile, "needs">) =>
    role === "vendor" ? [] : [...needsOf(path, text, all), ...pairOf(path)];
  return { files: [...all.values()].map((file) => ({ ...file, needs: needs(file) })), names: plan.names };
};
