import { inspectDocument } from "@core/a2ui";
import { readPage } from "@core/screen-formats/html";
import { Losses } from "@core/screen-formats/losses";
import { compositionNamed } from "../library/shelf.ts";
import { renderHtml } from "../render/html.ts";
import { deliver, type OutputDialect, surfaceIn, surfaceOf } from "../surface/index.ts";
import { checkPlan, planHtml } from "./plan.ts";

async function named(name: string) {
  const { template, support = [], ...composition } = compositionNamed(name);
  const update = { type: "updateComponents", surfaceId: "default", components: template };
  const surface = surfaceIn(await inspectDocument([update, ...support]));
  return { name: composition.name, surface, html: renderHtml(surface) };
}

async function planned(plan: unknown, losses: Losses) {
  const html = planHtml(checkPlan(plan));
  return { name: undefined, surface: await surfaceOf(readPage(html, losses), "adia", losses), html };
}

/** A composition by its name, or a plan, as components, messages and HTML. */
export async function resolveComposition(source: { name?: string; plan?: unknown }, dialect: OutputDialect) {
  const losses = new Losses();
  const { name, surface, html } = source.name ? await named(source.name) : await planned(source.plan, losses);
  return { name, template: surface.componentList(), html, ...(await deliver(surface, dialect, losses)) };
}
