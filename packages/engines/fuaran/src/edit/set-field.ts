import { closest } from "@core/diagnostics";
import { readerFor } from "../codec/read-shape.ts";
import { Reader } from "../codec/reader.ts";
import { type JsonObject, type PathStep, quote } from "../json.ts";
import { smallestValue } from "../vocabulary/describe.ts";
import { type Kind, kind as nodeKind } from "../vocabulary/kinds.ts";
import { type Field, pascal, type RecordShape, recordOf, type Shape } from "../vocabulary/spec.ts";
import { holdsNodes } from "../vocabulary/walk.ts";
import { OpFailure } from "./tree-index.ts";

/** The paths below a kind's own fields that every host can apply. */
const NESTED_PATHS = [
  ...["Label", "Field", "Format", "Width"].map((leaf) => `Columns[i].${leaf}`),
  ...["Label", "Disabled", "Icon"].map((leaf) => `TabHeaders[i].${leaf}`),
  ...["Label", "Required", "Help"].map((leaf) => `Fields[i].${leaf}`),
  "YFields[i]",
];
const SEGMENT = /^([A-Za-z_]\w*)(?:\[(0|[1-9]\d*)\])?$/;

export const fieldsOf = (kind: Kind) => (recordOf(nodeKind, kind) as RecordShape).fields;
export const isSettable = (shape: Shape) => shape.type !== "closure" && !holdsNodes(shape);

function choose(word: string, names: string[]): string {
  const near = closest(word, names);
  return near ? `Did you mean "${near}"?` : names.length > 0 ? `Use one of: ${names.join(", ")}.` : "Use EditNode.";
}

function stepsOf(kind: Kind, path: string): PathStep[] {
  const segments = path.split(".").map((segment) => SEGMENT.exec(segment));
  const unsupported = () => {
    const nested = NESTED_PATHS.filter((known) =>
      [...fieldsOf(kind).keys()].some((name) => known.startsWith(`${pascal(name)}[`)),
    );
    const fix = `Set a whole field${nested.map((known) => `, ${known}`).join("")}, or use EditNode. Address a child by its own id.`;
    return new OpFailure("PathNotSupportedYet", `UpdateProp cannot set ${quote(path)} on a ${kind.$type}.`, fix);
  };
  if (segments.includes(null))
    throw new OpFailure(
      "PathInvalid",
      `${quote(path)} is not a path.`,
      "Write a field, as in Label, or a list position and a field, as in Columns[0].Format.",
    );
  const steps: PathStep[] = [];
  let shape: Shape = nodeKind;
  let value: unknown = kind;
  for (const [at, [, word = "", position]] of (segments as RegExpExecArray[]).entries()) {
    const fields: RecordShape["fields"] | undefined = recordOf(shape, value)?.fields;
    if (!fields) throw unsupported();
    const found: [string, Field] | undefined = [...fields].find(([name]) => pascal(name) === word);
    if (!found)
      throw new OpFailure(
        "FieldNotFound",
        `${quote(word)} is not a field of this ${kind.$type}.`,
        choose(word, [...fields.keys()].map(pascal)),
      );
    shape = found[1].shape;
    value = (value as JsonObject)[found[0]];
    steps.push(found[0]);
    if (!isSettable(shape)) throw unsupported();
    if (position === undefined) {
      if (shape.type === "list" && at < segments.length - 1)
        throw new OpFailure("PathInvalid", `${word} is a list, and needs a position.`, `Write ${word}[0].`);
      continue;
    }
    if (shape.type !== "list") throw unsupported();
    const items = (value ?? []) as unknown[];
    if (Number(position) >= items.length)
      throw new OpFailure(
        "PositionOutOfRange",
        `${word} has ${items.length} entries, so there is no position ${position}.`,
        "Positions count from 0. To add an entry, set the whole list.",
      );
    shape = shape.of;
    value = items[Number(position)];
    steps.push(Number(position));
  }
  if (steps.length > 1 && !NESTED_PATHS.includes(path.replace(/\d+/g, "i"))) throw unsupported();
  return steps;
}

/** Decodes the changed kind again, so the value gets every check and shorthand that it would in a tree. */
function withValue(kind: Kind, steps: PathStep[], value: unknown): Kind {
  const nested: JsonObject = {};
  const draft: JsonObject = { ...kind };
  for (const [name, { shape }] of fieldsOf(kind)) {
    if (draft[name] === undefined) continue;
    if (holdsNodes(shape)) nested[name] = draft[name];
    draft[name] = name in nested ? smallestValue(shape) : structuredClone(draft[name]);
  }
  if (kind.$type === "Switch" && steps[0] === "stateKey") delete draft.on;
  const holder = steps.slice(0, -1).reduce((inner, step) => inner[step] as JsonObject, draft);
  holder[steps.at(-1) as PathStep] = structuredClone(value);
  const reader = new Reader();
  const read = readerFor(nodeKind)(draft, reader) as Kind;
  const [error] = reader.diagnostics;
  if (error)
    throw new OpFailure(
      "KindMismatch",
      `The value does not fit ${kind.$type}${error.path.slice(1)}: ${error.message}`,
      error.fix.replace("the names in expectedShape", `${error.expectedShape}`),
    );
  return Object.assign(read, nested);
}

export const withProp = (kind: Kind, path: string, value: unknown) => withValue(kind, stepsOf(kind, path), value);

export function withBinding(kind: Kind, slot: string, binding: unknown): Kind {
  const slots = [...fieldsOf(kind)].filter(([, { shape }]) => shape.type === "binding").map(([name]) => name);
  const name = slots.find((each) => pascal(each) === slot);
  if (!name)
    throw new OpFailure(
      "SlotNotFound",
      `A ${kind.$type} has no binding slot ${quote(slot)}.`,
      slots.length > 0
        ? choose(slot, slots.map(pascal))
        : 'To bind text, use UpdateProp with {"$type":"Bound","binding":…}.',
    );
  return withValue(kind, [name], binding);
}
