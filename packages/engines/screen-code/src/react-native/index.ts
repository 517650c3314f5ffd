import helpers from "../../generated/react-native.js";
import { addApp, type Routed } from "../jsx/app.ts";
import { Modules } from "../jsx/modules.ts";
import { addRouter } from "../jsx/routers.ts";
import { leaveOutTitles } from "../plan/held.ts";
import { chosenVariants } from "../runtime.ts";
import type { CodeWriter } from "../writer.ts";
import { draw, type Site } from "./draw.ts";

const ENTRY = "index.tsx";
const PACKAGES = {
  react: "Fragment type:ComponentProps type:ComponentType type:ReactNode",
  "react-native": "Linking ScrollView StyleSheet",
};

function entryOf(screens: Routed[]): string {
  const [first] = screens;
  if (screens.length === 1) return `export default function App() {\nreturn <${first?.component} />;\n}`;
  const lines = screens.map(({ route, component }) => `{ route: routes.${route}, Page: ${component} },`);
  return `const screens = [\n${lines.join("\n")}\n] as const;

/** The whole flow. Under your own router, use the screens and NavigationContext. */
export default function App() {
  return <StackRouter pages={screens} />;
}`;
}

export const write: CodeWriter = async (screen, losses, conventions) => {
  const { hasSafeArea, router } = conventions;
  const modules = new Modules(PACKAGES, chosenVariants(helpers, [hasSafeArea && "safe-area"]), conventions.folder);
  const { pages, names, offered } = await addApp<Site>(screen, losses, modules, conventions, {
    dialect: { noun: "Screen", press: "onPress", values: "Values", follow: (address) => `Linking.openURL(${address})` },
    draw,
  });
  const routeFile = router && addRouter(modules, router, pages);
  leaveOutTitles(screen, losses);
  if (!routeFile) modules.add(ENTRY, entryOf(pages));
  return { files: modules.files(routeFile ?? ENTRY, () => "", offered), names };
};
