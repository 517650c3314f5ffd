import { createContext, useContext } from "react";
import type { Params } from "./lib/paths";

export interface Navigation {
  navigate: (path: string) => void;
  back: () => void;
  /** The address that a link to the path shows. */
  hrefOf: (path: string) => string;
  /** The values of the current route's parameters. */
  params?: Params;
}

/** Provide your router's functions here. Without them, each route is a page load. */
export const NavigationContext = createContext<Navigation>({
  navigate: (path) => window.location.assign(path),
  back: () => window.history.back(),
  hrefOf: (path) => path,
});

export const useNavigation = () => useContext(NavigationContext);

export function useParams<Name extends string>() {
  return (useNavigation().params ?? {}) as Record<Name, string>;
}
