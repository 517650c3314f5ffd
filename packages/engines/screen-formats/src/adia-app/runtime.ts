// The source of the exported app's element and its styles.

export const elementScript = (
  tag: string,
  className: string,
) => `import { defineIfFree, UIElement } from "../../../../../vendor/adia/kit.js";
import { actions } from "../../actions.js";
import { routes } from "../../routes.js";

const CONTROLS = "[data-href], [data-back], [data-action], [data-form], [data-open], [data-close], [data-toggle]";

async function load({ html, setup }) {
  const response = await fetch(html);
  if (!response.ok) throw new Error(html + " did not load: " + response.status);
  return { markup: await response.text(), setup };
}

function show(element, isShown) {
  if (element.matches("modal-ui, drawer-ui")) element.open = isShown ?? !element.open;
  else if (element.popover) element.togglePopover(isShown);
  else element.hidden = !(isShown ?? element.hidden);
}

/** Does what a control's data attributes say. A form that fails its check stops the rest. */
function run({ dataset }) {
  const form = dataset.form && document.getElementById(dataset.form);
  if (form && !form.reportValidity()) return;
  if (dataset.action) actions[dataset.action](form ? new FormData(form) : dataset.payload && JSON.parse(dataset.payload));
  if (dataset.close) show(document.getElementById(dataset.close), false);
  if (dataset.open) show(document.getElementById(dataset.open), true);
  if (dataset.toggle) show(document.getElementById(dataset.toggle));
  if (dataset.href) location.assign(dataset.href);
  if ("back" in dataset) history.back();
}

/** The kit names an input after its placeholder, and its inner editor not at all. */
function nameFields(root) {
  for (const control of root.querySelectorAll("input-ui, textarea-ui, select-ui, calendar-picker-ui, rating-ui")) {
    const name = control.closest("field-ui")?.getAttribute("label") ?? control.dataset.label;
    for (const part of [control, ...control.querySelectorAll("[contenteditable], input")]) if (name) part.setAttribute("aria-label", name);
  }
}

export class ${className} extends UIElement {
  #listening;

  connected() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener("hashchange", () => this.#showPage(), { signal });
    this.addEventListener("press", ({ target }) => target.matches(CONTROLS) && !target.matches("[type=submit]") && run(target), { signal });
    this.addEventListener(
      "click",
      (event) => {
        const control = event.target.closest('a[href="#"], menu-item-ui');
        if (control?.matches("a")) event.preventDefault();
        if (control) run(control);
      },
      { signal },
    );
    this.addEventListener(
      "submit",
      (event) => {
        event.preventDefault();
        const button = event.target.closest("form")?.querySelector("[type=submit]");
        if (button && event.target.matches("form")) run(button);
      },
      { signal },
    );
    this.#showPage();
  }

  disconnected() {
    this.#listening.abort();
  }

  async #showPage() {
    const { hash } = location;
    const route = routes.find(({ path }) => "#" + path === hash) ?? (hash && this.firstChild ? undefined : routes[0]);
    if (!route) return;
    const [page, layout] = await Promise.all([load(route.page), route.layout && load(route.layout)]);
    if (hash !== location.hash) return;

    this.innerHTML = layout ? layout.markup.replace("<template data-page></template>", () => page.markup) : page.markup;
    this.className = route.look ?? "";
    document.title = route.title;
    layout?.setup?.(this);
    page.setup?.(this);
    for (const link of this.querySelectorAll("nav a")) if (route.current?.includes(link.textContent.trim())) link.ariaCurrent = "page";
    for (const dialog of this.querySelectorAll("[data-starts-open]")) show(dialog, true);
    requestAnimationFrame(() => nameFields(this));
    scrollTo(0, 0);
  }
}

defineIfFree("${tag}", ${className});
`;

