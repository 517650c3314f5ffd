import { inspectDocument, refusedStyle } from "@core/a2ui";
import { isObject } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { UserError } from "@core/diagnostics";
import { withSamples } from "@core/screen/sketch";
import { standardAsAdia } from "../convert/standard-as-adia.ts";
import { type Draft, draftOf } from "../draft/index.ts";
import { renderHtml } from "./html.ts";
import { iconsFor, pageOf, stage } from "./stage.ts";

export { stage };

const MAX_COMPONENTS = 5000;

/** Brings the tab, section or dialog with this label or id to the front. */
function reveal(draft: Draft, wanted: string): void {
  const panes = [...draft.components.values()].filter(({ component }) =>
    /^(tab|modal|drawer|accordion-item)-ui$/.test(tagOf(component) ?? ""),
  );
  const pane = panes.find(({ id, text }) =>
    [id, text].some((each) => String(each).toLowerCase() === wanted.toLowerCase()),
  );
  if (!pane)
    throw new UserError("NOT_FOUND", `No tab, section or dialog is called "${wanted}".`, {
      suggestions: panes.map(({ id, text }) => text ?? id).slice(0, 20),
    });
  for (const outer of panes.filter(({ id }) => draft.subtree(id).includes(pane.id))) {
    const tabs = [...draft.components.values()].find(({ id }) => draft.childrenOf(id).includes(outer.id));
    if (tagOf(outer.component) !== "tab-ui") outer.open = true;
    else if (tabs) tabs.value = outer.value;
  }
}

/** A chart whose data comes from the app's own script would be an empty box. */
function fillCharts(draft: Draft): void {
  for (const chart of draft.components.values()) {
    if (tagOf(chart.component) !== "chart-ui" || chart.data !== undefined) continue;
    const [{ points } = {}] = withSamples({ items: [{ kind: "chart" }] }).screen.items;
    Object.assign(chart, { x: "label", y: "value", data: points });
    draft.warnings.add("A chart with no data is drawn with sample values.");
  }
}

/** One self-contained page that draws a document of any dialect with the Adia components. It sets `window.drawn`. */
export async function previewPage(document: unknown, options: { open?: string; surfaceId?: string } = {}) {
  const inspection = await inspectDocument(document);
  const { valid, errors, dialect } = inspection.verdict;
  const tooDeep = errors.find(({ code }) => code === "too-deep");
  if (tooDeep) throw new UserError("TOO_DEEP", tooDeep.message);
  const given = draftOf(inspection, options.surfaceId);
  if (given.components.size > MAX_COMPONENTS)
    throw new UserError("TOO_LARGE", `A preview draws at most ${MAX_COMPONENTS} components.`);
  const draft = dialect === "adia" ? given : standardAsAdia(given);
  fillCharts(draft);
  if (options.open) reveal(draft, options.open);

  const sheets = new Map<unknown, string>();
  for (const { type, surfaceId, styleId, css } of given.others.filter(isObject)) {
    if (surfaceId !== given.surfaceId) continue;
    if (type === "removeStyles") sheets.delete(styleId);
    else if (type === "updateStyles" && !refusedStyle(String(css))) sheets.set(styleId, `@scope (main) { ${css} }`);
  }
  const markup = renderHtml(draft, { marked: true });
  const isNarrow = draft.get(draft.root).component === "Card" && !/<(table|chart)-ui/.test(markup);
  const drawing = {
    markup,
    css: [`main { max-inline-size: ${isNarrow ? 560 : 1200}px; }`, ...sheets.values()].join("\n"),
    icons: iconsFor(markup),
  };
  return {
    html: pageOf(drawing),
    staged: { stage, drawing },
    // A dialog floats over the page, so the page's own height says nothing of the room that it needs.
    size: { width: isNarrow ? 608 : 1100, height: /<(modal|drawer)-ui[^>]* open[ >]/.test(markup) ? 720 : 160 },
    summary: { dialect, surfaceId: given.surfaceId, valid, errors: errors.slice(0, 20), warnings: [...draft.warnings] },
  };
}
