import { createHash } from "node:crypto";
import { UserError } from "@core/diagnostics";
import type { Inventory } from "../codec/reader.ts";
import { type SampleData, Values } from "../evaluate/values.ts";
import { own } from "../json.ts";
import type { FuaranNode, KindName } from "../vocabulary/kinds.ts";
import { drawChart } from "./chart/chart.ts";
import { inputPainters } from "./controls.ts";
import { displayPainters } from "./display.ts";
import { drawDrawing } from "./drawing.ts";
import { drawGrid } from "./grid.ts";
import { layoutPainters, structuralPainters } from "./layout.ts";
import { drawMap } from "./map.ts";
import { type Content, el, Markup, toHtml } from "./markup.ts";
import { type Painters, placeholder, type Question, type Scene } from "./scene.ts";
import { STYLE } from "./style.ts";

const PAINTERS: Painters<KindName> = {
  ...layoutPainters,
  ...structuralPainters,
  ...displayPainters,
  ...inputPainters,
  DataGrid: drawGrid,
  Chart: drawChart,
  Map: drawMap,
  Drawing: drawDrawing,
};

/** Fragments that use fragments multiply, so the tree's own limits do not bound the page. */
const MOST = { nodes: 20_000, depth: 100, characters: 20_000_000 };

const BEHAVIOUR = `
function selectTab(tab) {
  const tabs = [...tab.parentNode.children];
  const panels = [...tab.parentNode.parentNode.children].slice(1);
  tabs.forEach((each, at) => { each.setAttribute("aria-selected", each === tab); panels[at].hidden = each !== tab; });
}
addEventListener("keydown", ({ target, key }) => {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
  if (!step || !target.matches("[role=tab]")) return;
  const tabs = [...target.parentNode.children].filter((tab) => !tab.disabled);
  const next = tabs.at((tabs.indexOf(target) + step) % tabs.length);
  next.focus();
  next.click();
});
addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[role=tab]")) selectTab(button);
  if (button?.matches("[data-dismiss]")) button.closest(".node").hidden = true;
  if (button?.matches("[data-copy]")) navigator.clipboard?.writeText(button.closest(".code").querySelector("code").textContent);
});`;

/** What stands in for a node whose data is empty or has not arrived, if the tree says. */
function stateNode({ kind, state }: FuaranNode, values: Values): FuaranNode | undefined {
  if (!state || !("source" in kind) || typeof kind.source === "string") return undefined;
  const rows = values.list(kind.source);
  if (!rows && state.onLoading) values.standIn(kind.source);
  return !rows ? state.onLoading : rows.length === 0 ? state.onEmpty : undefined;
}

function drawNode(node: FuaranNode, scene: Scene, known: boolean): Markup {
  const { values } = scene;
  const { style = {}, accessibility: access } = node;
  const instead = known && stateNode(node, values);
  const paint = known && (own(PAINTERS, node.kind.$type) as (kind: unknown, scene: Scene, node: FuaranNode) => Content);
  const content = instead
    ? scene.draw(instead)
    : paint
      ? paint(node.kind, scene, node)
      : placeholder(el("b", {}, node.kind.$type), "From a newer version of the format");
  const classes = [style.weight, style.emphasis, style.role, style.voice].filter(Boolean);
  const label = values.one(access?.label);
  const attributes = {
    "data-source": node.id,
    "data-tone": style.tone,
    role: access?.role,
    "aria-live": access?.liveRegion,
    "aria-label": label === undefined ? undefined : String(label),
    "aria-hidden": values.one(access?.hidden) === true && "true",
  };
  return el(["div.node", ...classes].join("."), attributes, content);
}

export function drawTree(root: FuaranNode, inventory: Inventory, data: SampleData, question?: Question) {
  const values = new Values(data, inventory.bindings);
  const fragments = new Map(
    inventory.nodes.flatMap(({ kind }) => (kind.$type === "FragmentDecl" ? [[kind.name, kind] as const] : [])),
  );
  const used = { nodes: 0, depth: 0, characters: 0 };
  let ids = 0;
  const scene: Scene = {
    root,
    values,
    question,
    fragments,
    slots: new Map(),
    uniqueId: () => `control-${++ids}`,
    draw(node, changes) {
      const before = used.characters;
      used.nodes++;
      used.depth++;
      const over = (["nodes", "depth", "characters"] as const).find((limit) => used[limit] > MOST[limit]);
      if (over)
        throw new UserError(
          "LIMIT_EXCEEDED",
          `The page is past the limit for drawing (${over}: ${MOST[over]}). Show a part of the tree.`,
        );
      const markup = drawNode(node, { ...this, ...changes }, !inventory.unreadable.has(node));
      used.depth--;
      used.characters = before + markup.html.length;
      return markup;
    },
  };
  return { markup: scene.draw(root), scene };
}

/** A whole page that loads nothing, and runs only its own script. */
export function htmlPage(title: string, body: Content, extra = { style: "", script: "" }): string {
  const markup = toHtml(body);
  // A page with no script is pictured sooner, as the browser can reuse its tab.
  const script = extra.script || /role="tab"|data-dismiss|data-copy/.test(markup) ? BEHAVIOUR + extra.script : "";
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; connect-src 'self'; base-uri 'none'; form-action 'none'`;
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return `<!doctype html><html lang="en"><head>${head}${toHtml(el("title", {}, title))}<style>${STYLE}${extra.style}</style></head><body>${markup}${script && toHtml(el("script", {}, new Markup(script)))}</body></html>`;
}

/** The page of a decoded tree, the bindings shown as stand-ins, and remarks on what is not in the picture. */
export function renderTree({ value, inventory }: { value: FuaranNode; inventory: Inventory }, data: SampleData = {}) {
  const { markup, scene } = drawTree(value, inventory, data);
  return {
    html: htmlPage(value.id, el("main", {}, markup)),
    standIns: [...scene.values.standIns],
    notes: [...scene.values.notes],
  };
}
