import { components } from "@core/adia-ui/catalog";
import { chunks as published } from "@core/adia-ui/corpus";
import { nearest, UserError } from "@core/diagnostics";
import { createIndex, type SearchIndex } from "@core/search";
import library from "../../generated/library.js";
import { CHUNK_FIELDS, COMPONENT_FIELDS, COMPOSITION_FIELDS } from "./fields.ts";

export const { compositions } = library;
export const chunks = [...published, ...library.ownChunks];

function onFirstUse<Item>(load: () => SearchIndex<Item>): SearchIndex<Item>["search"] {
  let index: SearchIndex<Item> | undefined;
  return (query, options) => {
    index ??= load();
    return index.search(query, options);
  };
}

const { indexes } = library;
export const searchChunks = onFirstUse(() => createIndex(chunks, { fields: CHUNK_FIELDS, saved: indexes.chunks }));
export const searchCompositions = onFirstUse(() =>
  createIndex(compositions, { fields: COMPOSITION_FIELDS, saved: indexes.compositions }),
);
export const searchComponents = onFirstUse(() =>
  createIndex(components, { fields: COMPONENT_FIELDS, saved: indexes.components }),
);

function byName<Item extends { name: string }>(what: string, items: Item[], search: SearchIndex<Item>["search"]) {
  return (typed: string): Item => {
    const name = typed
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, "-");
    const found = items.find((item) => item.name.toLowerCase() === name);
    if (found) return found;
    const names = items.map((item) => item.name);
    const suggestions = [...nearest(name, names), ...search(name, { limit: 3 }).map(({ item }) => item.name)];
    throw new UserError("NOT_FOUND", `No ${what} is called "${typed.slice(0, 80)}".`, {
      suggestions: [...new Set(suggestions)],
    });
  };
}

export const chunkNamed = byName("chunk", chunks, searchChunks);
export const compositionNamed = byName("composition", compositions, searchCompositions);
