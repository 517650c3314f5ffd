import { isObject, pointerPart } from "@core/json";
import { asList, type Component, type Json } from "../dialects.ts";
import type { Node, Surface } from "../integrity/surface.ts";
import { choiceHint, meant, quote, type Report } from "../issues.ts";
import { tagOf, typeNames } from "../registry.ts";
import { resolve } from "../schema/bundle.ts";
import { explain } from "../schema/explain.ts";
import { ADIA_ROUTES, referencesOf } from "../schema/references.ts";
import { formerPlace, unwrapped, upgradeComponent } from "./v08.ts";

/** A guess reads every name of the registry, so a flood of faults goes without. */
const MAX_GUESSED_FAULTS = 200;

function adiaHint(type: string, report: Report): string {
  const guess = report.errors.length < MAX_GUESSED_FAULTS && meant(type, typeNames);
  return guess ? `Use ${quote(guess)}.` : "Use a type of the registry, such as Column, Row, Card or Text.";
}

/** Text that looks like a pointer, where a binding was probably meant. */
function checkUnboundPaths(surface: Surface, node: Node, key: string, report: Report) {
  const { value, action } = node.component;
  const context = isObject(action) && isObject(action.event) && action.event.context;
  const check = (text: unknown, at: string) => {
    if (typeof text !== "string" || !/^(\/[\p{L}\p{N}_-]+)+$/u.test(text)) return;
    const message = `${quote(text)} is plain text here, not a link to the data model.`;
    report.warnings.push({
      code: "unbound-path",
      message,
      ...surface.place(node, at),
      hint: `Write {"${key}": ${quote(text)}}.`,
    });
  };
  check(value, "/value");
  if (isObject(context))
    for (const [name, text] of Object.entries(context)) check(text, `/action/event/context/${pointerPart(name)}`);
}

/** Early drafts of v1.0, and their examples, still bound with "path" and "call". */
function renamedKeyHint(component: Json, at: string): string | undefined {
  const value = resolve(component, `#${at.replace(/\/@?(path|call)$/, "").replaceAll("%", "%25")}`);
  const key = ["path", "call"].find((each) => isObject(value) && each in value && !("componentId" in value));
  return key && `Rename "${key}" to "@${key}": v1.0 changed that key.`;
}

/** Checks each component of one message on its own, and gives those that have an id. */
export function readComponents(list: unknown, base: string, surface: Surface, dialect: string, report: Report): Node[] {
  const { bundle, validators, routes, open } = surface.profile;
  const nodes = new Map<string, Node>();
  for (const [index, item] of asList(list).entries()) {
    const path = `${base}/${index}`;
    const { id, component: written } = isObject(item) ? item : ({} as Json);
    const isV08 = dialect === "v0.8";
    const [type, own] = isV08 ? (unwrapped(Object(item)) ?? []) : [written, item];
    if (typeof id !== "string") surface.damaged = true;
    if (!isObject(item)) continue;
    const place = { surfaceId: surface.id, ...(typeof id === "string" && { componentId: id }) };
    const before = report.errors.length;
    const fail = (code: string, at: string, message: string, hint?: string) =>
      report.errors.push({ code, message, path: path + at, ...place, hint });

    if (typeof id !== "string")
      fail(
        "schema",
        "/id",
        'A component needs an "id" that is text.',
        `Add one, such as "id": ${quote(typeof id === "number" ? String(id) : "title")}.`,
      );
    if (typeof type !== "string" && isV08) {
      const name = typeof written === "string" ? written : "Text";
      fail(
        "schema",
        "/component",
        'In v0.8, "component" has one key: the name of its type.',
        `Write "component": {${quote(name)}: {…}}, with its properties inside.`,
      );
    } else if (typeof type !== "string") {
      const name = isObject(type) ? Object.keys(type)[0] : item.type;
      fail(
        "schema",
        "/component",
        'A component needs "component": the name of its type.',
        `Write "component": ${quote(name ?? "Text")}, with its properties beside it.`,
      );
    } else if (dialect === "adia") {
      if (!tagOf(type) && type !== "ContextBindings")
        fail("unknown-component", "/component", `${quote(type)} is not in the Adia registry.`, adiaHint(type, report));
    } else if (!open) {
      const validate = validators.get(`component:${type}`);
      if (!validate)
        fail(
          "unknown-component",
          "/component",
          `${quote(type)} is not in the catalog.`,
          choiceHint(type, Object.keys(bundle.catalog.components)),
        );
      else if (!validate(own)) {
        const inside = isV08 ? `/component/${pointerPart(type)}` : "";
        for (const { path: at, message, hint } of explain(validate.errors ?? [], bundle, type))
          if (at !== "/id")
            fail("schema", inside + at, message, (dialect === "v1.0" && renamedKeyHint(item, at)) || hint);
      }
    }
    if (typeof id !== "string") continue;

    const ways = dialect === "adia" ? ADIA_ROUTES : (routes.get(String(type)) ?? routes.get("") ?? []);
    const uncertain = (open && dialect !== "adia") || report.errors.length > before;
    const seeds: [string, unknown][] = [];
    const component = isV08 ? upgradeComponent(item, seeds) : (item as Component);
    const found = referencesOf(component, ways);
    const references = isV08 ? found.map((each) => formerPlace(each, String(type))) : found;
    const node = { component, path, references, uncertain, seeded: seeds.map(([seeded]) => seeded) };
    if (dialect !== "adia" && !isV08) checkUnboundPaths(surface, node, dialect === "v1.0" ? "@path" : "path", report);
    const twin = nodes.get(id);
    if (twin) {
      fail(
        "duplicate-id",
        "/id",
        `The id ${quote(id)} is already used at ${twin.path}.`,
        "Give one of the two another id.",
      );
      for (const reference of node.references) surface.excused.push(reference.id);
    } else nodes.set(id, node);
  }
  return [...nodes.values()];
}
