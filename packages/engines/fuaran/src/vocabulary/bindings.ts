import type { Json } from "../json.ts";
import { type Format, format } from "./appearance.ts";
import { pipeline, type Step, type TableSource, table } from "./pipeline.ts";
import {
  boolean,
  type Cases,
  closure,
  type Decoded,
  defaulted,
  float,
  int,
  json,
  later,
  list,
  map,
  once,
  oneOf,
  optional,
  record,
  required,
  type Shape,
  type Spec,
  string,
  type UnionShape,
  union,
} from "./spec.ts";

const invocation = { capabilityId: string, args: list(record("InvokeArg", { addr: string, value: string })) };
const locale = union("LocaleSource", { Ambient: {}, Explicit: { tag: string } });
const flushTrigger = union("LocalFlushTrigger", {
  OnBlur: {},
  OnSubmit: {},
  OnDebounce: { milliseconds: int },
  OnCommitAction: {},
});

export interface TransformBinding {
  $type: "Transform";
  source: TableSource;
  pipeline: Step[];
  params?: { name: string; from: Binding }[];
}

export type Binding =
  | { $type: "Static"; value?: Json }
  | { $type: "Query"; name: string; dependsOn?: string[] }
  | { $type: "Filter"; name: string; defaultValue?: Json }
  | { $type: "Selection"; nodeId: string; field?: string; defaultValue?: Json }
  | { $type: "State"; key: string; defaultValue?: Json }
  | { $type: "Now" }
  | { $type: "Computed" }
  | { $type: "Local"; initialFrom: Binding }
  | { $type: "Format"; source: Binding; format: Format; locale: Decoded<typeof locale> }
  | { $type: "I18n"; key: string; args?: Record<string, Binding> }
  | TransformBinding
  | { $type: "Invoke"; capabilityId: string };

/** A slot whose value has the shape `of`, wherever the value comes from. */
export function bound(of: Shape): Spec<Binding> {
  const self: Spec<Binding> = {
    type: "binding",
    of,
    cases: once(
      (): UnionShape =>
        union("Binding", {
          Static: { value: optional(of) },
          Query: { name: string, dependsOn: defaulted(list(string), [], "deps", "dependencies") },
          Filter: { name: string, defaultValue: optional(of) },
          Selection: { nodeId: string, field: optional(string), defaultValue: optional(of) },
          State: { key: string, defaultValue: optional(of, "initialValue", "default") },
          Now: {},
          Computed: { fn: closure },
          Local: {
            initialFrom: self,
            flushOn: flushTrigger,
            format: closure,
            parse: closure,
            onCommit: optional(closure),
          },
          Format: { source: boundFloat, format, locale },
          I18n: { key: string, args: optional(map(boundJson)) },
          Transform: { source: table, pipeline, params: defaulted(list(transformParam), []) },
          Invoke: invocation,
        }),
    ),
  };
  return self;
}

export const boundString = bound(string);
export const boundBoolean = bound(boolean);
export const boundInt = bound(int);
export const boundFloat = bound(float);
export const boundJson = bound(json);
const transformParam = record("TransformParam", { name: string, from: required(boundJson, "value") });

export const boundRows = bound(list({ type: "row" }));

const textCases = union("TextSource", {
  Literal: { text: string },
  Bound: { binding: boundString },
  I18n: { key: string, args: map(json) },
});
export type Text = string | Exclude<Decoded<typeof textCases>, { $type: "Literal" }>;
export const text: Spec<Text> = { type: "text", cases: () => textCases };

const singleActions = {
  Dispatch: {},
  Navigate: { route: required(string, "href", "url", "to") },
  SetState: { key: string, value: optional(json), valueFrom: optional(boundJson) },
  Call: {
    endpoint: required(string, "url"),
    into: optional(union("CallResultTarget", { State: { key: string }, Query: { name: string } })),
    onResult: optional(closure),
  },
  Notify: { channel: string, payload: json },
  AiTool: { toolName: string, args: json },
  CommitLocal: { nodeId: string },
  WriteToClipboard: { text: string },
  ReadFileBody: {
    fileRef: string,
    encoding: oneOf("FileReadEncoding", ["Text", "Base64", "DataUrl"]),
    onRead: optional(closure),
  },
  Invoke: invocation,
};
export type Action = Cases<typeof singleActions> | { $type: "Chain"; ops: Action[] };
export const action: Spec<Action> = union("Action", {
  ...singleActions,
  Chain: { ops: list(later<Action>(() => action)) },
});
