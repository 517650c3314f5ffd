import { describeValue, type JsonObject, type PathStep, pathText } from "../json.ts";
import type { Action, Binding } from "../vocabulary/bindings.ts";
import { shapeName, smallestValue } from "../vocabulary/describe.ts";
import type { FuaranNode } from "../vocabulary/kinds.ts";
import type { Shape } from "../vocabulary/spec.ts";

/** Why a document does not decode. */
export interface Diagnostic {
  code: string;
  path: string;
  message: string;
  expectedShape?: string;
  fix: string;
  /** The same defect's code among the semantic checks. */
  rule?: string;
}

/** Something wrong with a document that decodes. */
export interface Finding {
  code: string;
  severity: "Error" | "Warning";
  path: string;
  nodeId?: string;
  message: string;
  fix: string;
}

/** Checks a value and returns its canonical form, rewriting it in place where it can. */
export type Read = (value: unknown, reader: Reader) => unknown;

/** What decoding met, kept so that the semantic checks need no second walk. */
export interface Inventory {
  nodes: FuaranNode[];
  /** Bindings other than Static, and actions, each with the node that holds it. */
  bindings: [Binding, FuaranNode][];
  actions: [Action, FuaranNode][];
  /** Nodes with an error of their own, or with vocabulary from a newer profile: their fields cannot be trusted. */
  unreadable: Set<FuaranNode>;
}

/** The state of one decoding. */
export class Reader {
  readonly diagnostics: Diagnostic[] = [];
  readonly warnings: Finding[] = [];
  readonly inventory: Inventory = { nodes: [], bindings: [], actions: [], unreadable: new Set() };
  readonly path: PathStep[] = [];
  owner: FuaranNode | undefined = undefined;
  nodeDepth = 0;
  batchDepth = 0;
  /** Set for a document from a newer minor profile, whose unknown parts are kept as they are. */
  tolerant = false;

  pathTo(...steps: PathStep[]): string {
    return pathText([...this.path, ...steps]);
  }

  at(step: PathStep, read: Read, value: unknown): unknown {
    this.path.push(step);
    const result = read(value, this);
    this.path.pop();
    return result;
  }

  report(diagnostic: Diagnostic): void {
    this.diagnostics.push(diagnostic);
    this.distrustOwner();
  }

  fail(code: string, message: string, fix: string, ...steps: PathStep[]): void {
    this.report({ code, path: this.pathTo(...steps), message, fix });
  }

  wrongType(shape: Shape, value: unknown): unknown {
    const expectedShape = shapeName(shape);
    const message = `Expected ${expectedShape}, found ${describeValue(value)}.`;
    this.report({ code: "WRONG_TYPE", path: this.pathTo(), message, expectedShape, fix: typeFix(shape, value) });
    return value;
  }

  missing(name: string, shape: Shape, fix = `Add "${name}": ${JSON.stringify(smallestValue(shape))}.`): void {
    this.report({
      code: "MISSING_FIELD",
      path: this.pathTo(name),
      message: `The required field "${name}" is missing.`,
      expectedShape: shapeName(shape),
      fix,
    });
  }

  warn(code: string, message: string, fix: string, path = this.pathTo()): void {
    const nodeId = this.owner?.id;
    this.warnings.push({
      code,
      severity: "Warning",
      path,
      ...(typeof nodeId === "string" && { nodeId }),
      message,
      fix,
    });
  }

  distrustOwner(): void {
    if (this.owner) this.inventory.unreadable.add(this.owner);
  }
}

function typeFix(shape: Shape, value: unknown): string {
  if (value === null) return "The format has no null: give a value, or leave an optional key out.";
  const wantsNumber = shape.type === "int" || shape.type === "float";
  if (
    typeof value === "string" &&
    (wantsNumber ? /^-?\d+(\.\d+)?$/.test(value) : shape.type === "boolean" && /^(true|false)$/.test(value))
  ) {
    return `Remove the quotes: ${value}.`;
  }
  if ((shape.type === "string" || shape.type === "text") && typeof value !== "object")
    return `Put it in quotes: "${value}".`;
  if (shape.type === "union" && typeof value === "string" && shape.cases.has(value))
    return `Write {"$type":"${value}"}, with its fields.`;
  if (typeof value === "string" && /^\s*(\{\s*"|\[\s*[{"\d\]])/.test(value))
    return "This is JSON inside a string: write the value itself, without the quotes and backslashes.";
  if (shape.type === "union" && shape.name === "TreeOp" && Array.isArray(value))
    return 'Several ops are one Batch: {"$type":"Batch","ops":[…]}.';
  if (shape.type === "node" && Array.isArray(value)) return 'One node goes here: make these the "children" of a Box.';
  if (shape.type === "list" && typeof (value as JsonObject).$type === "string") return "Put it in an array.";
  return `Write a value such as ${JSON.stringify(smallestValue(shape))}.`;
}
