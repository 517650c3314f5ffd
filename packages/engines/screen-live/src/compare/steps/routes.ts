import { parameterPath, routeParameters, valueAt, walkScoped } from "@core/screen";
import type { Design, DesignedPage } from "../design.ts";

/** The part of an address that a router reads, and what stands before it. */
function split(url: string): [before: string, path: string] {
  const { origin, pathname, hash } = new URL(url);
  return /^#!?\//.test(hash)
    ? [url.slice(0, url.indexOf("/", url.indexOf("#"))), hash.replace(/^#!?|\?.*/g, "")]
    : [origin, pathname];
}

const patternOf = (route: string) =>
  new RegExp(
    `${
      route
        .replace(/\/$/, "")
        .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
        .replace(/:\w+/g, "[^/]+") || "^"
    }/?$`,
  );

/** Whether an address is this page's, and no other page's that names it outright, as /invoices/new does. */
export function isAtRoute(url: string, page: DesignedPage, { pages }: Design): boolean {
  const matches = pages.filter(({ source: { route } }) => route && patternOf(route).test(split(url)[1]));
  const weight = ({ source: { route = "" } }: DesignedPage) =>
    route.split("/").length * 2 - routeParameters(route).length;
  return matches.includes(page) && matches.every((each) => weight(each) <= weight(page));
}

/** The design's sample for a route's parameter, from the page's own data or from a row that leads to it. */
function sampleFor(name: string, page: DesignedPage, { pages }: Design): unknown {
  for (const { source, content } of [page, ...pages]) {
    const scopes = new Set([""]);
    walkScoped(content, (_, scope) => scopes.add(scope));
    const path = [...scopes].map((scope) => parameterPath(name, source.data, scope)).find(Boolean);
    if (path) return valueAt(source.data, path);
  }
  return undefined;
}

/** A page's address, beside that of a page that is `known`. An app may be under a base path, or behind a `#`. */
export function addressOf(
  page: DesignedPage,
  design: Design,
  known: { url: string; page?: DesignedPage },
): string | undefined {
  const { route } = page.source;
  const values = new Map(routeParameters(route).map((name) => [name, sampleFor(name, page, design)]));
  if (!route || [...values.values()].includes(undefined)) return undefined;
  const [before, path] = split(known.url);
  const own = known.page?.source.route;
  const base = own && patternOf(own).test(path) ? path.replace(patternOf(own), "") : "";
  return before + base + route.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(values.get(name))));
}
