// Bindings and conditions as expressions, for one page or layout.
import { pointerKeys } from "@core/json";
import {
  absolute,
  type Condition,
  type Field,
  isBinding,
  isCall,
  isObject,
  type Json,
  type Names,
  topKey,
  valueAt,
} from "@core/screen";
import { freeName, keyName } from "./names.ts";
import { type Expression, literal, notesOf, variable } from "./notes.ts";
import type { Shape } from "./shapes.ts";

/** An item of a list, as a variable. */
export interface Item {
  name: string;
  /** The absolute path of its list, through the first item of each list around that. */
  path: string;
  shape: Shape;
  /** Its list, and the name under which a form sends that. A dialog that was given the item has neither. */
  list?: Expression;
  fieldName?: Expression[];
}

export interface Scope {
  /** The innermost last. */
  items: Item[];
  /** The page's data is sure to have loaded. */
  hasData: boolean;
}

export interface Typed {
  expression: Expression;
  type: string;
}

export interface Live {
  name: string;
  initial: Expression;
}

export type Cast = Extract<Expression, { is: "cast" }>["to"];
const TEXT_FUNCTIONS = /^(format|pluralize|capitalize)/;
const TOP: Scope = { items: [], hasData: false };

export const scopePath = ({ items }: Scope) =>
  items
    .slice(-1)
    .map(({ path }) => `${path}/0`)
    .join("");

export class Values {
  /** The fields whose value something else on the page follows. */
  readonly lives: Live[] = [];
  /** By its absolute path, each field outside a list, with its value as the design has it. */
  private readonly writers = new Map<string, Field>();
  private readonly initials = new Map<Field, unknown>();

  constructor(
    fields: Field[],
    private readonly data: Json | undefined,
    private readonly root: Shape,
    /** The names that the page loads. */
    readonly sources: string[],
    private readonly names: Names,
  ) {
    for (const field of fields) {
      this.initials.set(field, field.value);
      if (isBinding(field.value)) this.writers.set(absolute(field.value.path, ""), field);
    }
  }

  isLoaded = (path: string) => this.sources.includes(topKey(path));
  writerOf = (value: unknown) => (isBinding(value) ? this.writers.get(value.path) : undefined);

  /** A field's value as it is now. */
  live(field: Field, name = "field"): Typed {
    const notes = notesOf(field);
    notes.field ??= { name: literal(name) };
    if (!notes.field.live) {
      notes.field.live = freeName(this.names, keyName(name, "field"), "Value");
      this.lives.push({ name: notes.field.live, initial: this.stored(this.initials.get(field) ?? "", TOP).expression });
    }
    return { expression: variable(notes.field.live), type: "unknown" };
  }

  /** A value as the data has it, whatever a field has made of it since. */
  stored(value: unknown, scope: Scope): Typed {
    if (!isBinding(value)) return this.of(value, scope);
    const item = value.path.startsWith("/") ? undefined : scope.items.at(-1);
    const keys = pointerKeys(value.path).filter((key) => key !== ".");
    const shape = item ? item.shape.at(keys) : this.isLoaded(absolute(value.path, "")) ? this.root.at(keys) : undefined;
    if (!shape)
      return this.of(
        structuredClone(valueAt(this.data, absolute(value.path, scopePath(scope))) ?? ""),
        scope,
        false,
        true,
      );
    const mayLack = !item && !scope.hasData;
    const isSure = !mayLack && !keys.some((key) => /^\d+$/.test(key));
    return {
      expression: { is: "path", root: item?.name ?? "data", keys, mayLack },
      type: isSure ? shape.type : `${shape.type} | undefined`,
    };
  }

  /** With `isNow`, a path that a field writes gives what the field holds now. One that nothing loads always does. */
  of(value: unknown, scope: Scope, isNow = false, isLiteral = false): Typed {
    if (isLiteral || typeof value !== "object" || !value) return { expression: literal(value), type: typeOf(value) };
    if (isBinding(value)) {
      const path = absolute(value.path, scopePath(scope));
      const field = this.writers.get(path);
      return field && (isNow || !this.isLoaded(path))
        ? this.live(field, field.name ?? pointerKeys(path).at(-1))
        : this.stored(value, scope);
    }
    const inner = (each: unknown) => this.of(each, scope, isNow);
    if (Array.isArray(value))
      return { expression: { is: "list", items: value.map((each) => inner(each).expression) }, type: "unknown[]" };
    if (!isCall(value)) return record(Object.entries(value).map(([key, each]) => [key, inner(each)]));
    if (value.call === "join")
      return {
        expression: { is: "join", parts: [value.args?.parts].flat().map((each) => cast(inner(each), "string")) },
        type: "string",
      };
    const args = record(Object.entries(value.args ?? {}).map(([key, each]) => [key, inner(each)])).expression;
    return {
      expression: { is: "call", name: value.call, args },
      type: TEXT_FUNCTIONS.test(value.call) ? "string" : "boolean",
    };
  }

  condition({ path, is, not }: Condition, scope: Scope): Expression {
    const value = this.of({ path }, scope, true);
    if (is === undefined && !not) return cast(value, "boolean");
    return {
      is: "among",
      value: cast(value, "string"),
      texts: is === undefined ? (not ?? []) : [is],
      isNegated: is === undefined,
    };
  }

  /** What a binding shows in the design, by which its node is laid out. */
  sampleOf(value: unknown, scope: Scope): unknown {
    if (isBinding(value)) return valueAt(this.data, absolute(value.path, scopePath(scope)));
    const parts = isCall(value)
      ? Object.values(value.args ?? {})
          .slice(0, 1)
          .flat()
      : undefined;
    return parts ? parts.map((each) => this.sampleOf(each, scope)).join("") : value;
  }
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return "unknown[]";
  return isObject(value) ? "Record<string, unknown>" : value === null ? "null" : typeof value;
}

export function record(entries: [string, Typed][]): Typed {
  return {
    expression: { is: "record", entries: entries.map(([key, { expression }]) => [key, expression]) },
    type:
      entries.length > 0
        ? `{ ${entries.map(([key, { type }]) => `${JSON.stringify(key)}: ${type}`).join("; ")} }`
        : "Record<string, unknown>",
  };
}

export function cast({ expression, type }: Typed, to: Cast): Expression {
  if (type === to || (to === "texts" && type === "string[]")) return expression;
  if (expression.is !== "literal") return { is: "cast", to, value: expression };
  const { value } = expression;
  const texts = [value ?? []].flat().map((each) => (isObject(each) ? JSON.stringify(each) : String(each)));
  return literal(
    { string: texts.join(", "), number: Number(value) || 0, boolean: !!value, texts: texts.filter(Boolean) }[to],
  );
}
