import type { Component } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { componentByTag } from "@core/adia-ui/catalog";
import type { Chunk } from "@core/adia-ui/corpus";
import { examples } from "@core/adia-ui/examples";
import { readIntent, STARTERS } from "@core/screen-text";
import { validateWithCatalog } from "../src/convert/index.ts";
import type { Composition } from "../src/library/fields.ts";
import { lowerScreen } from "../src/lower/index.ts";
import { classifyWords } from "../src/reference/domains.ts";
import { renderHtml } from "../src/render/html.ts";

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

/** Each well-known screen, as a composition and as a chunk. */
export function starterScreens(): Promise<{ composition: Composition; chunk: Chunk }[]> {
  return Promise.all(
    STARTERS.map(async ({ name, domain, names, intent }) => {
      const draft = lowerScreen(readIntent(intent).screen, "adia");
      const messages = draft.toMessages();
      if (!(await isSound(messages))) throw new Error(`The ${name} screen does not validate.`);
      const shared = { name, domain, description: intent, keywords: names };
      const primary = tagOf(draft.get(draft.root).component) ?? "";
      return {
        composition: {
          ...shared,
          category: domain === "forms" ? "form" : "screen",
          template: draft.componentList(),
          support: messages.slice(1),
        },
        chunk: { ...shared, kind: "panel", primary, html: renderHtml(draft), slots: [], nested: [], pages: [] },
      };
    }),
  );
}
