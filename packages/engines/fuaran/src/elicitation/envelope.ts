import { closest } from "@core/diagnostics";
import { isObject } from "@core/json";
import { type DecodeResult, decodeWith } from "../codec/decode.ts";
import type { Source } from "../codec/parse.ts";
import { readerFor } from "../codec/read-shape.ts";
import type { Read, Reader } from "../codec/reader.ts";
import { describeValue, type JsonObject, own, quote } from "../json.ts";
import { type FuaranNode, node } from "../vocabulary/kinds.ts";
import { type Answer, type Contract, checkAnswer, isInt32 } from "./answer.ts";

export interface Elicitation {
  $elicitation: "1";
  id: string;
  tree: FuaranNode;
  contract: Contract;
  timeoutMs?: number;
  default?: Answer;
}
export type Outcome = { elicitationId: string } & (
  | { $type: "Answered"; answer: Answer }
  | { $type: "Declined" | "TimedOut" }
  | { $type: "Superseded"; by?: string }
);

/** Readers by key, in the order of checking. A key that ends in "?" is optional. */
type Keys = Record<string, Read>;

const must =
  (wanted: string, fits: (value: unknown) => boolean): Read =>
  (value, reader) => {
    if (!fits(value))
      reader.fail("WRONG_TYPE", `Expected ${wanted}, found ${describeValue(value)}.`, `Write ${wanted}.`);
    return value;
  };
const name = must("a string that is not empty", (value) => typeof value === "string" && value !== "");
const whole = must("a 32-bit integer", isInt32);
const number = must("a number", Number.isFinite);
const anObject = must("an object", isObject);

/** Unlike a tree, an envelope refuses keys that it does not declare. */
const strict =
  (keys: Keys): Read =>
  (value, reader) => {
    if (!isObject(value)) return anObject(value, reader);
    const declared = Object.keys(keys).map((key) => key.replace(/\?$/, ""));
    const meant = new Set<string | undefined>();
    for (const key of Object.keys(value).filter((each) => !declared.includes(each))) {
      const near = closest(
        key,
        declared.filter((each) => !(each in value)),
      );
      meant.add(near);
      reader.fail(
        "UNDECLARED_FIELD",
        `${quote(key)} is not allowed here.`,
        near ? `Rename it to "${near}".` : `Remove it. The keys are: ${declared.join(", ")}.`,
        key,
      );
    }
    for (const key of declared) {
      if (key in value) value[key] = reader.at(key, (keys[key] ?? keys[`${key}?`]) as Read, value[key]);
      else if (key in keys && !meant.has(key))
        reader.fail(
          "MISSING_FIELD",
          `The required field "${key}" is missing.`,
          key === "$elicitation" ? 'Add "$elicitation": "1".' : `Add "${key}".`,
          key,
        );
    }
    return value;
  };

const tagged =
  (cases: Record<string, Keys>): Read =>
  (value, reader) => {
    if (!isObject(value)) return anObject(value, reader);
    const tag = value.$type;
    const keys = typeof tag === "string" && own(cases, tag);
    if (keys) return strict({ $type: name, ...keys })(value, reader);
    const code = tag === undefined ? "MISSING_FIELD" : typeof tag === "string" ? "UNKNOWN_DU_CASE" : "WRONG_TYPE";
    reader.fail(
      code,
      tag === undefined ? 'The required field "$type" is missing.' : `"$type" cannot be ${describeValue(tag)}.`,
      `Use one of: ${Object.keys(cases).join(", ")}.`,
      "$type",
    );
    return value;
  };

const spaceCases = tagged({
  intRange: { min: whole, max: whole },
  floatRange: { min: number, max: number },
  stringLen: { min: whole, max: whole },
  enum: {
    values: must(
      "an array of one or more strings",
      (values) => Array.isArray(values) && values.length > 0 && values.every((each) => typeof each === "string"),
    ),
  },
  anyString: {},
});
const space: Read = (value, reader) => {
  spaceCases(value, reader);
  if (isObject(value) && Number(value.min) > Number(value.max))
    reader.fail("WRONG_TYPE", '"min" is above "max".', "Swap them.");
  return value;
};
const field = strict({
  name,
  nodeId: name,
  stateKey: name,
  space,
  required: must("true or false", (value) => typeof value === "boolean"),
});

