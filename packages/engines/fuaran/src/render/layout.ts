import { isObject } from "@core/json";
import type { Binding, Text } from "../vocabulary/bindings.ts";
import type { FuaranNode, KindOf } from "../vocabulary/kinds.ts";
import { stateKeyOf } from "./controls.ts";
import { icon } from "./icon.ts";
import { type Attributes, type Content, clamp, el } from "./markup.ts";
import { firstOf, type Painters, placeholder, type Scene } from "./scene.ts";

const all = (nodes: FuaranNode[], scene: Scene, changes?: Partial<Scene>) =>
  nodes.map((node) => scene.draw(node, changes));
const title = (text: Text | undefined, { values }: Scene) =>
  text !== undefined && el("h3.title", {}, values.text(text));

function layoutStyle(layout: KindOf<"Box">["layout"]): string {
  const gap = "gap" in layout && layout.gap !== undefined ? `gap:${clamp(layout.gap, 0, 400)}px;` : "";
  if (layout.$type !== "Grid") return gap + (layout.$type === "Flex" && layout.wrap ? "flex-wrap:wrap" : "");
  // Track sizes only: anything else could end the declaration or fetch an address.
  const tracks = /^[\w\s.,%()+*/-]+$/.test(layout.templateColumns ?? "") && layout.templateColumns;
  return `${gap}grid-template-columns:${tracks || `repeat(${clamp(layout.cols, 1, 48)},minmax(0,1fr))`}`;
}

function panels(
  className: string,
  children: FuaranNode[],
  active: unknown,
  scene: Scene,
  header: (child: FuaranNode, at: number) => [Content, boolean?],
  attributes?: Attributes,
) {
  const current = clamp(Math.trunc(Number(active)), 0, children.length - 1);
  const tabs = children.map((child, at) => {
    const [label, disabled] = header(child, at);
    return el("button", { type: "button", role: "tab", "aria-selected": String(at === current), disabled }, label);
  });
  const pages = children.map((child, at) =>
    el(
      "div",
      { role: "tabpanel", hidden: at !== current },
      scene.draw(child, header(child, at)[1] ? { question: undefined } : {}),
    ),
  );
  return el(`div.${className}`, attributes, el("div", { role: "tablist" }, tabs), pages);
}

function headingOf({ kind }: FuaranNode, { values }: Scene): string | undefined {
  return "heading" in kind && kind.heading !== undefined ? values.text(kind.heading) : undefined;
}

export const layoutPainters: Painters<
  "Box" | "SplitPanel" | "Tabs" | "Stepper" | "SummaryList" | "Disclosure" | "Modal" | "ScrollArea"
