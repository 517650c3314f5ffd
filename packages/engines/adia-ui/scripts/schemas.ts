import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { ComponentInfo, Example, Property } from "../src/types.ts";
import { readText } from "./emit.ts";

type Described = Record<string, { description?: string }>;

interface Schema {
  title: string;
  description: string;
  properties: Record<string, Omit<Property, "type"> & { type?: Property["type"]; $ref?: string }>;
  "x-adiaui": {
    tag: string;
    category?: string;
    keywords?: string[];
    slots?: Described;
    events?: Described;
    tokens?: Described;
    related?: string[];
    anti_patterns?: unknown[];
    examples?: { name?: string; description?: string; a2ui?: string }[];
  };
}

/** The package refers to these in a file that it does not ship. */
const DYNAMIC_TYPES: Record<string, Property["type"]> = {
  DynamicNumber: "number",
  DynamicBoolean: "boolean",
  DynamicStringList: "array",
  DynamicObjectList: "array",
};

const oneLine = (text = "") => text.replace(/\s+/g, " ").trim();
const descriptions = (items: Described = {}) =>
  Object.fromEntries(Object.entries(items).map(([name, item]) => [name, oneLine(item?.description)]));

export function readSchemas(folder: string): Schema[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return readSchemas(path);
      return entry.name.endsWith(".a2ui.json") ? [JSON.parse(readText(path)) as Schema] : [];
    });
}

export function toComponent({ title, description, properties, "x-adiaui": extra }: Schema): ComponentInfo {
  const declared = Object.entries(properties ?? {}).filter(([name]) => name !== "component");
  return {
    type: title,
    tag: extra.tag,
    description: oneLine(description),
    category: extra.category ?? "other",
    keywords: (extra.keywords ?? []).map(String),
    properties: Object.fromEntries(
      declared.map(([name, property]) => [
        name,
        {
          type: property.type ?? DYNAMIC_TYPES[property.$ref?.split("/").pop() ?? ""] ?? "string",
          enum: property.enum,
          default: property.default === "" ? undefined : property.default,
          description: oneLine(property.description),
        },
      ]),
    ),
    slots: descriptions(extra.slots),
    events: descriptions(extra.events),
    tokens: descriptions(extra.tokens),
    related: extra.related ?? [],
    antiPatterns: extra.anti_patterns ?? [],
  };
}

export function toExamples({ title, "x-adiaui": extra }: Schema): Example[] {
  return (extra.examples ?? []).flatMap(({ name = "example", description, a2ui = "" }) => {
    try {
      const components: unknown = JSON.parse(a2ui);
      return Array.isArray(components) ? [{ type: title, name, description: oneLine(description), components }] : [];
    } catch {
      // A few published examples are HTML, not a component list.
      return [];
    }
  });
}
