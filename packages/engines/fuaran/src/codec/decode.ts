import { isObject } from "@core/json";
import { quote } from "../json.ts";
import { type FuaranNode, node } from "../vocabulary/kinds.ts";
import { op, type TreeOp } from "../vocabulary/ops.ts";
import { list, type Shape, string } from "../vocabulary/spec.ts";
import { encode } from "./encode.ts";
import { parse, type Source } from "./parse.ts";
import { readerFor } from "./read-shape.ts";
import { type Diagnostic, type Finding, type Inventory, type Read, Reader } from "./reader.ts";

export interface Reading {
  /** What was ignored or changed on the way in. */
  warnings: Finding[];
  /** The profile of the version wrapper, where there was one. */
  profile?: string;
  /** The whole document as read, wrapper included. */
  document: unknown;
  inventory: Inventory;
}

export type DecodeResult<T> = Reading &
  ({ ok: true; value: T; diagnostics: [] } | { ok: false; error: Diagnostic; diagnostics: Diagnostic[] });

function minorVersion(profile: string): number | undefined {
  const minor = /^core@1\.(\d+)$/.exec(profile)?.[1];
  return minor === undefined ? undefined : Number(minor);
}

/** A newer minor version may hold vocabulary that we do not know, which must be kept. */
export const isNewerProfile = (profile: string | undefined) => Boolean(profile && minorVersion(profile));

function readProfile(profile: unknown, reader: Reader): string | undefined {
  if (profile === undefined)
    return void reader.fail(
      "MISSING_FIELD",
      "The wrapper names no profile.",
      'Add "$profile": "core@1.0".',
      "$profile",
    );
  if (typeof profile !== "string") return void reader.at("$profile", () => reader.wrongType(string, profile), profile);
  if (minorVersion(profile) !== undefined) return profile;
  const [code, message] = /^[^@]+@\d+\.\d+$/.test(profile)
    ? ["FOREIGN_PROFILE", `${quote(profile)} is another vocabulary or major version than core@1.0.`]
    : ["WRONG_TYPE", `${quote(profile)} is not of the form name@major.minor.`];
  return void reader.fail(code, message, 'Write the document for "core@1.0".', "$profile");
}

/** Parses, takes off the version wrapper if there is one, and reads what is inside. */
export function decodeWith<T>(source: Source, read: Read): DecodeResult<T> {
  const reader = new Reader();
  const document = parse(source, reader);
  let value: unknown;
  let profile: string | undefined;
  if (
    isObject(document) &&
    ("$payload" in document || ("$profile" in document && !("id" in document || "$type" in document)))
  ) {
    profile = readProfile(document.$profile, reader);
    reader.tolerant = isNewerProfile(profile);
    if (!("$payload" in document)) reader.missing("$payload", node);
    else if (profile) value = reader.at("$payload", read, document.$payload);
  } else if (document !== undefined) {
    value = read(document, reader);
  }
  const { diagnostics, warnings, inventory } = reader;
  const outcome = { warnings, inventory, document, ...(profile && { profile }) };
  const [error] = diagnostics;
  return error
    ? { ok: false, error, diagnostics, ...outcome }
    : { ok: true, value: value as T, diagnostics: [], ...outcome };
}

export const decodeNode = (source: Source) => decodeWith<FuaranNode>(source, readerFor(node));
export const decodeOp = (source: Source) => decodeWith<TreeOp>(source, readerFor(op));

const opList: Shape = list(op);

/** One op, or an array of them. */
export function decodeOps(source: Source): DecodeResult<TreeOp[]> {
  return decodeWith(source, (value, reader) =>
    Array.isArray(value) ? readerFor(opList)(value, reader) : [readerFor(op)(value, reader)],
  );
}

/** Canonical text, in the version wrapper when the document came in one. */
export function encodeDocument({ value, profile }: { value: unknown; profile?: string }): string {
  return encode(profile ? { $payload: value, $profile: profile } : value);
}
