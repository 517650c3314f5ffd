import { inspectDocument } from "@core/a2ui";
import { deliver, htmlToDraft } from "../convert/index.ts";
import { draftOf, type OutputDialect } from "../draft/index.ts";
import { compositionNamed } from "../library/shelf.ts";
import { renderHtml } from "../render/html.ts";
import { checkPlan, planHtml } from "./plan.ts";

async function named(name: string) {
  const { template, support = [], ...composition } = compositionNamed(name);
  const update = { type: "updateComponents", surfaceId: "default", components: template };
  const draft = draftOf(await inspectDocument([update, ...support]));
  return { name: composition.name, draft, html: renderHtml(draft) };
}

function planned(plan: unknown) {
  const html = planHtml(checkPlan(plan));
  return { name: undefined, draft: htmlToDraft(html), html };
}

/** A composition by its name, or a plan, as components, messages and HTML. */
export async function resolveComposition(source: { name?: string; plan?: unknown }, dialect: OutputDialect) {
  const { name, draft, html } = source.name ? await named(source.name) : planned(source.plan);
  return { name, template: draft.componentList(), html, ...(await deliver(draft, dialect)) };
}
