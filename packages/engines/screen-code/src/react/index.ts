import helpers from "../../generated/react.js";
import { quoted } from "../app-files.ts";
import { addApp, type Routed } from "../jsx/app.ts";
import { Modules, type Packages } from "../jsx/modules.ts";
import { addRouter } from "../jsx/routers.ts";
import { leaveOutTitles } from "../plan/held.ts";
import { chosenVariants } from "../runtime.ts";
import type { CodeWriter } from "../writer.ts";
import type { Site } from "./classes.ts";
import { draw } from "./draw.ts";
import { forTailwind3 } from "./tailwind-3.ts";

const ENTRY = "index.tsx";

const packagesOf = (ui: string): Packages => ({
  react: "Fragment type:ComponentProps type:ComponentType type:ReactNode",
  "lucide-react": "type:LucideIcon",
  [`${ui}/accordion`]: "Accordion AccordionContent AccordionItem AccordionTrigger",
  [`${ui}/button`]: "Button",
  [`${ui}/card`]: "Card",
  [`${ui}/tabs`]: "Tabs TabsContent TabsList TabsTrigger",
});

function entryOf(pages: Routed[]): string {
  const [first] = pages;
  if (pages.length === 1) return `export default function App() {\nreturn <${first?.component} />;\n}`;
  const lines = pages.map(
    ({ route, title, component }) => `{ route: routes.${route}, title: ${quoted(title)}, Page: ${component} },`,
  );
  return `const pages = [\n${lines.join("\n")}\n] as const;

/** The whole flow, with its route after the "#". Under your own router, use the pages and NavigationContext. */
export default function App() {
  return <HashRouter pages={pages} />;
}`;
}

/** For `createBrowserRouter`, or the children of a route. */
const routeObjectsOf = (pages: Routed[]) =>
  `export const routeObjects = [\n${pages.map(({ route, component }) => `{ path: routes.${route}, Component: routed(${component}) },\n`).join("")}];`;

export const write: CodeWriter = async (screen, losses, conventions) => {
  const { ui = "@/components/ui", utils = "@/lib/utils", rsc, isBaseUi, isTailwind3, router } = conventions;
  const sources = chosenVariants(helpers, [isBaseUi && "base-ui", isTailwind3 && "tailwind-3"]);
  for (const [path, text] of sources)
    sources.set(
      path,
      text.replace(/(?<=from )"@\/(?:components\/ui(\/[\w-]+)|lib\/utils)"/g, (_, file) =>
        quoted(file ? ui + file : utils),
      ),
    );
  const modules = new Modules(packagesOf(ui), sources, conventions.folder);
  const { pages, names, offered } = await addApp<Site>(screen, losses, modules, conventions, {
    dialect: {
      noun: "Page",
      press: "onClick",
      values: "FormData",
      follow: (address) => `window.location.assign(${address})`,
    },
    draw: (view, last) => draw(view, last, router?.folder === undefined ? undefined : router),
    finish: isTailwind3 ? forTailwind3 : undefined,
  });
  const routeFile = router && addRouter(modules, router, pages);
  if (router?.name === "react-router" && !routeFile) modules.add("route-objects.ts", routeObjectsOf(pages));
  if (routeFile || pages.length === 1) leaveOutTitles(screen, losses);
  if (!routeFile) modules.add(ENTRY, entryOf(pages));
  return {
    files: modules.files(
      routeFile ?? ENTRY,
      (path) => (rsc && path.endsWith(".tsx") ? '"use client";\n\n' : ""),
      offered,
    ),
    names,
  };
};
