import { inspectDocument, refusedStyle } from "@core/a2ui";
import { tagOf } from "@core/a2ui/registry";
import { iconNames } from "@core/adia-ui/icons";
import { UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import { isBinding, screenOf } from "@core/screen";
import { sampleChart } from "@core/screen/sketch";
import { readPage, Surface, shownPage, surfacesOf } from "@core/screen-formats/a2ui";
import { iconFor, writePage } from "@core/screen-formats/adia";
import { Losses } from "@core/screen-formats/losses";
import { surfaceIn } from "../surface/index.ts";
import { renderHtml } from "./html.ts";
import { iconsFor, pageOf, stage } from "./stage.ts";

export { stage };

const MAX_COMPONENTS = 5000;
const MOST_DIALOGS = 3;
/** A dialog floats over the page, so the page's own height says nothing of the room that it needs. */
const DIALOG_HEIGHT = 720;

/** Brings the tab, section or dialog with this label or id to the front. */
function reveal(surface: Surface, wanted: string): void {
  const panes = [...surface.components.values()].filter(({ component }) =>
    /^(tab|modal|drawer|accordion-item)-ui$/.test(tagOf(component) ?? ""),
  );
  const pane = panes.find(({ id, text }) =>
    [id, text].some((each) => String(each).toLowerCase() === wanted.toLowerCase()),
  );
  if (!pane)
    throw new UserError("NOT_FOUND", `No tab, section or dialog is called "${wanted}".`, {
      suggestions: panes.map(({ id, text }) => text ?? id).slice(0, 20),
    });
  for (const outer of panes.filter(({ id }) => surface.subtree(id).includes(pane.id))) {
    const tabs = [...surface.components.values()].find(({ id }) => surface.childrenOf(id).includes(outer.id));
    if (tagOf(outer.component) !== "tab-ui") outer.open = true;
    else if (tabs) tabs.value = outer.value;
  }
}

/** A chart whose data comes from the app's own script would be an empty box. */
function fillCharts(surface: Surface, losses: Losses): void {
  for (const chart of surface.components.values()) {
    if (tagOf(chart.component) !== "chart-ui" || chart.data !== undefined) continue;
    const { labels, series } = sampleChart("", "bar");
    Object.assign(chart, {
      x: "label",
      y: "value",
      data: labels.map((label, at) => ({ label, value: series[0]?.values[at] })),
    });
    losses.add("sample-data", undefined, "A chart with no data is drawn with sample values.");
  }
}

/** Documents often name Lucide's icons, which the kit would leave blank. */
function translateIcons(surface: Surface, losses: Losses): void {
  for (const component of surface.components.values()) {
    const key = tagOf(component.component) === "icon-ui" ? "name" : "icon";
    const name = surface.resolve(component[key]);
    if (typeof name !== "string" || !/^[a-z][a-zA-Z\d-]*$/.test(name) || iconNames.has(name.replace(/-fill$/, "")))
      continue;
    component[key] = iconFor(name, undefined, losses);
    if (component[key])
      losses.add("icon", undefined, `Adia has no icon "${name}". Use "${component[key]}", which is drawn here.`);
  }
}

/** A standard list may ask for markers, which its lines then start with. */
function markLists(surface: Surface): void {
  for (const { id, listStyle } of surface.components.values()) {
    if (listStyle !== "ordered" && listStyle !== "unordered") continue;
    for (const [at, line] of surface
      .childrenOf(id)
      .map((child) => surface.get(child))
      .entries())
      if (typeof line.text === "string") line.text = `${listStyle === "ordered" ? `${at + 1}.` : "•"} ${line.text}`;
  }
}

/** The markup with each closed dialog open in turn. */
function closedDialogs(surface: Surface) {
  const closed = [...surface.components.values()].filter(
    ({ component, open }) => /^(modal|drawer)-ui$/.test(tagOf(component) ?? "") && !surface.resolve(open),
  );
  return closed.map((dialog) => ({
    name: String(surface.resolve(dialog.text) ?? dialog.id),
    markup() {
      const components = new Map([...surface.components].map(([id, each]) => [id, { ...each }]));
      const opened = Object.assign(new Surface("adia"), surface, { components });
      reveal(opened, dialog.id);
      return renderHtml(opened, { marked: true });
    },
  }));
}

/** Tells the stage which dialog each control opens or closes, as the wiring says. */
function markOpeners(surface: Surface): void {
  const dialogs = new Map(
    [...surface.components.values()].flatMap(({ id, open }) => (isBinding(open) ? [[open.path, id] as const] : [])),
  );
  for (const { event, handler, config } of surface.actions) {
    const [control, { path, value }] = [surface.components.get(Object(event).target), Object(config)];
    if (control && handler === "update-model" && dialogs.has(path) && control.id !== dialogs.get(path))
      control[value?.value ? "data-opens" : "data-closes"] = dialogs.get(path);
  }
}

/** A standard surface as it shows now, in Adia's components. */
async function inAdia(given: Surface, losses: Losses, isOtherVersion: boolean): Promise<Surface> {
  markLists(given);
  const page = await shownPage(readPage(given, losses, isOtherVersion), losses, MAX_COMPONENTS);
  return writePage(screenOf(page), page, losses);
}

/** One self-contained page that draws a document of any dialect with the Adia components. It sets `window.drawn`. */
export async function previewPage(document: unknown, options: { open?: string; surfaceId?: string } = {}) {
  const inspection = await inspectDocument(typeof document === "string" ? document : structuredClone(document));
  const { valid, errors, dialect } = inspection.verdict;
  const given = surfaceIn(inspection, options.surfaceId);
  if (given.components.size > MAX_COMPONENTS)
    throw new UserError("TOO_LARGE", `A preview draws at most ${MAX_COMPONENTS} components.`);
  const losses = new Losses();
  const surface = dialect === "adia" ? given : await inAdia(given, losses, dialect !== "v0.9");
  fillCharts(surface, losses);
  translateIcons(surface, losses);
  markOpeners(surface);
  if (options.open) reveal(surface, options.open);

  const sheets = new Map<unknown, string>();
  for (const { type, styleId, css } of given.others.filter(isObject)) {
    if (type === "removeStyles") sheets.delete(styleId);
    else if (type === "updateStyles" && !refusedStyle(String(css))) sheets.set(styleId, `@scope (main) { ${css} }`);
  }
  const markup = renderHtml(surface, { marked: true });
  const root = surface.get(surface.root);
  const tops =
    root.component === "Column"
      ? surface.childrenOf(root.id).filter((id) => tagOf(surface.get(id).component) !== "modal-ui")
      : [root.id];
  const isNarrow =
    tops.length === 1 && surface.get(tops[0] ?? "").component === "Card" && !/<(table|chart)-ui/.test(markup);
  const surfaces = surfacesOf(inspection).map(({ id }) => id);
  const warnings = losses
    .list()
    .flatMap(({ code, message }) => (/^(foreign|sample-data|icon)$/.test(code) ? message : []));
  const drawing = {
    markup,
    css: [`main { max-inline-size: ${isNarrow ? 560 : 1200}px; }`, ...sheets.values()].join("\n"),
    icons: iconsFor(markup),
  };
  const dialogs = options.open ? [] : closedDialogs(surface);
  const pictured = dialogs.slice(0, MOST_DIALOGS);
  return {
    html: pageOf(drawing),
    staged: { stage, drawing },
    size: {
      width: isNarrow ? 608 : 1100,
      height: /<(modal|drawer)-ui[^>]* open[ >]/.test(markup) ? DIALOG_HEIGHT : 160,
    },
    /** One more picture for each. */
    dialogs: pictured.map((dialog) => ({ drawing: { ...drawing, markup: dialog.markup() }, height: DIALOG_HEIGHT })),
    summary: {
      dialect,
      surfaceId: given.id,
      ...(surfaces.length > 1 && { surfaces }),
      ...(dialogs.length > 0 && { dialogs: pictured.map(({ name }) => name) }),
      ...(dialogs.length > MOST_DIALOGS && { notPictured: dialogs.slice(MOST_DIALOGS, 20).map(({ name }) => name) }),
      valid,
      errors: errors.slice(0, 20),
      warnings,
    },
  };
}
