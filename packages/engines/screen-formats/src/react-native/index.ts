import { offerApp, type Routed } from "../code/app.ts";
import { Modules } from "../code/modules.ts";
import type { Writer } from "../shared/format.ts";
import { draw, type Site } from "./draw.ts";
import { DISPLAY_HELPERS } from "./helpers-displays.ts";
import { FIELD_HELPERS } from "./helpers-fields.ts";
import { LAYOUT_HELPERS } from "./helpers-layout.ts";

const ENTRY = "index.tsx";
const PACKAGES = {
  react: "Children createContext useContext useEffect useState type:ReactNode",
  "react-native": `ActivityIndicator BackHandler Image Linking Modal Platform Pressable ScrollView StatusBar StyleSheet Switch Text TextInput View
    useWindowDimensions type:PressableProps type:TextProps type:ViewProps`,
};

function entryOf(screens: Routed[]): string {
  const [first] = screens;
  if (screens.length === 1) return `export default function App() {\nreturn <${first?.component} />;\n}`;
  return `const screens = {\n${screens.map(({ route, component }) => `[routes.${route}]: ${component},`).join("\n")}\n};

/** The whole flow. Under your own router, use the screens and NavigationContext. */
export default function App() {
  const [history, setHistory] = useState<Route[]>([]);
  const route = history[history.length - 1] ?? routes.${first?.route};
  const Current = screens[route];
  const navigate = (next: Route) => next !== route && setHistory([...history, next]);
  const back = () => setHistory(history.slice(0, -1));

  useEffect(() => {
    if (Platform.OS !== "android" || history.length === 0) return;
    const listener = BackHandler.addEventListener("hardwareBackPress", () => {
      setHistory(history.slice(0, -1));
      return true;
    });
    return () => listener.remove();
  }, [history]);

  return (
    <NavigationContext.Provider value={{ navigate, back }}>
      <Current />
    </NavigationContext.Provider>
  );
}`;
}

export const write: Writer = async (screen, losses) => {
  const modules = new Modules(PACKAGES, { ...LAYOUT_HELPERS, ...DISPLAY_HELPERS, ...FIELD_HELPERS });
  const screens = await offerApp<Site>(screen, losses, modules, {
    noun: "Screen",
    draw,
    dialect: {
      formHook: "useForm()",
      isValid: (form) => `${form}.check()`,
      values: (form) => `${form}.values()`,
      follow: (url) => `Linking.openURL(${url})`,
    },
  });
  modules.offer(ENTRY, entryOf(screens));
  return modules.files(ENTRY, () => "");
};
