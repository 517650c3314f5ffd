import { errorCode } from "@core/diagnostics";
import { DEFAULTS } from "../project/config.ts";
import { type Packages, packageName } from "../project/packages.ts";
import type { Item } from "../registry/registry.ts";
import type { Summary } from "../registry/schema.ts";
import type { Workspace } from "../workspace.ts";

const TAILWIND_PACKAGES = ["nativewind", "uniwind", "tailwindcss"];

const usesCore = ({ dependencies }: Summary) => dependencies.some((spec) => packageName(spec) === "@eoria/core");

/** eoria's own components need Unistyles and a theme. Other registries bring their own styling. */
export async function needsUnistyles({ registry }: Workspace, packages: Packages | undefined, installed: Item[] = []) {
  if (packages?.range("@eoria/core")) return true;
  if (installed.length > 0) return installed.some((item) => item.format === "eoria" || usesCore(item));
  const isUnstyled = !TAILWIND_PACKAGES.some((name) => packages?.range(name));
  // The default is nobody's choice, so it does not overrule the styling that the app has.
  if (registry.base === DEFAULTS.registry) return isUnstyled;
  return registry.catalogue().then(
    ({ format, items }) => format === "eoria" || items.some(usesCore),
    (error) => errorCode(error) !== "NO_CATALOGUE" && isUnstyled,
  );
}
