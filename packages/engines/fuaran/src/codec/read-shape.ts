import { closest } from "@core/diagnostics";
import { isObject } from "@core/json";
import { type JsonObject, own, quote } from "../json.ts";
import type { Action, Binding } from "../vocabulary/bindings.ts";
import { type FuaranNode, replacementFor } from "../vocabulary/kinds.ts";
import { pipeline } from "../vocabulary/pipeline.ts";
import { type EnumShape, once, type RecordShape, type Shape, string, type UnionShape } from "../vocabulary/spec.ts";
import { bindingShorthand, isBarePair, settlePayload, UNION_SHORTHANDS } from "./lenient.ts";
import { LIMITS, limitExceeded } from "./limits.ts";
import { recordReader } from "./read-record.ts";
import {
  readBoolean,
  readClosure,
  readFloat,
  readInt,
  readJson,
  readRow,
  readString,
  unwrapStatic,
} from "./read-scalars.ts";
import { tableReader } from "./read-table.ts";
import type { Read, Reader } from "./reader.ts";

const readers = new Map<Shape, Read>();

/** The function that decodes a shape, made on first use. */
export function readerFor(shape: Shape): Read {
  let read = readers.get(shape);
  if (!read) {
    read = shape === pipeline ? asOnePlace(makeReader(shape)) : makeReader(shape);
    readers.set(shape, read);
  }
  return read;
}

function makeReader(shape: Shape): Read {
  switch (shape.type) {
    case "string":
      return readString;
    case "boolean":
      return readBoolean;
    case "float":
      return readFloat;
    case "int":
      return (value, reader) => readInt(value, reader, shape);
    case "json":
      return readJson;
    case "closure":
      return readClosure;
    case "row":
      return readRow;
    case "table":
      return asOnePlace(tableReader(readerFor));
    case "enum":
      return enumReader(shape);
    case "list":
      return listReader(shape, readerFor(shape.of));
    case "map":
      return mapReader(shape, readerFor(shape.of));
    case "record":
      return recordReader(shape, readerFor);
    case "union":
      return shape.name === "TreeOp"
        ? opReader(shape)
        : shape.name === "Action"
          ? actionReader(shape)
          : unionReader(shape);
    case "text":
      return textReader(shape, unionReader(shape.cases()));
    case "binding":
      return bindingReader(shape);
    case "node":
      return nodeReader(shape, shape.envelope());
    case "later":
      return (value, reader) => readerFor(shape.get())(value, reader);
  }
}

/** The format reports any fault in a pipeline or its source as WRONG_TYPE at that key; the message says where. */
function asOnePlace(read: Read): Read {
  return (value, reader) => {
    const before = reader.diagnostics.length;
    const result = read(value, reader);
    for (const diagnostic of reader.diagnostics.slice(before)) {
      const path = reader.pathTo();
      const inner = diagnostic.path.slice(path.length);
      Object.assign(diagnostic, {
        code: "WRONG_TYPE",
        path,
        message: inner ? `At ${inner}: ${diagnostic.message}` : diagnostic.message,
      });
    }
    return result;
  };
}

function unknownCase(name: string, cases: readonly string[], tag: string, reader: Reader): void {
  if (reader.tolerant) {
    reader.distrustOwner();
    reader.warn(
      "NEWER_VOCABULARY",
      `${quote(tag)} is not a ${name} of core@1.0, and was kept as it is.`,
      "Nothing, if the host knows it.",
    );
    return;
  }
  const isKind = name === "NodeKind";
  const near = closest(tag, cases);
  const advice = isKind
    ? replacementFor(tag)
    : name === "TextSource" && 'Write a plain string, or {"$type":"Bound","binding":…}.';
  reader.report({
    code: isKind ? "WRONG_NODE_KIND" : "UNKNOWN_DU_CASE",
    path: reader.pathTo("$type"),
    message: `${quote(tag)} is not a known ${name}.`,
    expectedShape: cases.join(" | "),
    fix: advice || (near ? `Did you mean "${near}"?` : "Use one of the names in expectedShape."),
  });
}

function enumReader(shape: EnumShape): Read {
  const cases = new Set<unknown>(shape.cases);
  return (given, reader) => {
    if (cases.has(given)) return given;
    const value = unwrapStatic(given);
    if (shape.name === "Emphasis" && typeof value === "boolean") return value ? "Loud" : "Normal";
    if (typeof value !== "string") return reader.wrongType(shape, value);
    const meant = own(shape.aliases, value) ?? value;
    if (!cases.has(meant)) unknownCase(shape.name, shape.cases, value, reader);
    return meant;
  };
}