> = {
  Box({ children, layout, role, heading }, scene) {
    if (role === "Separator" && children.length === 0) return el("hr");
    const flow = layout.$type === "Flex" ? layout.direction : layout.$type;
    return el(
      `section.box.${role}`,
      {},
      title(heading, scene),
      el(`div.flow.${flow}`, { style: layoutStyle(layout) || undefined }, all(children, scene)),
    );
  },
  SplitPanel({ children, weight }, scene) {
    const share = clamp(weight, 0.05, 0.95);
    const pane = (nodes: FuaranNode[], grow: number) =>
      el("div.flow.Vertical", { style: `flex:${grow} 1 0` }, all(nodes, scene));
    return el("div.split", {}, pane(children.slice(0, 1), share), pane(children.slice(1), 1 - share));
  },
  Tabs({ children, activeIndex, activeTag, tabTags, tabHeaders, orientation }, scene) {
    const { values } = scene;
    const tagged = tabTags?.indexOf(values.one(activeTag) as string) ?? -1;
    return panels(
      `tabs.${orientation ?? "Horizontal"}`,
      children,
      tagged < 0 ? values.one(activeIndex) : tagged,
      scene,
      (child, at) => {
        const header = tabHeaders?.[at];
        return header
          ? [[icon(header.icon), values.text(header.label)], values.one(header.disabled) === true]
          : [headingOf(child, scene) ?? child.id];
      },
    );
  },
  Stepper: ({ children, activeStep }, scene) =>
    panels(
      "stepper",
      children,
      scene.values.one(activeStep),
      scene,
      (child, at) => [[el("b", {}, at + 1), headingOf(child, scene) ?? `Step ${at + 1}`]],
      { "data-step": scene.question && stateKeyOf(activeStep) },
    ),
  SummaryList: ({ children, heading }, scene) =>
    el("section.box.Card.summary", {}, title(heading, scene), all(children, scene)),
  Disclosure({ children, heading, open, defaultOpen }, scene) {
    const { values } = scene;
    return el(
      "details",
      { open: Boolean(values.one(open) ?? defaultOpen) },
      el("summary", {}, values.text(heading)),
      el("div.flow.Vertical", {}, all(children, scene)),
    );
  },
  Modal({ children, open, dismissable, heading }, scene, { id }) {
    const shown = scene.values.one(open) === true;
    if (!shown) scene.values.notes.add(`The Modal "${id}" is closed, so it is not in the picture.`);
    const close =
      dismissable &&
      !scene.question &&
      el("button.dismiss", { type: "button", "aria-label": "Close", "data-dismiss": true }, icon("x"));
    const body = el("div.flow.Vertical", {}, all(children, scene, shown ? {} : { question: undefined }));
    return el(
      "div.backdrop",
      { hidden: !shown },
      el("div.dialog", { role: "dialog" }, close, title(heading, scene), body),
    );
  },
  ScrollArea({ children, orientation, maxHeight, maxWidth }, scene) {
    const style = [maxHeight && `max-height:${maxHeight}px`, maxWidth && `max-width:${maxWidth}px`]
      .filter(Boolean)
      .join(";");
    return el(
      `div.scroll.flow.${orientation === "Horizontal" ? "Horizontal" : "Vertical"}`,
      { style, tabindex: 0 },
      all(children, scene),
    );
  },
};

export const switchBinding = ({ on, stateKey = "" }: KindOf<"Switch">): Binding =>
  on ?? { $type: "State", key: stateKey };

export const structuralPainters: Painters<
  "Custom" | "ErrorBoundary" | "Switch" | "FragmentDecl" | "FragmentRef" | "Mount"
> = {
  Custom: ({ moduleId, componentId, props }, scene) =>
    placeholder(
      el("b", {}, `${moduleId}/${componentId}`),
      `Drawn by the host${Object.keys(props).length > 0 ? ", from: " : ""}${firstOf(Object.keys(props), 20, "props", scene).join(", ")}`,
    ),
  ErrorBoundary: ({ child }, scene) => scene.draw(child),
  Switch(kind, scene) {
    const on = switchBinding(kind);
    const value = scene.values.one(on);
    const taken = kind.cases.find(({ match }) => value !== undefined && !isObject(value) && match === String(value));
    const { question } = scene;
    const key = stateKeyOf(on);
    if (!question || key === undefined) return scene.draw(taken?.child ?? kind.default);
    const drawCase = (child: FuaranNode, match: string | undefined, isTaken: boolean) =>
      el(
        "div.case",
        { "data-match": match, hidden: !isTaken },
        question.inCase(() => scene.draw(child)),
      );
    return el(
      "div",
      { "data-switch": key, "data-initial": taken?.match, "aria-live": "polite" },
      kind.cases.map((each) => drawCase(each.child, each.match, each === taken)),
      drawCase(kind.default, undefined, !taken),
    );
  },
  // A declaration shows nothing itself; alone, its body is all there is to see.
  FragmentDecl: ({ body }, scene, node) => scene.root === node && scene.draw(body),
  FragmentRef({ name, args = {} }, scene) {
    const slot = scene.slots.get(name);
    if (slot) return scene.draw(slot, { slots: new Map() });
    const fragment = scene.fragments.get(name);
    if (!fragment) return placeholder(el("b", {}, name), "A fragment that this tree does not declare");
    const slots = new Map(
      Object.entries(args).flatMap(([key, arg]) => ("tree" in arg ? [[key, arg.tree] as const] : [])),
    );
    // Taking it out of reach stops a fragment that refers to itself.
    const fragments = new Map([...scene.fragments].filter(([other]) => other !== name));
    return scene.draw(fragment.body, { slots, fragments });
  },
  Mount: ({ scopeId }) => placeholder(el("b", {}, scopeId), "A guest app, loaded by the host"),
};
