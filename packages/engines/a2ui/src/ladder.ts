import { componentTags } from "@core/adia-ui/tags";
import standardTypes from "../generated/types.js";
import { catalogId } from "./dialects.ts";
import { shellTypes } from "./registry.ts";

export const standardIcons = standardTypes.icons;

const tier = (id: string, catalog: string | null, description: string, types: string[] = []) => ({
  id,
  catalogId: catalog,
  description,
  count: types.length,
  types,
});

/** Adia's catalogs have no published id: its messages may leave `catalogId` out. */
export const tiers = [
  tier(
    "minimal",
    catalogId("minimal"),
    "Standard A2UI: text, layout, a button and a text field.",
    standardTypes.minimal,
  ),
  tier("basic", catalogId("basic"), "Standard A2UI: what every full renderer draws.", standardTypes.basic),
  tier("adia", null, "The Adia web components, with tables and charts.", Object.keys(componentTags)),
  tier("adia-modules", null, "Adia's app shells and their parts, on top of the adia tier.", Object.keys(shellTypes)),
];
