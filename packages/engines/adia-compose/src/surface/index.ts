// Between A2UI documents and pages of the screen model.
import { type Inspection, type ValidateOptions, validateDocument } from "@core/a2ui";
import { UserError } from "@core/diagnostics";
import { type Page, screenOf } from "@core/screen";
import * as standard from "@core/screen-formats/a2ui";
import { type OutputDialect, type Surface, surfacesOf } from "@core/screen-formats/a2ui";
import * as adia from "@core/screen-formats/adia";
import { type Loss, Losses } from "@core/screen-formats/losses";

export { type OutputDialect, partsOf } from "@core/screen-formats/a2ui";

/** One surface of a document: the one named, or else its last that has components. */
export function surfaceIn(inspection: Inspection, id?: string): Surface {
  const { errors } = inspection.verdict;
  const tooDeep = errors.find(({ code }) => code === "too-deep");
  if (tooDeep) throw new UserError("TOO_DEEP", tooDeep.message);
  const surfaces = surfacesOf(inspection);
  const surface = surfaces.findLast((each) => (id ?? each.id) === each.id);
  if (surface) return surface;
  const cause = errors[0]?.message ?? (id ? `It has no surface "${id}".` : "It has no components.");
  throw new UserError("INVALID_DOCUMENT", `The document has nothing to work on. ${cause}`, {
    errors: errors.slice(0, 20),
    ...(surfaces.length > 0 && { suggestions: surfaces.slice(0, 20).map((each) => each.id) }),
  });
}

export const pageOf = (surface: Surface, losses = new Losses()): Page =>
  (surface.dialect === "adia" ? adia : standard).readPage(surface, losses);

export const surfaceOf = (page: Page, dialect: OutputDialect, losses = new Losses()): Promise<Surface> =>
  (dialect === "adia" ? adia : standard).writePage(screenOf(page), page, losses);

/** Losses as warnings. Those of mere properties share one, unless the look was ours and not the caller's. */
export function warningsOf(losses: Loss[], { isStyled = true } = {}): string[] {
  const properties = losses.flatMap(({ property }) => property ?? []);
  return [
    ...losses.flatMap(({ property, message }) => (property ? [] : message)),
    ...(isStyled && properties.length > 0
      ? [`This dialect has no place for: ${[...new Set(properties)].join(", ")}.`]
      : []),
  ];
}

/** A surface as checked messages of either dialect. */
export async function deliver(
  given: Surface | Page,
  dialect: OutputDialect,
  losses = new Losses(),
  options?: ValidateOptions,
) {
  const isSurface = "dialect" in given;
  const surface =
    isSurface && given.dialect === dialect
      ? given
      : await surfaceOf(isSurface ? pageOf(given, losses) : given, dialect, losses);
  const messages = surface.toMessages();
  return {
    messages,
    validation: await validateDocument(messages, options),
    dialect,
    warnings: warningsOf(losses.list()),
  };
}
