import published from "../../generated/published.js";
import type { Dialect, Json } from "../dialects.ts";
import type { CatalogName } from "./bundle.ts";
import { mapSchemas, type Sources } from "./bundle.ts";

const text = { type: "string" };
const object = (properties: Json, ...required: string[]) => ({ type: "object", properties, required });
const closed = (properties: Json, ...required: string[]) => ({
  ...object(properties, ...required),
  additionalProperties: false,
});
const listOf = (items: Json) => ({ type: "array", items });

function envelopeWith(messages: Json, base: Json = { oneOf: [] }): Json {
  const oneOf = [...(base.oneOf as Json[]), ...Object.keys(messages).map((name) => ({ $ref: `#/$defs/${name}` }))];
  return { oneOf, $defs: { ...(base.$defs as Json), ...messages } };
}

function adiaEnvelope(): Json {
  const onSurface = (type: string, properties: Json, ...required: string[]) => [
    type,
    object({ type: { const: type }, surfaceId: text, ...properties }, "surfaceId", ...required),
  ];
  const objectOrList = (properties: Json) => ({ type: ["object", "array"], properties });
  const messages = [
    onSurface("createSurface", { catalogId: text, root: text }),
    onSurface(
      "updateComponents",
      { components: { ...listOf(object({ children: listOf(text), child: text })), minItems: 1 } },
      "components",
    ),
    onSurface("updateDataModel", { path: text }, "path", "value"),
    onSurface("deleteSurface", {}),
    onSurface("updateStyles", { styleId: text, css: text }, "styleId", "css"),
    onSurface("removeStyles", { styleId: text }, "styleId"),
    onSurface("wireComponents", {
      data: objectOrList({ sources: listOf(object({ id: text, uri: text }, "id", "uri")) }),
      state: objectOrList({ controllers: listOf(object({ id: text, type: text, host: text }, "id", "type")) }),
      actions: listOf(object({ event: { type: ["object", "string"] }, handler: text }, "event", "handler")),
      provides: listOf(object({ name: text, host: text }, "name")),
      lifecycle: objectOrList({}),
      undock: listOf(text),
    }),
    ["meta", object({ type: { const: "meta" } })],
  ];
  return envelopeWith(Object.fromEntries(messages));
}

/** No package publishes v0.10, so it is v0.9 with the calls and responses that it adds. */
function draftSources({ envelope, common }: Sources): Sources {
  const call = {
    allOf: [{ $ref: "common_types.json#/$defs/FunctionCall" }],
    ...object({ callableFrom: { enum: ["remoteOnly", "clientOrRemote"] } }, "returnType", "callableFrom"),
  };
  const response = {
    ...closed({ value: {}, error: closed({ code: text, message: text }, "code", "message") }),
    oneOf: [{ required: ["value"] }, { required: ["error"] }],
  };
  const added = {
    Call: closed(
      { version: text, callFunction: call, functionCallId: text, wantResponse: { type: "boolean" } },
      "version",
      "callFunction",
      "functionCallId",
    ),
    Response: closed(
      { version: text, actionResponse: response, actionId: text },
      "version",
      "actionResponse",
      "actionId",
    ),
  };
  return {
    envelope: envelopeWith(added, envelope),
    common: addBeside(common, "context", { wantResponse: { type: "boolean" }, responsePath: text }),
  };
}

/** Adds properties to every schema that has the property `sibling`. */
function addBeside(document: Json, sibling: string, added: Json): Json {
  return mapSchemas(document, (schema) =>
    sibling in Object(schema.properties)
      ? { ...schema, properties: { ...added, ...(schema.properties as Json) } }
      : schema,
  ) as Json;
}

/** v0.8 has one schema for all its messages. Their components are checked one by one, as in the later versions. */
function v08Envelope(): Json {
  const item = closed({ id: {}, component: {}, weight: { type: "number" } });
  // The schema stops at one level of `valueMap`, but Google's renderers and its samples of lists nest it.
  const ref = { $ref: "#/$defs/DataEntry" };
  const values = { valueString: text, valueNumber: { type: "number" }, valueBoolean: { type: "boolean" } };
  const DataEntry = closed({ key: text, ...values, valueMap: listOf(ref) }, "key");
  const replace = (schema: Json) =>
    "weight" in Object(schema.properties) ? item : "valueMap" in Object(schema.properties) ? ref : schema;
  const messages = Object.entries(published["v0.8"].envelope.properties as Json).map(([key, body]) => [
    key,
    closed({ [key]: mapSchemas(body, replace) }, key),
  ]);
  return envelopeWith(Object.fromEntries(messages), { oneOf: [], $defs: { DataEntry } });
}

export function sourcesOf(dialect: Dialect): Sources {
  if (dialect === "adia") return { envelope: adiaEnvelope(), common: {} };
  if (dialect === "v0.8") return { envelope: v08Envelope(), common: {} };
  return dialect === "v0.10" ? draftSources(published["v0.9"]) : published[dialect];
}

export function catalogOf(dialect: Dialect, name: CatalogName): Json {
  if (name === "open") return { components: {} };
  if (dialect === "v0.8" || dialect === "v1.0") return published[dialect].basic;
  const catalog = published["v0.9"][name];
  return dialect === "v0.10" ? addBeside(catalog, "call", { callableFrom: { const: "clientOnly" } }) : catalog;
}
