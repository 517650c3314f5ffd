export const DIALECTS = ["adia", "v0.8", "v0.9", "v0.10", "v1.0"] as const;
export type Dialect = (typeof DIALECTS)[number];

export const catalogId = (name: "basic" | "minimal", dialect: Dialect = "v0.9") =>
  `https://a2ui.org/specification/${dialect.replace(".", "_")}/catalogs/${name}/catalog.json`;

export type Json = Record<string, unknown>;

export interface Component extends Json {
  id: string;
  component: string;
}

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
