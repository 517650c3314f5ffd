import { closest } from "@core/diagnostics";
import * as z from "zod";
import { KINDS } from "./kinds.ts";
import { type Kind, kindHas, LIMITS, type Node, type Screen, STATES, VERSION } from "./model.ts";
import { common, flow, foreign, json } from "./parts.ts";
import { actionsIn } from "./tree.ts";
import { isObject } from "./values.ts";

export interface Fault {
  code: string;
  /** A JSON Pointer into the document. */
  path: string;
  message: string;
}

const MAX_FAULTS = 100;
const id = z.string().min(1);
const list = z.array(z.unknown());
const page = z
  .strictObject({
    title: z.string(),
    layout: id,
    route: z.string().startsWith("/"),
    states: z.partialRecord(z.enum(STATES), list),
    data: json,
    width: z.number().positive(),
    centered: z.boolean(),
    background: flow.background,
    place: z.string(),
    foreign,
  })
  .partial()
  .extend({ id, children: list });
const layout = z.strictObject({ id, children: list });
const document = z.strictObject({
  version: z.literal(VERSION, `must be ${VERSION}; a newer screen needs a newer release`),
  pages: z.array(page).min(1).max(LIMITS.pages),
  layouts: z.array(layout).optional(),
});

const schemas = new Map<string, z.ZodObject>();
function schemaOf(kind: Kind): z.ZodObject {
  const schema = schemas.get(kind) ?? common.extend({ id, kind: z.string(), ...KINDS[kind].props.shape });
  schemas.set(kind, schema);
  return schema;
}

/** JSON that nests further than any screen within the limit can, found without recursion. */
function isTooDeep(value: unknown): boolean {
  let level = [value];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > 2 * LIMITS.depth + 50) return true;
    level = level.flatMap((each) => (typeof each === "object" && each ? Object.values(each) : []));
  }
  return false;
}

class Checker {
  readonly faults: Fault[] = [];
  private count = 0;

  fail(code: string, path: string, message: string): void {
    if (this.faults.length < MAX_FAULTS) this.faults.push({ code, path, message });
  }

  shape(schema: z.ZodObject, value: unknown, path: string): boolean {
    const result = schema.safeParse(value);
    for (const issue of result.error?.issues ?? []) {
      const at = [path, ...issue.path].join("/");
      if (issue.code !== "unrecognized_keys") this.fail("schema", at, issue.message);
      else
        for (const key of issue.keys) {
          const guess = issue.path.length === 0 && closest(key, Object.keys(schema.shape));
          this.fail("unknown-property", `${at}/${key}`, guess ? `Rename it to "${guess}".` : "Remove it.");
        }
    }
    return result.success;
  }

  /** Checks each node on its own, and gives the sound ones with their paths. */
  nodes(given: unknown, base: string, found = new Map<Node, string>(), parent?: string): Map<Node, string> {
    for (const [index, node] of (Array.isArray(given) ? given : []).entries()) {
      const path = `${base}/${index}`;
      if (++this.count === LIMITS.nodes + 1) this.fail("too-large", path, `A screen may have ${LIMITS.nodes} nodes.`);
      if (this.count > LIMITS.nodes) break;
      const kind = isObject(node) ? String(node.kind) : "";
      if (!Object.hasOwn(KINDS, kind)) {
        const guess = closest(kind, Object.keys(KINDS));
        this.fail(
          "unknown-kind",
          `${path}/kind`,
          `Use ${guess ? `"${guess}"` : `one of ${Object.keys(KINDS).join(", ")}`}.`,
        );
      } else if (this.shape(schemaOf(kind as Kind), node, path)) found.set(node, path);
      if (!isObject(node)) continue;
      if ((kind === "pane") !== kindHas(parent ?? "", "panes") && Object.hasOwn(KINDS, kind))
        this.fail("misplaced", path, "Tabs and an accordion hold panes, and nothing else does.");
      for (const key of ["standIn", "children", "rowActions"]) this.nodes(node[key], `${path}/${key}`, found, kind);
      for (const [at, row] of (kind === "table" && Array.isArray(node.rows) ? node.rows : []).entries())
        for (const [column, cell] of Object.entries(row ?? {})) this.nodes(cell, `${path}/rows/${at}/${column}`, found);
    }
    return found;
  }

  /** `around` is what a page's layout adds. A layout's own targets may be in its pages. */
  links(nodes: Map<Node, string>, around?: Map<Node, string>): void {
    const ids = new Map([...(around ?? [])].map(([{ id }, path]) => [id, path]));
    for (const [node, path] of nodes) {
      const twin = ids.get(node.id);
      if (twin) this.fail("duplicate-id", `${path}/id`, `"${node.id}" is already used at ${twin}. Give it another id.`);
      else ids.set(node.id, path);
      if (around && node.kind === "slot") this.fail("misplaced", path, "Only a layout has a slot.");
    }
    if (!around || this.faults.length > 0) return;
    const lists = new Set([...around.keys(), ...nodes.keys()].flatMap((node) => ("repeat" in node ? node.id : [])));
    for (const [node, path] of nodes)
      for (const action of actionsIn(node))
        if ("target" in action && action.target !== undefined && !ids.has(action.target))
          this.fail("unknown-target", path, `Nothing on this page has the id "${action.target}".`);
        else if (action.do === "add" && !lists.has(action.target))
          this.fail("unknown-target", path, `"${action.target}" has no repeat, so nothing can be added to it.`);
  }
}

/** Every independent fault of a value that claims to be a screen. */
export function screenFaults(value: unknown): Fault[] {
  if (isTooDeep(value)) return [{ code: "too-deep", path: "", message: `A screen may nest ${LIMITS.depth} levels.` }];
  const checker = new Checker();
  checker.shape(document, value, "");
  const { pages, layouts }: Partial<Screen> = Object(value);
  const entriesOf = <Each>(given?: Each[]) =>
    [...(Array.isArray(given) ? given : []).entries()].filter(([, each]) => each);
  const shells = new Map<string, Map<Node, string>>();
  for (const [index, { id, children }] of entriesOf(layouts)) {
    const nodes = checker.nodes(children, `/layouts/${index}/children`);
    shells.set(id, nodes);
    checker.links(nodes);
    if ([...nodes.keys()].filter(({ kind }) => kind === "slot").length !== 1)
      checker.fail("slot", `/layouts/${index}`, "A layout needs exactly one slot.");
  }
  const seen = new Set<string>();
  for (const [index, { id, layout, children, states }] of entriesOf(pages)) {
    if (seen.has(id)) checker.fail("duplicate-id", `/pages/${index}/id`, `Another page has the id "${id}".`);
    seen.add(id);
    if (layout !== undefined && !shells.has(layout))
      checker.fail("unknown-layout", `/pages/${index}/layout`, `No layout has the id "${layout}".`);
    const nodes = checker.nodes(children, `/pages/${index}/children`);
    for (const state of STATES) checker.nodes(states?.[state], `/pages/${index}/states/${state}`, nodes);
    checker.links(nodes, shells.get(layout ?? "") ?? new Map());
  }
  return checker.faults;
}
