import { type Item, type Sketch as Screen, withSamples } from "@core/screen/sketch";
import { Draft, type OutputDialect } from "../draft/index.ts";
import { adiaItem, adiaScreen } from "./adia.ts";
import { connect } from "./connect.ts";
import type { Site } from "./shared.ts";
import { standardItem, standardScreen } from "./standard.ts";

/** A screen as one surface, with its inputs bound to the data model and buttons that carry them. */
export function lowerScreen(given: Screen, dialect: OutputDialect, surfaceId?: string): Draft {
  const draft = new Draft(dialect, surfaceId);
  const { screen, warnings } = withSamples(given);
  for (const warning of warnings) draft.warnings.add(warning);
  (dialect === "adia" ? adiaScreen : standardScreen)(screen, draft);
  connect(draft);
  return draft;
}

/** Adds one item's components to a draft, and gives the id of the outermost. The caller places and connects it. */
export function lowerItem(given: Item, site: Site): string {
  const { screen, warnings } = withSamples({ items: [given] });
  for (const warning of warnings) site.draft.warnings.add(warning);
  return (site.draft.dialect === "adia" ? adiaItem : standardItem)(screen.items[0] ?? given, site);
}