const RULES = `:scope { --line: 1px solid var(--a-border-subtle); display: flex; flex-direction: column; color: var(--a-fg); font-family: var(--a-font-family-ui); overflow-wrap: break-word }
:scope.muted-page { background: var(--a-bg-muted) }
:scope.centered-page main { display: grid; grid-template-columns: minmax(0, 1fr); align-content: center }
:scope.centered-page main > col-ui { align-items: center }
[hidden] { display: none }
main { flex: 1; min-inline-size: 0; padding: var(--a-space-4) }
row-ui > *, grid-ui > * { min-inline-size: 0 }
h1, h2, h3, h4, h5, h6, p, pre { margin: 0 }
p, pre { white-space: pre-wrap }
${Object.entries({ xs: 0.75, sm: 0.875, md: 1, lg: 1.125, xl: 1.25, "2xl": 1.5, "3xl": 1.875 })
  .map(([size, rem]) => `.size-${size} { font-size: ${rem}rem }`)
  .join("\n")}
.muted { color: var(--a-fg-subtle) }
.strong { font-weight: 600 }
a { color: inherit; text-decoration: underline }
.plain { display: block; text-decoration: none }
.covered { position: relative }
.covered > a { position: absolute; inset: 0; z-index: 1 }
.covered > * :is(a, button-ui, field-ui, check-ui, switch-ui) { position: relative; z-index: 2 }
.bar { display: block; padding: var(--a-space-3) var(--a-space-4); background: var(--a-bg) }
header.bar { border-block-end: var(--line) }
footer.bar { margin-block-start: auto; border-block-start: var(--line) }
.bar :is(h1, h2, .strong) { white-space: nowrap }
.bar row-ui:has(> h1, > h2, > .strong) { flex-shrink: 0 }
.shell { display: flex; flex: 1; flex-wrap: wrap }
.shell > main { flex-basis: 20rem }
aside { position: static; display: block; inline-size: 15rem; block-size: auto; margin: 0; padding: var(--a-space-3); border: 0; border-inline-end: var(--line); background: var(--a-bg); color: inherit }
.sidebar-button { display: none }
nav ul, .unmarked { margin: 0; padding: 0; list-style: none }
nav ul { display: flex; flex-wrap: wrap; gap: var(--a-space-1) }
nav li > :is(a, span) { display: flex; align-items: center; gap: var(--a-space-2); padding: var(--a-space-2) var(--a-space-3); border-radius: var(--a-radius-md); text-decoration: none }
nav li > span { color: var(--a-fg-subtle) }
nav a:is(:hover, [aria-current]) { background: var(--a-bg-muted) }
nav [aria-current] { font-weight: 600 }
.nav-column ul { flex-direction: column }
.nav-tabs, .nav-tabs li { flex: 1 }
.nav-tabs li > a { flex-direction: column; gap: var(--a-space-1); padding-inline: 0; font-size: 0.75rem }
tab-ui > * { margin-block-start: var(--a-space-4) }
chart-ui:not([class]) { block-size: 14rem }
.scrolls { overflow-x: auto }
.scrolls > table-ui { min-inline-size: max-content }
.panel { padding: var(--a-space-3); border: var(--line); border-radius: var(--a-radius-md) }
.placeholder { display: grid; place-items: center; min-block-size: 4rem; border-radius: var(--a-radius-md); background: var(--a-bg-muted) }
.toast { position: fixed; inset: auto var(--a-space-4) var(--a-space-4) auto; z-index: 3 }`;

export const elementStyles = (tag: string) => `@scope (${tag}) {
${RULES.replaceAll("\n", "\n\n")}

/* On a phone the sidebar is a sheet. */
@media (width < 48rem) {
.sidebar-button { display: inline-flex; flex: none }

.bar .sidebar-button + * { margin-inline-end: auto }

.shell { display: block }

aside { inline-size: 100% }

aside[popover] { position: fixed; inset: 0 auto 0 0; inline-size: min(18rem, 80%) }

aside[popover]:not(:popover-open) { display: none }

aside::backdrop { background: color-mix(in srgb, var(--a-fg) 40%, transparent) }
}
}`;

export const pageStyles = (tag: string) => `@import "./components/${tag}/${tag}.css";
@import "./sizes.css";

body { margin: 0 }

${tag} { min-block-size: 100svh }

${tag}.phone-page { inline-size: 100%; max-inline-size: 28rem; margin-inline: auto }`;
