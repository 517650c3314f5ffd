import type { Component } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { componentByTag } from "@core/adia-ui/catalog";
import type { Chunk } from "@core/adia-ui/corpus";
import { examples } from "@core/adia-ui/examples";
import type { Page } from "@core/screen";
import { patterns } from "@core/screen-patterns";
import { validateWithCatalog } from "../src/check/index.ts";
import { readWireframe } from "../src/generate/wireframe.ts";
import type { Composition } from "../src/library/fields.ts";
import { classifyWords } from "../src/reference/domains.ts";
import { renderHtml } from "../src/render/html.ts";
import { surfaceOf } from "../src/surface/index.ts";

async function isSound(messages: unknown[]): Promise<boolean> {
  const { valid, warnings, catalog } = await validateWithCatalog(messages);
  return valid && catalog.valid && catalog.warnings.length === 0 && !warnings.some(({ code }) => code === "orphan");
}

/** Some published examples call their outermost component something other than "root". */
function rooted(components: Component[]): Component[] {
  const [first, ...rest] = components;
  return !first || components.some(({ id }) => id === "root") ? components : [{ ...first, id: "root" }, ...rest];
}

/** The catalog's examples that pass the validator and their components' own schemas, each once. */
export async function publishedCompositions(): Promise<Composition[]> {
  const byTemplate = new Map<string, Composition>();
  for (const { type, name, description, components } of examples) {
    const template = rooted(components as Component[]);
    const key = JSON.stringify(template);
    if (byTemplate.has(key) || !(await isSound([{ type: "updateComponents", surfaceId: "s", components: template }])))
      continue;
    const { category = "other", keywords = [] } = componentByTag(tagOf(type) ?? "") ?? {};
    const prefix = type.replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase();
    byTemplate.set(key, {
      name: name.includes(prefix) ? name : `${prefix}-${name}`,
      domain: classifyWords(`${prefix} ${name} ${category} ${description}`).domain,
      category,
      description: description || `An example of ${type}.`,
      keywords: keywords.slice(0, 8),
      template,
    });
  }
  return [...byTemplate.values()];
}

/** Each pattern of the library, as a composition and as a chunk. */
export function patternScreens(): Promise<{ composition: Composition; chunk: Chunk }[]> {
  return Promise.all(
    patterns.map(async ({ name, domain, names, about, source }) => {
      const [page] = (await readWireframe(source)).pages as [Page];
      const surface = await surfaceOf({ ...page, id: "default" }, "adia");
      const messages = surface.toMessages();
      const { errors } = await validateWithCatalog(messages);
      if (errors.length > 0) throw new Error(`The ${name} pattern is no valid Adia: ${errors[0]?.message}`);
      const shared = { name, domain, description: about, keywords: names };
      const primary = tagOf(surface.get(surface.root).component) ?? "";
      return {
        composition: {
          ...shared,
          category: domain === "forms" ? "form" : "screen",
          template: surface.componentList(),
          support: messages.filter(({ type }) => type !== "updateComponents"),
        },
        chunk: { ...shared, kind: "panel", primary, html: renderHtml(surface), slots: [], nested: [], pages: [] },
      };
    }),
  );
}
