import type { Json } from "../json.ts";
import { CLOSURE, type RecordShape, type Shape } from "./spec.ts";

/** A shape in a few words, such as `Binding<number>` or `TabHeader[]`. */
export function shapeName(shape: Shape): string {
  switch (shape.type) {
    case "string":
    case "boolean":
      return shape.type;
    case "int":
      return shape.min === undefined ? "integer" : `integer >= ${shape.min}`;
    case "float":
      return "number";
    case "json":
      return "JSON without null";
    case "closure":
      return `"${CLOSURE}"`;
    case "row":
      return "Row";
    case "table":
      return "TableSource";
    case "enum":
      return shape.cases.join(" | ");
    case "list":
      return `${shapeName(shape.of)}[]`;
    case "map":
      return `{name: ${shapeName(shape.of)}}`;
    case "text":
      return "TextSource";
    case "binding":
      return `Binding<${shapeName(shape.of)}>`;
    case "node":
      return "Node";
    case "later":
      return shapeName(shape.get());
    default:
      return shape.name;
  }
}

function smallestRecord(shape: RecordShape): Record<string, Json> {
  const needed = [...shape.fields].filter(([, field]) => field.presence === "required");
  return Object.fromEntries(needed.map(([name, field]) => [name, smallestValue(field.shape)]));
}

/** The least that decodes as this shape, to show in a fix. */
export function smallestValue(shape: Shape): Json {
  switch (shape.type) {
    case "string":
    case "text":
    case "json":
      return "…";
    case "boolean":
      return false;
    case "int":
    case "float":
      return 1;
    case "closure":
      return CLOSURE;
    case "enum":
      return shape.cases[0] ?? "";
    case "list":
      return [];
    case "map":
    case "row":
      return {};
    case "table":
      return { columns: { name: ["…"] } };
    case "record":
      return smallestRecord(shape);
    case "union": {
      const [$type, fields] = [...shape.cases][0] as [string, RecordShape];
      return { $type, ...smallestRecord(fields) };
    }
    case "binding":
      return { $type: "Static", value: smallestValue(shape.of) };
    case "node":
      return { id: "…", kind: { $type: "Markdown", text: "…" } };
    case "later":
      return smallestValue(shape.get());
  }
}
