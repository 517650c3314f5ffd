import { attributesOf, countNodes, type Document, type Fields, type Node } from "../language/tree.ts";

export interface JsonNode {
  type: string;
  attributes: Fields;
  children: JsonNode[];
  content?: string;
  location?: { line: number; column: number };
}

export function exportJson(document: Document, { includeLocations = false, includeEmptyAttributes = false } = {}) {
  const types = new Set<string>();
  const convert = (node: Node): JsonNode => {
    const type = (node.type ?? "tab").toLowerCase();
    types.add(type);
    const attributes = attributesOf(node);
    const source = ["title", "content", "label", ...(type === "icon" ? ["name"] : [])].find(
      (name) => typeof node[name] === "string" && node[name],
    );
    const isKept = ([name, value]: [string, unknown]) =>
      (name !== source || name === "name") && (includeEmptyAttributes || (value !== null && value !== ""));
    return {
      type,
      attributes: Object.fromEntries(Object.entries(attributes).filter(isKept)),
      children: (node.children ?? []).map(convert),
      ...(source && { content: node[source] as string }),
      ...(includeLocations && node.loc && { location: { line: node.loc.start.line, column: node.loc.start.column } }),
    };
  };
  const pages = document.children.map(convert);
  const metadata = {
    exportedAt: new Date().toISOString(),
    sourceFormat: "wireweave",
    nodeCount: countNodes(document.children),
    componentTypes: [...types].sort(),
  };
  return { version: "1.0.0", format: "json", pages, metadata };
}
