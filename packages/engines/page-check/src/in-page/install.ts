import { api } from "./api.ts";
import { listen } from "./monitor.ts";

/** Runs before the page's own scripts, in every document. */
export function install(): void {
  listen();
  Object.defineProperty(window, "screenProbe", { value: api });
}
