import { type ComponentType, useEffect, useState } from "react";
import { BackHandler, Platform } from "react-native";
import { pageAt } from "../lib/paths";
import { NavigationContext } from "../navigation";

interface Page {
  route: string;
  Page: ComponentType;
}

/** Shows the last of the screens that were gone to, or else the first. */
export function StackRouter({ pages }: { pages: readonly [Page, ...Page[]] }) {
  const [history, setHistory] = useState<string[]>([]);
  const path = history[history.length - 1];
  const { page, params } = (path !== undefined && pageAt(pages, path)) || { page: pages[0], params: {} };
  const navigate = (next: string) => setHistory((old) => (next === old[old.length - 1] ? old : [...old, next]));
  const back = () => setHistory((old) => old.slice(0, -1));

  useEffect(() => {
    if (Platform.OS !== "android" || path === undefined) return;
    const listener = BackHandler.addEventListener("hardwareBackPress", () => {
      setHistory((old) => old.slice(0, -1));
      return true;
    });
    return () => listener.remove();
  }, [path]);

  return (
    <NavigationContext.Provider value={{ navigate, back, params }}>
      <page.Page />
    </NavigationContext.Provider>
  );
}
