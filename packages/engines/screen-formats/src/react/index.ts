import { offerApp, type Routed } from "../code/app.ts";
import { Modules, type Packages } from "../code/modules.ts";
import type { Writer } from "../shared/format.ts";
import type { Site } from "./classes.ts";
import { draw } from "./draw.ts";
import { helpersFor } from "./helpers.ts";

const ENTRY = "index.tsx";

/** By shadcn/ui component, the ends of the names that it exports. */
// biome-ignore format: a table
const COMPONENTS = {
  accordion: " Content Item Trigger", alert: " Description Title", avatar: " Fallback Image", badge: "", breadcrumb: " Item List Page Separator",
  button: "", card: "", chart: "Container Tooltip TooltipContent", checkbox: "", dialog: " Content Title", "dropdown-menu": " Content Group Item Label Separator Trigger",
  field: " Content Description Error Label Legend Set Title", input: "", "input-group": " Addon Input", "native-select": " Option", popover: " Content Trigger",
  progress: "", "radio-group": " Item", sheet: " Content Title", spinner: "", switch: "", table: " Body Cell Head Header Row", tabs: " Content List Trigger",
  textarea: "", tooltip: " Content Provider Trigger",
};

function packagesOf(ui: string, utils: string): Packages {
  const components = Object.entries(COMPONENTS).map(([file, ends]) => {
    const family = file.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
    return [
      `${ui}/${file}`,
      ends
        .split(" ")
        .map((end) => family + end)
        .join(" "),
    ];
  });
  return {
    react: "createContext useContext useEffect useId useRef useState type:ComponentProps type:ReactNode",
    "lucide-react":
      "type:LucideIcon ChevronLeftIcon ChevronRightIcon CircleAlertIcon CircleCheckIcon ImageIcon InfoIcon MenuIcon StarIcon TriangleAlertIcon UserIcon XIcon",
    recharts:
      "Area Bar CartesianGrid ComposedChart Line Pie PieChart PolarAngleAxis PolarGrid Radar RadarChart Scatter XAxis YAxis",
    [utils]: "cn",
    ...Object.fromEntries(components),
  };
}

function entryOf(pages: Routed[]): string {
  const [first] = pages;
  if (pages.length === 1) return `export default function App() {\nreturn <${first?.component} />;\n}`;
  const lines = pages.map(
    ({ route, title, component }) => `{ route: routes.${route}, title: ${JSON.stringify(title)}, Page: ${component} },`,
  );
  return `const pages = [\n${lines.join("\n")}\n] as const;

const hashNavigation: Navigation = {
  navigate: (route) => window.location.assign("#" + route),
  back: () => window.history.back(),
  hrefOf: (route) => "#" + route,
};

/** The whole flow, with its route after the "#". Under your own router, use the pages and NavigationContext. */
export default function App() {
  const [page, setPage] = useState<(typeof pages)[number]>(pages[0]);

  useEffect(() => {
    function show() {
      const { hash } = window.location;
      const next = hash ? pages.find(({ route }) => "#" + route === hash) : pages[0];
      if (!next) return;
      setPage(next);
      document.title = next.title;
      window.scrollTo(0, 0);
    }
    show();
    window.addEventListener("hashchange", show);
    return () => window.removeEventListener("hashchange", show);
  }, []);

  return (
    <NavigationContext.Provider value={hashNavigation}>
      <page.Page />
    </NavigationContext.Provider>
  );
}`;
}

export const write: Writer = async (screen, losses, project = {}) => {
  const { ui = "@/components/ui", utils = "@/lib/utils", rsc = false, isBaseUi = false } = project;
  const modules = new Modules(packagesOf(ui, utils), helpersFor(isBaseUi));
  const pages = await offerApp<Site>(screen, losses, modules, {
    noun: "Page",
    draw: (unit) => draw(unit, isBaseUi),
    dialect: {
      formHook: "useRef<HTMLFormElement>(null)",
      isValid: (form) => `${form}.current?.reportValidity()`,
      values: (form) => `new FormData(${form}.current ?? undefined)`,
      follow: (url) => `window.location.assign(${url})`,
    },
  });
  modules.offer(ENTRY, entryOf(pages));
  return modules.files(ENTRY, (path) => (rsc && path.endsWith(".tsx") ? '"use client";' : ""));
};
