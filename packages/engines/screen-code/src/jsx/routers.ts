// A project's own router: the adapter to it, and a route file for each page.
import { posix } from "node:path";
import { quoted } from "../app-files.ts";
import type { Router, RouterName } from "../writer.ts";
import type { Routed } from "./app.ts";
import type { Modules } from "./modules.ts";

interface Kind {
  /** What the adapter imports from the router, and its lines that give `go`, `back` and `params`. */
  imports: string;
  hooks: string;
  /** A route's file, from the parts of its path. */
  file(parts: string[]): string;
  body(page: Routed, id: string): string;
  /** Whether a folder above the route files is a part of their address. */
  isInAddress(folder: string): boolean;
}

const inBrackets = (part: string) => part.replace(/^:(.*)/, "[$1]");
const withDollar = (part: string) => part.replace(/^:/, "$");
const isNoGroup = (folder: string) => !/^\(.*\)$/.test(folder);
const asDefault = ({ component }: Routed) => `export default routed(${component});`;

const KINDS: Record<RouterName, Kind> = {
  next: {
    imports: "useParams as useRouteParams, useRouter",
    hooks: `const { push: go, back } = useRouter();
const given = Object.entries(useRouteParams() ?? {});
const params = Object.fromEntries(given.map(([name, value]) => [name, decoded(String(value))]));`,
    file: (parts) => [...parts.map(inBrackets), "page.tsx"].join("/"),
    body: asDefault,
    isInAddress: isNoGroup,
  },
  tanstack: {
    imports: "useParams as useRouteParams, useRouter",
    hooks: `const { history } = useRouter();
const params = useRouteParams({ strict: false }) as Params;
const go = (path: string) => history.push(path);
const back = () => history.back();`,
    file: (parts) => [...parts.map(withDollar), "index.tsx"].join("/"),
    body: ({ component }, id) =>
      `export const Route = createFileRoute(${quoted(id)})({\ncomponent: routed(${component}),\n});`,
    isInAddress: (folder) => isNoGroup(folder) && !folder.startsWith("_"),
  },
  "react-router": {
    imports: "useNavigate, useParams as useRouteParams",
    hooks: `const go = useNavigate();
const params = useRouteParams() as Params;
const back = () => go(-1);`,
    file: (parts) => `${[...parts.map((part) => withDollar(part).replaceAll(".", "[.]")), "_index"].join(".")}.tsx`,
    body: asDefault,
    isInAddress: () => false,
  },
  expo: {
    imports: "useLocalSearchParams, useRouter",
    hooks: `const router = useRouter();
const params = useLocalSearchParams() as Params;
// The app's typed routes know these paths only once it has been started.
const go = (path: string) => router.push(path as never);
const back = () => router.back();`,
    file: (parts) => [...parts.map(inBrackets), "index.tsx"].join("/"),
    body: asDefault,
    isInAddress: isNoGroup,
  },
};

export const routeFile = (name: RouterName, path: string) => KINDS[name].file(path.split("/").filter(Boolean));

/** Adds router.tsx, and the route files if they have a folder. Gives the first of those. */
export function addRouter(modules: Modules, router: Router, pages: Routed[]): string | undefined {
  const kind = KINDS[router.name];
  const above = router.above ?? [];
  const base = above
    .filter(kind.isInAddress)
    .map((folder) => `/${folder}`)
    .join("");
  for (const [original = "", name = original] of kind.imports.split(", ").map((each) => each.split(" as ")))
    modules.provide(name, router.package, name === original ? undefined : original);
  modules.provide("createFileRoute", router.package);
  const hrefOf = router.name === "expo" ? "" : "hrefOf,";
  modules.add(
    "router.tsx",
    `const hrefOf = (path: string) => ${base ? `${quoted(base)} + path` : "path"};

/** Mounts a page under the app's router. */
export function routed(Page: ComponentType) {
return function RoutedPage() {
${kind.hooks}
const navigate = (path: string) => go(hrefOf(path));
return (
<NavigationContext.Provider value={{ navigate, back, ${hrefOf} params }}>
<Page />
</NavigationContext.Provider>
);
};
}`,
  );
  if (router.folder === undefined) return undefined;
  const files = pages.map((page) => {
    const file = routeFile(router.name, page.path);
    const path = posix.join(router.folder ?? "", file);
    modules.add(path, kind.body(page, `/${[...above, file.replace(/index\.tsx$/, "")].join("/")}`));
    return path;
  });
  const { config } = router;
  if (config && !config.isFlat) {
    const entries = pages.map(
      ({ route, path }) =>
        `{ path: routes.${route}, file: ${quoted(posix.join(config.folder, routeFile(router.name, path)))} },\n`,
    );
    modules.add(
      "route-config.ts",
      `/** For the app's routes.ts. */\nexport const routeConfig = [\n${entries.join("")}];`,
    );
  }
  return files[0];
}
