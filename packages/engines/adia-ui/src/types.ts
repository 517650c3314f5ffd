export interface Property {
  type: "string" | "number" | "boolean" | "array" | "object";
  enum?: (string | number)[];
  default?: unknown;
  description?: string;
}

export interface ComponentInfo {
  type: string;
  tag: string;
  description: string;
  category: string;
  keywords: string[];
  properties: Record<string, Property>;
  /** Each of these maps a name to what it is for. */
  slots: Record<string, string>;
  events: Record<string, string>;
  tokens: Record<string, string>;
  related: string[];
  antiPatterns: unknown[];
}

/** A component list from a schema's examples, as published: it may not validate. */
export interface Example {
  type: string;
  name: string;
  description: string;
  components: unknown[];
}

export interface Trait {
  name: string;
  category: string;
  description: string;
  attributes: string[];
  events: string[];
  config: string[];
}

/** A named HTML fragment. */
export interface Chunk {
  name: string;
  kind: "block" | "panel" | "page";
  /** The tag of its outermost element. */
  primary: string;
  domain: string;
  description: string;
  keywords: string[];
  html: string;
  slots: string[];
  nested: string[];
  /** The pattern pages that hold it. */
  pages: string[];
}

export interface Tags {
  version: string;
  /** Schema title to tag. */
  components: Record<string, string>;
  modules: string[];
  /** Styled by CSS alone, and never defined as elements. */
  cssOnly: string[];
}

export interface BrowserKit {
  /** An ES module that defines every element, and exports `UIElement`, `defineIfFree` and `installIconLoaders`. */
  script: string;
  css: string;
  /** Weight, then icon name, to SVG. */
  icons: Record<string, Record<string, string>>;
  /** The icons that components ask for by themselves. */
  builtInIcons: string[];
  notices: string;
}
