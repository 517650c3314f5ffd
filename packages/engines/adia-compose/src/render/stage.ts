import { createHash } from "node:crypto";
import { iconSets, kitCss, kitScript } from "@core/adia-ui/browser";
import { scriptJson } from "@core/html";

/** What one document puts on the stage. */
export interface Drawing {
  markup: string;
  css: string;
  /** SVG by name, for each weight that is shipped, beyond those that the stage holds. */
  icons: Record<string, [name: string, svg: string][]>;
}

const shade = (family: string, light: string, dark: string) =>
  `light-dark(var(--md-sys-color-${family}-${light}), var(--md-sys-color-${family}-${dark}))`;

/** The kit's roles, on other stops of its own ramp: as shipped, the page, its cards and its fields are three like greys. */
const THEME_CSS = `:root {
  --md-sys-color-neutral-background: ${shade("neutral", "050", "950")};
  --md-sys-color-neutral-surface: ${shade("neutral", "050", "900")};
  --md-sys-color-neutral-outline: ${shade("neutral", "250", "700")};
  --md-sys-color-neutral-outline-variant: ${shade("neutral", "150", "825")};
  --md-sys-color-neutral-on-surface-variant: ${shade("neutral", "600", "300")};
  --a-data-delta: 55;
}
card-ui[variant="outlined"] { --card-bg: var(--a-bg-subtle); --card-border: 1px solid var(--a-border-subtle); --card-shadow: var(--a-shadow-sm); }
modal-ui, drawer-ui { --modal-bg: var(--a-bg-subtle); --drawer-bg: var(--a-bg-subtle); }
input-ui, select-ui, textarea-ui, calendar-picker-ui, search-ui, otp-input-ui { --a-ui-bg: var(--a-bg); }
button-ui { --a-ui-bg: var(--a-bg-muted); }
button-ui::after, select-ui [slot="display"] { line-height: 1.4; }
card-ui table-ui { --table-bg: transparent; box-shadow: none; }
stat-ui { --stat-up-fg: ${shade("success", "600", "300")}; --stat-down-fg: ${shade("danger", "600", "300")}; }
slider-ui { --slider-track-height: 0.875rem; }
chart-ui { --chart-max-height: 20rem; }`;

const PAGE_CSS = `body { padding: min(24px, 3vw); box-sizing: border-box; min-block-size: 0; }
main { margin-inline: auto; }
main :is(h1, h2, h3, h4, h5, h6, p) { margin: 0; }
main image-ui > * { transition: none !important; }
main image-ui > skeleton-ui { position: absolute !important; }
main image-ui:not([src]) { display: grid; place-items: center; container-type: inline-size; text-align: center; color: var(--a-fg-subtle);
  background: linear-gradient(135deg, var(--md-sys-color-primary-container-low), var(--a-bg-muted)); }
main image-ui:not([src]) > * { display: none; }
main image-ui:not([src])::after { content: attr(alt); font-size: var(--a-ui-sm); }
@container (width < 5rem) { main image-ui:not([src])::after { content: ""; } }`;

const BUILT_IN_ICONS = iconSets([]);

export function iconsFor(markup: string): Drawing["icons"] {
  const builtIn = new Set(BUILT_IN_ICONS.regular?.map(([name]) => name));
  const sets = Object.entries(iconSets(markup.match(/(?<=")[a-z][a-z-]*(?=")/g) ?? []));
  return Object.fromEntries(sets.map(([weight, set]) => [weight, set.filter(([name]) => !builtIn.has(name))]));
}

const STAGE = `
const builtInIcons = ${JSON.stringify(BUILT_IN_ICONS)};
const sheet = document.head.appendChild(document.createElement("style"));
const frame = () => new Promise(requestAnimationFrame);
const everything = { subtree: true, childList: true, attributes: true, characterData: true };

/** Components draw in steps, so this waits for a frame in which nothing changed. */
async function settled() {
  let changes = 0;
  const observer = new MutationObserver(() => changes++);
  observer.observe(document, everything);
  await frame();
  for (let turn = 0; turn < 12; turn++) {
    changes = 0;
    await frame();
    await new Promise((laidOut) => setTimeout(laidOut));
    if (changes === 0) break;
  }
  observer.disconnect();
}

async function draw({ markup, css, icons }) {
  const filesOf = (weight) => [builtInIcons, icons].flatMap((sets) => sets[weight] ?? sets.regular).map(([name, svg]) =>
    ["/" + name + (weight === "regular" ? "" : "-" + weight) + ".svg", svg]);
  installIconLoaders(Object.fromEntries(["regular", "thin", "light", "bold", "fill", "duotone"].map((weight) =>
    [weight, Object.fromEntries(filesOf(weight))])));
  sheet.textContent = css;
const source = document.createElement("template");
source.innerHTML = markup;
const lists = [];
for (const element of source.content.querySelectorAll("*")) {
  for (const { name, value } of [...element.attributes]) {
    // Some components write an attribute into their own markup unescaped. An invisible joiner keeps "<" from opening a tag.
    const text = value.replaceAll("<", "<\\u2060");
    if (/^(data|columns|options)$/.test(name) && /^[[{]/.test(value)) {
      element.removeAttribute(name);
      lists.push([element, name, text]);
    } else if (text !== value) element.setAttribute(name, text);
  }
}
const main = document.body.appendChild(document.createElement("main"));
main.append(source.content);
for (const [element, name, text] of lists) {
  try { element[name] = JSON.parse(text); } catch (error) { reportError(error); }
}
const follow = ({ dataset: { opens, closes } }) => {
  for (const [id, open] of [[closes, false], [opens, true]]) if (id) document.getElementById(id).open = open;
  return opens || closes;
};
main.addEventListener("submit", (event) => { event.preventDefault(); follow(event.target); });
main.addEventListener("press", ({ target }) => {
  if (follow(target) || target.getAttribute("type") === "submit") return;
  // With no wiring, a button closes the dialog that it is in, or opens the one after it.
  const modal = target.closest("modal-ui") ?? (main.querySelector("[data-opens]") ? null : target.nextElementSibling);
  if (modal?.localName === "modal-ui") modal.open = !modal.open;
});
main.addEventListener("click", (event) => event.target.closest("a") && event.preventDefault());
  await settled();
  window.drawn = true;
}

const outline = () => [document.documentElement.cloneNode().outerHTML, document.body.cloneNode().outerHTML,
  document.getElementsByTagName("*").length, document.adoptedStyleSheets.length].join();
const empty = outline();

/** A component may have put a toast in the body or a theme on the root, and then the stage is not used again. */
async function clear() {
  document.querySelector("main").remove();
  sheet.textContent = "";
  window.drawn = false;
  scrollTo(0, 0);
  await new Promise((gone) => setTimeout(gone));
  return outline() === empty;
}

window.stage = { draw, clear };
const own = document.getElementById("drawing");
if (own) draw(JSON.parse(own.textContent));`;

const script =
  `${kitScript.replace(/export\s*\{[^}]*?([\w$]+) as installIconLoaders[^}]*\};?\s*$/, "const installIconLoaders = $1;")}\n{${STAGE}}`.replace(
    /<(\/script|!--)/gi,
    "\\x3c$1",
  );

/** The Adia components on an empty page: the part of a preview that is the same for every document. */
export const stage = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Preview</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'; style-src 'unsafe-inline'; img-src data:; form-action 'none'">
<style>${kitCss}\n${THEME_CSS}\n${PAGE_CSS}</style>
<body><script type="module">${script}</script>`;

export const pageOf = (drawing: Drawing) =>
  `${stage}<script type="application/json" id="drawing">${scriptJson(drawing)}</script>`;
