import { errorMessage, UserError } from "@core/diagnostics";
import { isObject, type Node, nodesIn, type Screen, screenOf } from "@core/screen";
import { screenFaults } from "@core/screen/check";
import { checkSketch, expandSketch } from "@core/screen/sketch";
import type { Reader, Writer } from "../shared/format.ts";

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
  const diagnostics = screenFaults(value);
  if (diagnostics.length > 0) return { valid: false, diagnostics };
  const screen = value as Screen;
  for (const key of ["pages", "layouts"] as const)
    for (const [at, { children }] of (screen[key] ?? []).entries()) place(children, `/${key}/${at}/children`);
  return { valid: true, screen };
};

/** A place in another source would mean nothing to a reader of this one. */
const withoutPlaces = <Holder extends { place?: string }>({ place: _, ...holder }: Holder): object => {
  const { children, standIn, rows } = holder as { children?: Node[]; standIn?: Node[]; rows?: unknown };
  const cells =
    Array.isArray(rows) &&
    rows.map((row) => row.map((cell: unknown) => (Array.isArray(cell) ? cell.map(withoutPlaces) : cell)));
  return {
    ...holder,
    children: children?.map(withoutPlaces),
    standIn: standIn?.map(withoutPlaces),
    ...(cells && { rows: cells }),
  };
};

export const write: Writer = ({ version, pages, layouts }) => {
  const document = { version, layouts: layouts?.map(withoutPlaces<object>), pages: pages.map(withoutPlaces) };
  return [{ path: "screen.json", text: `${JSON.stringify(document)}\n` }];
};
