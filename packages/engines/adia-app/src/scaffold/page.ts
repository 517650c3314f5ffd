import { join } from "node:path";
import { KIT_PACKAGE } from "../vocabulary.ts";
import { type App, address } from "./app.ts";
import { hostPage } from "./element.ts";
import type { Names } from "./names.ts";
import type { Files } from "./write.ts";

/** Where a page goes in each shell, and the parts that belong to the first screen alone. */
const OUTLETS = [
  { outlet: "admin-scroll" },
  { outlet: "editor-canvas", others: "editor-sidebar, editor-statusbar" },
  { outlet: "chat-thread", others: "chat-composer" },
  { outlet: "simple-content", others: "simple-hero" },
];

const moduleScript = (lines: string[]) =>
  `<script type="module">\n${lines.map((line) => line && `  ${line}`).join("\n")}\n</script>`;

/** `own` is the address of the page's files, without their endings. */
const fill = (own: string, duo: boolean) => [
  `const response = await fetch("${own}.contents.html");`,
  `if (!response.ok) throw new Error("${own}.contents.html did not load: " + response.status);`,
  "root.innerHTML = await response.text();",
  ...(duo ? [] : ["setup(root);"]),
];
const importSetup = (own: string, duo: boolean) => (duo ? [] : [`import setup from "${own}.contents.js";`]);

function standalone({ title, slug }: Names, kit: string | undefined, duo: boolean): string {
  const script = [
    ...(kit ? [`import "${kit}/kit.js";`] : [`import "${KIT_PACKAGE}";`, `import "${KIT_PACKAGE}/css";`]),
    ...importSetup(`./${slug}`, duo),
    "",
    `const root = document.querySelector("main");`,
    ...fill(`./${slug}`, duo),
  ];
  const sheet = kit ? `<link rel="stylesheet" href="${kit}/kit.css">\n` : "";
  return hostPage(title, sheet + moduleScript(script), "<main></main>");
}

/** The app's own element draws the shell, so a change to its navigation shows on every page. */
function inApp({ title, slug }: Names, app: App, folder: string, duo: boolean): string {
  const own = address(app.src, join(folder, slug));
  const shell = OUTLETS.find(({ outlet }) => app.source.includes(`<${outlet}`));
  const markCurrent = [
    'const nav = document.querySelector("nav-ui");',
    `const own = '[value="${own}.html"]';`,
    `if (!nav.querySelector(own)) nav.insertAdjacentHTML("beforeend", \`${navItem(title, `${own}.html`)}\`);`,
    'for (const item of nav.querySelectorAll("nav-item-ui")) item.toggleAttribute("selected", item.matches(own));',
    'for (const name of document.querySelectorAll("[data-view-name]")) name.textContent = document.title;',
  ];
  const script = [
    shell ? `import "./components/${app.tag}/${app.tag}.js";` : `import "${address(app.src, app.kit)}/kit.js";`,
    ...importSetup(own, duo),
    "",
    ...(shell?.others ? [`for (const part of document.querySelectorAll("${shell.others}")) part.remove();`] : []),
    'const root = document.createElement("div");',
    `const outlet = document.querySelector("${shell?.outlet ?? "main"}");`,
    "outlet.replaceChildren(root);",
    ...(app.followsNav
      ? markCurrent
      : [
          `outlet.insertAdjacentHTML("afterbegin", '<nav style="padding: var(--a-space-4)"><link-ui href="index.html" text="← Back to the start"></link-ui></nav>');`,
        ]),
    ...fill(own, duo),
  ];
  const head = `<!-- Addresses start at the app's first page, as they do in its navigation. -->
<base href="${address(folder, join(app.src, "index.html"))}">
<link rel="stylesheet" href="${address(app.src, app.kit)}/kit.css">
<link rel="stylesheet" href="index.css">
${moduleScript(script)}`;
  return hostPage(title, head, shell ? `<${app.tag}></${app.tag}>` : "<main></main>");
}

export const navItem = (title: string, href: string) =>
  `<nav-item-ui icon="file" text="${title}" aria-label="${title}" value="${href}"></nav-item-ui>`;

/** A page's host, its fragment and, unless `duo`, its script. */
export function pageFiles(
  names: Names,
  { app, folder, kit }: { app?: App; folder: string; kit?: string },
  duo = false,
): Files {
  const { title, slug } = names;
  const files: Files = {
    [`${slug}.html`]: app ? inApp(names, app, folder, duo) : standalone(names, kit, duo),
    [`${slug}.contents.html`]: `<page-ui max-width="narrow" padding="8">
  <card-ui>
    <header><h1 slot="heading">${title}</h1></header>
    <section><text-ui role="status">Write this page in ${slug}.contents.html.</text-ui></section>${duo ? "" : `\n    <footer><button-ui slot="action" text="Try it" variant="primary"></button-ui></footer>`}
  </card-ui>
</page-ui>
`,
  };
  if (!duo) {
    files[`${slug}.contents.js`] = `/** Runs once the fragment is in the page. */
export default function setup(root) {
  root.querySelector("button-ui").addEventListener("press", () => {
    root.querySelector("[role=status]").textContent = "This came from ${slug}.contents.js.";
  });
}
`;
  }
  return files;
}