/** `nodeIds` is undefined where there is no sound tree to look in. */
function readContract(value: unknown, reader: Reader, nodeIds?: Set<string>): unknown {
  const fields: Read = (items) => {
    if (!Array.isArray(items)) return must("an array", Array.isArray)(items, reader);
    if (items.length === 0)
      reader.fail(
        "CONTRACT_EMPTY",
        "The contract asks for nothing.",
        "Add a field: {name, nodeId, stateKey, required, space}.",
      );
    const names = new Set<unknown>();
    for (const [index, item] of items.entries()) {
      reader.at(index, field, item);
      const { name, nodeId } = isObject(item) ? item : ({} as JsonObject);
      if (typeof name === "string" && names.has(name))
        reader.fail(
          "CONTRACT_DUPLICATE_FIELD",
          `An earlier field is also named ${quote(name)}.`,
          "Rename this one.",
          index,
          "name",
        );
      names.add(name);
      if (nodeId && typeof nodeId === "string" && nodeIds && !nodeIds.has(nodeId)) {
        reader.fail(
          "CONTRACT_UNKNOWN_NODE",
          `The tree has no node ${quote(nodeId)}.`,
          `Use a node's id, such as ${quote(closest(nodeId, nodeIds) ?? [...nodeIds][0] ?? "")}. For a form field, use its Form's id.`,
          index,
          "nodeId",
        );
      }
    }
    return items;
  };
  return strict({ fields })(value, reader);
}

const answer: Read = (value, reader) => {
  if (!isObject(value)) return anObject(value, reader);
  for (const key in value)
    reader.at(
      key,
      must("a string or a number", (each) => typeof each === "string" || typeof each === "number"),
      value[key],
    );
  return value;
};

function isClean(reader: Reader, read: () => unknown): boolean {
  const errors = reader.diagnostics.length;
  read();
  return reader.diagnostics.length === errors;
}

export function decodeElicitation(source: Source): DecodeResult<Elicitation> {
  let nodeIds: Set<string> | undefined;
  let contract: Contract | undefined;
  return decodeWith(
    source,
    strict({
      $elicitation(version, reader) {
        if (typeof version !== "string") return must('the string "1"', () => false)(version, reader);
        if (version !== "1")
          reader.fail(
            "UNSUPPORTED_VERSION",
            `Version ${quote(version)} is not supported.`,
            'Write the envelope for version "1".',
          );
        return version;
      },
      id: name,
      tree(tree, reader) {
        if (isClean(reader, () => readerFor(node)(tree, reader)))
          nodeIds = new Set(reader.inventory.nodes.map(({ id }) => id));
        return tree;
      },
      contract(value, reader) {
        if (isClean(reader, () => readContract(value, reader, nodeIds))) contract = value as Contract;
        return value;
      },
      "timeoutMs?": must(
        "a whole number of milliseconds, 1 or more",
        (value) => Number.isSafeInteger(value) && Number(value) >= 1,
      ),
      "default?"(value, reader) {
        if (!isClean(reader, () => answer(value, reader)) || !contract) return value;
        for (const { path, message, fix } of checkAnswer(contract, value as Answer, reader.pathTo()))
          reader.report({ code: "DEFAULT_NONCONFORMANT", path, message, fix });
        return value;
      },
    }),
  );
}

const elicitationId = name;
const outcome = tagged({
  Answered: { elicitationId, answer },
  Declined: { elicitationId },
  TimedOut: { elicitationId },
  Superseded: { elicitationId, "by?": name },
});
export const decodeOutcome = (source: Source) => decodeWith<Outcome>(source, outcome);

/** An answer together with the contract that it must meet. */
export function decodeAnswer(source: Source) {
  return decodeWith<{ answer: Answer; contract: Contract }>(source, (value, reader) => {
    if (isClean(reader, () => strict({ contract: readContract, answer })(value, reader))) {
      const document = value as { answer: Answer; contract: Contract };
      for (const fault of checkAnswer(document.contract, document.answer)) reader.report(fault);
    }
    return value;
  });
}
