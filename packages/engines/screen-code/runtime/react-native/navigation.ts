import { createContext, useContext } from "react";
import type { Params } from "./lib/paths";

export interface Navigation {
  navigate(path: string): void;
  back: () => void;
  /** The values of the current route's parameters. */
  params?: Params;
}

function lost(): never {
  throw new Error("This screen has no NavigationContext around it.");
}

/** Provide your router's functions here. */
export const NavigationContext = createContext<Navigation>({ navigate: lost, back: lost });

export const useNavigation = () => useContext(NavigationContext);

export function useParams<Name extends string>() {
  return (useNavigation().params ?? {}) as Record<Name, string>;
}
