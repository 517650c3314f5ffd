import { isObject } from "@core/json";
import { readerFor } from "../codec/read-shape.ts";
import { tableReader } from "../codec/read-table.ts";
import { type Inventory, Reader } from "../codec/reader.ts";
import { originOf } from "../inspect.ts";
import { type JsonObject, own, quote } from "../json.ts";
import type { Binding, Text, TransformBinding } from "../vocabulary/bindings.ts";
import type { InlineTable, TableSource } from "../vocabulary/pipeline.ts";
import { OPAQUE } from "../vocabulary/spec.ts";
import { type Cell, type Cells, PipelineError } from "./expression.ts";
import { formatValue } from "./format.ts";
import { runStep } from "./pipeline.ts";

/** What a host would supply, by name. */
export interface SampleData {
  queries?: JsonObject;
  state?: JsonObject;
  filters?: JsonObject;
  /** The selected row, by the id of the node that it is selected in. */
  selections?: JsonObject;
  i18n?: JsonObject;
}

const readTable = tableReader(readerFor);

function tableRows({ columns, schema }: InlineTable): Cells[] {
  const cells = (at: number) =>
    schema.map(({ name }): [string, Cell] => [
      name,
      columns[name]?.validity[at] ? columns[name].values[at] : undefined,
    ]);
  return (Object.values(columns)[0]?.values ?? []).map((_, at) => new Map(cells(at)));
}

/** Works out what a tree shows before any host has run it. Undefined means that only a host could know. */
export class Values {
  /** The bindings that were shown as a stand-in. */
  readonly standIns = new Set<string>();
  readonly notes = new Set<string>();
  /** A default given at one reader of a State key or a filter holds for the others. */
  private readonly defaults = new Map<string, unknown>();

  constructor(
    readonly data: SampleData,
    bindings: Inventory["bindings"],
  ) {
    for (const [binding] of bindings.toReversed()) {
      if (binding.$type !== "Selection" && "defaultValue" in binding)
        this.defaults.set(originOf(binding).expression, binding.defaultValue);
    }
  }

  /** For a slot that holds one value. */
  one(binding: Binding | undefined): unknown {
    const value = this.of(binding);
    if (binding?.$type !== "Transform" || !Array.isArray(value)) return value;
    const cells = value.slice(0, 2).flatMap((row) => Object.values(row));
    if (cells.length > 1)
      this.notes.add(
        "A Transform in a slot for one value gives more than one cell. End it with project and limit, or with groupBy.",
      );
    return cells.length === 1 ? cells[0] : undefined;
  }

  /** For a slot that holds a list. */
  list(binding: Binding): unknown[] | undefined {
    const value = this.of(binding);
    return Array.isArray(value) ? value : undefined;
  }

  standIn(binding: Binding): string {
    const name =
      originOf(binding).expression + (binding.$type === "Selection" && binding.field ? `.${binding.field}` : "");
    this.standIns.add(name);
    return name;
  }

  /** Text, with the name of its source in braces where that is unknown. */
  text(text: Text | undefined): string {
    if (typeof text !== "object") return text ?? "";
    const binding: Binding = text.$type === "Bound" ? text.binding : { $type: "I18n", key: text.key };
    const value = text.$type === "I18n" ? this.translate(text.key, text.args) : this.one(binding);
    return value === undefined
      ? `{${this.standIn(binding)}}`
      : typeof value === "number"
        ? String(value)
        : formatValue(value);
  }

  private translate(key: string, args: JsonObject): string | undefined {
    const template = own(this.data.i18n, key);
    return typeof template === "string"
      ? template.replace(/\{(\w+)\}/g, (whole, name) => formatValue(own(args, name) ?? whole))
      : undefined;
  }

  private of(binding: Binding | undefined): unknown {
    const value = binding && this.lookUp(binding);
    return value === OPAQUE || value === null ? undefined : value;
  }

  private lookUp(binding: Binding): unknown {
    const { queries, state, filters, selections } = this.data;
    switch (binding.$type) {
      case "Static":
        return binding.value;
      case "Query":
        return own(queries, binding.name);
      case "State":
      case "Filter": {
        const given = binding.$type === "State" ? own(state, binding.key) : own(filters, binding.name);
        return given ?? binding.defaultValue ?? this.defaults.get(originOf(binding).expression);
      }
      case "Selection": {
        const row = own(selections, binding.nodeId);
        return (binding.field && isObject(row) ? own(row, binding.field) : row) ?? binding.defaultValue;
      }
      case "Now":
        return new Date().toISOString();
      case "Local":
        return this.of(binding.initialFrom);
      case "Format": {
        const value = this.one(binding.source);
        return value === undefined
          ? undefined
          : formatValue(value, binding.format, "tag" in binding.locale ? binding.locale.tag : undefined);
      }
      case "I18n":
        return this.translate(
          binding.key,
          Object.fromEntries(Object.entries(binding.args ?? {}).map(([name, arg]) => [name, this.one(arg)])),
        );
      case "Transform":
        return this.transform(binding);
      default:
        return undefined;
    }
  }

  private transform({ source, pipeline, params = [] }: TransformBinding): JsonObject[] | undefined {
    const given = new Map(params.map(({ name, from }) => [name, this.one(from)]));
    const load = (table: TableSource) => this.load(table);
    try {
      return pipeline
        .reduce((rows, step) => runStep(rows, step, given, load), load(source))
        .map((row) => Object.fromEntries(row));
    } catch (error) {
      if (!(error instanceof PipelineError)) throw error;
      this.notes.add(`A Transform could not run: ${error.message}.`);
      return undefined;
    }
  }

  private load(source: TableSource): Cells[] {
    if ("columns" in source) return tableRows(source);
    const data = "ref" in source ? own(this.data.queries, source.ref) : this.of(source);
    if (Array.isArray(data)) {
      const rows = data.filter(isObject);
      const names = [...new Set(rows.flatMap(Object.keys))];
      return rows.map((row) => new Map(names.map((name) => [name, (own(row, name) ?? undefined) as Cell])));
    }
    const reader = new Reader();
    const table = readTable(structuredClone(data), reader) as TableSource;
    if (reader.diagnostics.length === 0 && "columns" in table) return tableRows(table);
    throw new PipelineError(
      "ref" in source
        ? `pass the rows of ${quote(source.ref)} in data.queries`
        : `the State key ${quote(source.key)} holds no table`,
    );
  }
}
