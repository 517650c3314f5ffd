import { isObject } from "@core/json";
import { describeValue, type JsonObject, own, quote } from "../json.ts";
import { type ColumnType, type InlineTable, type Scalar, schema, table } from "../vocabulary/pipeline.ts";
import { boolean, json, list, record, required, type Shape, string } from "../vocabulary/spec.ts";
import type { Read, Reader } from "./reader.ts";

const stateSource = record("Binding.State", { key: string, defaultValue: required(json, "initialValue", "default") });
const namedSource = record("NamedSource", { schema, ref: string });
const validityMask = list(boolean);

const FILLERS: Record<ColumnType, Scalar> = { int: 0, float: 0, bool: false, string: "", date: "", timestamp: "" };

/** A table holds shapes, and a shape may be a table. */
type ReaderFor = (shape: Shape) => Read;

/** Reads the data that a Transform starts from into its canonical column form. */
export function tableReader(readerFor: ReaderFor): Read {
  const readTable: Read = (source, reader) => {
    if (Array.isArray(source)) return readColumns(transpose(source, reader), undefined, reader, readerFor);
    if (!isObject(source)) return reader.wrongType(table, source);
    if (source.$type === "Static") return reader.at("value", readTable, source.value);
    if (source.$type === "Bound") return reader.at("binding", readTable, source.binding);
    if (source.$type === "State") return readStateSource(source, reader);
    if ("ref" in source) return readerFor(namedSource)(source, reader);
    if (isObject(source.columns)) return readColumns(source.columns, source.schema, reader, readerFor);
    const fix = 'Give rows, {"columns":{…}}, {"schema":[…],"ref":"name"}, or a State binding with a defaultValue.';
    reader.fail("WRONG_TYPE", "This is not a source that a Transform can read.", fix);
    return source;
  };
  function readStateSource(source: JsonObject, reader: Reader): unknown {
    const errors = reader.diagnostics.length;
    readerFor(stateSource)(source, reader);
    // The default is kept as written, so a copy is checked.
    if (reader.diagnostics.length === errors)
      reader.at("defaultValue", readTable, structuredClone(source.defaultValue));
    return source;
  }

  return readTable;
}

function transpose(rows: unknown[], reader: Reader): JsonObject {
  const names = isObject(rows[0]) ? Object.keys(rows[0]) : [];
  for (const [index, row] of rows.entries()) {
    const lacking = isObject(row) ? names.find((name) => !Object.hasOwn(row, name)) : undefined;
    if (!isObject(row) || lacking !== undefined) {
      const problem = lacking === undefined ? "This row is not an object." : `This row has no ${quote(lacking)}.`;
      reader.fail("WRONG_TYPE", problem, 'Give every row the same keys, or use columns with a "validity" mask.', index);
      return {};
    }
    if (Object.keys(row).length > names.length) {
      reader.warn(
        "VALUE_DROPPED",
        "Keys that the first row lacks are dropped.",
        "Give every row the same keys.",
        reader.pathTo(index),
      );
    }
  }
  return Object.fromEntries(names.map((name) => [name, rows.map((row) => (row as JsonObject)[name])]));
}

function inferType(cells: unknown[]): ColumnType | undefined {
  if (cells.length === 0) return undefined;
  if (cells.every(Number.isInteger)) return "int";
  if (cells.every((cell) => typeof cell === "number")) return "float";
  if (cells.every((cell) => typeof cell === "boolean")) return "bool";
  return cells.every((cell) => typeof cell === "string") ? "string" : undefined;
}

function typedCell(cell: unknown, type: ColumnType): Scalar | undefined {
  if (type === "timestamp" && typeof cell === "number") {
    // Seconds would not reach 1e11 before the year 5000, so a larger number is milliseconds.
    const instant = new Date(Math.abs(cell) < 1e11 ? cell * 1000 : cell);
    return instant.toJSON()?.replace(/\.\d+Z$/, "Z");
  }
  if (type === "float" && (cell === "NaN" || cell === "Infinity" || cell === "-Infinity")) return Number(cell);
  const fits = type === "int" ? Number.isInteger(cell) : typeof cell === typeof FILLERS[type];
  return fits ? (cell as Scalar) : undefined;
}

function readColumn(given: unknown, declared: ColumnType | undefined, reader: Reader, readerFor: ReaderFor) {
  const refuse = (message: string, fix: string) => void reader.fail("WRONG_TYPE", message, fix);
  const { values: cells, validity: mask } = isObject(given) ? given : { values: given, validity: undefined };
  if (!Array.isArray(cells)) return refuse("This column has no values.", "Give it an array of cells.");
  const validity =
    mask === undefined ? cells.map(() => true) : (reader.at("validity", readerFor(validityMask), mask) as boolean[]);
  if (!Array.isArray(validity)) return undefined;
  if (validity.length !== cells.length)
    return refuse('"validity" and "values" differ in length.', "Give one flag for each cell.");
  const type = declared ?? inferType(cells.filter((_, index) => validity[index]));
  if (!type)
    return refuse(
      "The type of an empty or mixed column cannot be inferred.",
      'Use cells of one type, or add a "schema".',
    );
  const values = cells.map((cell, index) => (validity[index] ? typedCell(cell, type) : FILLERS[type]));
  const bad = values.indexOf(undefined);
  if (bad < 0) return { type, values: values as Scalar[], validity };
  return refuse(
    `Cell ${bad} is ${describeValue(cells[bad])}, but the column's type is ${type}.`,
    'Correct the cell, or mask it out in "validity".',
  );
}

function readColumns(columns: JsonObject, declared: unknown, reader: Reader, readerFor: ReaderFor): InlineTable {
  const errors = reader.diagnostics.length;
  const wanted =
    declared === undefined
      ? Object.keys(columns)
          .sort()
          .map((name) => ({ name, type: undefined }))
      : (reader.at("schema", readerFor(schema), declared) as InlineTable["schema"]);
  if (reader.diagnostics.length > errors) return { schema: [], columns: {} };
  const read = wanted.flatMap(({ name, type }) => {
    reader.path.push("columns", name);
    const column = readColumn(own(columns, name), type, reader, readerFor);
    reader.path.length -= 2;
    return column ? [{ name, ...column }] : [];
  });
  if (new Set(read.map(({ values }) => values.length)).size > 1) {
    reader.fail("WRONG_TYPE", "The columns differ in length.", "Give each column one cell for every row.", "columns");
  }
  const named = new Set(wanted.map(({ name }) => name));
  for (const name of Object.keys(columns).filter((key) => !named.has(key))) {
    reader.warn(
      "VALUE_DROPPED",
      "The schema does not name this column, so it is dropped.",
      "Add it to the schema.",
      reader.pathTo("columns", name),
    );
  }
  return {
    schema: read.map(({ name, type }) => ({ name, type })),
    columns: Object.fromEntries(read.map(({ name, values, validity }) => [name, { values, validity }])),
  };
}