function listReader(shape: Shape, readItem: Read): Read {
  return (given, reader) => {
    const items = Array.isArray(given) ? given : unwrapStatic(given);
    if (!Array.isArray(items)) return reader.wrongType(shape, items);
    for (let index = 0; index < items.length; index++) items[index] = reader.at(index, readItem, items[index]);
    return items;
  };
}

function mapReader(shape: Shape, readItem: Read): Read {
  return (value, reader) => {
    if (!isObject(value)) return reader.wrongType(shape, value);
    for (const key in value) value[key] = reader.at(key, readItem, value[key]);
    return value;
  };
}

function unionReader(shape: UnionShape): Read {
  const tags = [...shape.cases.keys()];
  const expand = UNION_SHORTHANDS[shape.name];
  const caseReaders = new Map<unknown, Read>();
  return (given, reader) => {
    if (!isObject(given)) return reader.wrongType(shape, given);
    const value = expand ? expand(given, reader) : given;
    const tag = value.$type;
    let read = caseReaders.get(tag);
    if (!read) {
      const fields = typeof tag === "string" && shape.cases.get(tag);
      if (!fields) {
        if (typeof tag === "string") unknownCase(shape.name, tags, tag, reader);
        else if (tag !== undefined) reader.at("$type", () => reader.wrongType(string, tag), tag);
        else
          reader.missing(
            "$type",
            { type: "enum", name: shape.name, cases: tags, aliases: {} },
            tags.includes(value.type as string) ? 'Rename "type" to "$type".' : undefined,
          );
        return value;
      }
      read = readerFor(fields);
      caseReaders.set(tag, read);
    }
    return read(value, reader);
  };
}

function textReader(shape: Shape, readCase: Read): Read {
  return (value, reader) => {
    if (typeof value === "string") return value;
    if (!isObject(value)) return reader.wrongType(shape, value);
    readCase(value, reader);
    return value.$type === "Literal" ? value.text : value;
  };
}

function bindingReader(shape: Shape & { type: "binding" }): Read {
  const { of } = shape;
  const readCase = once(() => unionReader(shape.cases()));
  const read: Read = (value, reader) => {
    if (value === null) return reader.wrongType(shape, value);
    if (!isObject(value) || (of.type === "record" && isBarePair(value, of))) {
      return bindingShorthand(value, of, readerFor(of), reader);
    }
    if (value.$type === "Bound" && "binding" in value) return reader.at("binding", read, value.binding);
    const restore = settlePayload(value, of);
    readCase()(value, reader);
    restore?.();
    if (value.$type === "Static") return of.type === "record" ? (value.value ?? value) : value;
    if (reader.owner) reader.inventory.bindings.push([value as Binding, reader.owner]);
    return value;
  };
  return read;
}

function actionReader(shape: UnionShape): Read {
  const readCase = unionReader(shape);
  return (value, reader) => {
    if (reader.owner) reader.inventory.actions.push([value as Action, reader.owner]);
    return readCase(value, reader);
  };
}

function opReader(shape: UnionShape): Read {
  const readCase = unionReader(shape);
  return (value, reader) => {
    if (++reader.batchDepth > LIMITS.nodeDepth) reader.report(limitExceeded("nodeDepth", reader.pathTo()));
    else readCase(value, reader);
    reader.batchDepth--;
    return value;
  };
}

function nodeReader(shape: Shape, envelope: RecordShape): Read {
  const readFields = readerFor(envelope);
  return (value, reader) => {
    if (!isObject(value)) return reader.wrongType(shape, value);
    const { nodes } = reader.inventory;
    if (nodes.length > LIMITS.nodes) return value;
    if (reader.nodeDepth === LIMITS.nodeDepth) {
      reader.report(limitExceeded("nodeDepth", reader.pathTo()));
      return value;
    }
    const parent = reader.owner;
    reader.owner = value as JsonObject & FuaranNode;
    reader.nodeDepth++;
    if (nodes.push(reader.owner) > LIMITS.nodes) reader.report(limitExceeded("nodes", reader.pathTo()));
    else readNode(value, readFields, reader);
    reader.nodeDepth--;
    reader.owner = parent;
    return value;
  };
}

function readNode(value: JsonObject, readFields: Read, reader: Reader): void {
  if (value.id === "") {
    const fix = "Give the node an id that no other node has.";
    reader.report({
      code: "EMPTY_NODE_ID",
      path: reader.pathTo("id"),
      message: "The id is empty.",
      fix,
      rule: "FUARAN-EMPTY-ID",
    });
  }
  readFields(value, reader);
}
