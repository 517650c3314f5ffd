import { errorMessage, UserError } from "@core/diagnostics";
import { isObject, mapNodes, type Node, nodesIn, type Screen, screenOf } from "@core/screen";
import { screenFaults } from "@core/screen/check";
import { checkSketch, expandSketch } from "@core/screen/sketch";
import type { Reader, Writer } from "../shared/format.ts";
import { migrated } from "./migrate.ts";

function place(nodes: Node[], base: string): void {
  for (const [at, node] of nodes.entries()) {
    node.place = `${base}/${at}`;
    place(nodesIn(node), `${node.place}/children`);
  }
}

/** The model as JSON. One with `items` and no version is a sketch. */
export const read: Reader = (text, losses) => {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return { valid: false, diagnostics: [{ code: "invalid-json", path: "", message: errorMessage(error) }] };
  }
  if (isObject(value) && "items" in value && !("version" in value)) {
    try {
      const { page, warnings } = expandSketch(checkSketch(value));
      for (const warning of warnings) losses.add("sample-data", { place: "/items" }, warning);
      return { valid: true, screen: screenOf(page) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { valid: false, diagnostics: [{ code: error.code, path: "", message: error.message }] };
    }
  }
  const diagnostics = screenFaults(migrated(value));
  if (diagnostics.length > 0) return { valid: false, diagnostics };
  const screen = value as Screen;
  for (const key of ["pages", "layouts"] as const)
    for (const [at, { children }] of (screen[key] ?? []).entries()) place(children, `/${key}/${at}/children`);
  for (const [at, { states }] of screen.pages.entries())
    for (const [name, nodes] of Object.entries(states ?? {})) place(nodes, `/pages/${at}/states/${name}`);
  return { valid: true, screen };
};

/** A place in another source would mean nothing to a reader of this one. */
const withoutPlaces = (nodes: Node[]) => mapNodes(nodes, ({ place: _, ...node }) => node as Node);

export const write: Writer = ({ version, pages, layouts }) => {
  const document = {
    version,
    layouts: layouts?.map(({ id, children }) => ({ id, children: withoutPlaces(children) })),
    pages: pages.map(({ place: _, children, states, ...page }) => ({
      ...page,
      children: withoutPlaces(children),
      states: states && Object.fromEntries(Object.entries(states).map(([name, nodes]) => [name, withoutPlaces(nodes)])),
    })),
  };
  return [{ path: "screen.json", text: `${JSON.stringify(document)}\n` }];
};
