import { isObject } from "@core/json";
import { asList, type Json } from "../dialects.ts";
import { type Bundle, EVERY_BRANCH, parts, propertiesOf } from "./bundle.ts";

export interface Reference {
  id: string;
  /** Where it stands in its component, as the rest of a JSON Pointer. */
  at: string;
}

/** The ways from a component to the ids that it holds. `*` steps into each item of a list. */
export type Routes = string[][];

export const ADIA_ROUTES: Routes = [["children"], ["child"]];

/** The standard's own child fields, and every field that the catalog types as an id or a child list. */
export function routesOf(bundle: Bundle, type: string): Routes {
  const routes = [...ADIA_ROUTES, ["tabs", "*", "child"], ...(type === "Modal" ? [["trigger"], ["content"]] : [])];
  function visit(schema: unknown, route: string[], above: unknown[]) {
    if (above.includes(schema) || route.length > 6) return;
    const all = parts(bundle, schema, EVERY_BRANCH);
    const refersTo = (names: RegExp) => route.length > 0 && all.some(({ $ref }) => names.test(String($ref)));
    if (refersTo(/\/(ComponentId|ChildList|Child)$/)) routes.push(route.at(-1) === "*" ? route.slice(0, -1) : route);
    else if (!refersTo(/^#\/common\//)) {
      for (const [key, inner] of propertiesOf(all))
        if (key !== "id" || route.length) visit(inner, [...route, key], [...above, schema]);
      for (const { items } of all) if (items) visit(items, [...route, "*"], [...above, schema]);
    }
  }
  visit(bundle.catalog.components[type], [], []);
  return [...new Map(routes.map((route) => [route.join("/"), route])).values()];
}

export function referencesOf(component: Json, routes: Routes): Reference[] {
  const found: Reference[] = [];
  function follow(value: unknown, route: string[], step: number, at: string) {
    const key = route[step];
    if (key === "*")
      for (const [index, item] of asList(value).entries()) follow(item, route, step + 1, `${at}/${index}`);
    else if (key !== undefined) {
      if (isObject(value) && value[key] !== undefined) follow(value[key], route, step + 1, `${at}/${key}`);
    } else if (typeof value === "string") found.push({ id: value, at });
    else if (isObject(value)) follow(value.componentId, route, step, `${at}/componentId`);
    else
      for (const [index, id] of asList(value).entries())
        if (typeof id === "string") found.push({ id, at: `${at}/${index}` });
  }
  for (const route of routes) follow(component, route, 0, "");
  return found;
}
