import type { Component, Json } from "@core/a2ui/dialects";
import type { ComponentInfo } from "@core/adia-ui/catalog";
import type { Chunk } from "@core/adia-ui/corpus";
import type { Field } from "@core/search";

/** A named, flat list of Adia components. */
export interface Composition {
  name: string;
  domain: string;
  category: string;
  description: string;
  keywords: string[];
  template: Component[];
  /** The messages that give the template its data model and its wiring. */
  support?: Json[];
}

/** What the build works out, so that a server does not have to. */
export interface Library {
  compositions: Composition[];
  ownChunks: Chunk[];
  indexes: Record<"compositions" | "chunks" | "components", string>;
}

export const COMPOSITION_FIELDS: Record<string, Field<Composition>> = {
  name: { weight: 4, text: ({ name }) => name },
  keywords: { weight: 2, text: ({ keywords }) => keywords },
  description: { weight: 1, text: ({ description }) => description },
  domain: { weight: 0.5, text: ({ domain, category }) => [domain, category] },
};

export const CHUNK_FIELDS: Record<string, Field<Chunk>> = {
  name: { weight: 4, text: ({ name }) => name },
  keywords: { weight: 2, text: ({ keywords }) => keywords },
  description: { weight: 1, text: ({ description }) => description },
  domain: { weight: 0.5, text: ({ domain }) => domain },
};

export const COMPONENT_FIELDS: Record<string, Field<ComponentInfo>> = {
  type: { weight: 5, text: ({ type }) => type },
  keywords: { weight: 1.5, text: ({ keywords }) => keywords },
};
