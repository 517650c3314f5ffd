// The two files that a team connects, data and actions, in TypeScript or in JavaScript.
import { type Plan, parametersOf } from "./plan/index.ts";
import { notesOf, type PlannedAction } from "./plan/notes.ts";
import { keyText } from "./plan/shapes.ts";
import type { Source } from "./plan/sources.ts";

export const quoted = (text: string) =>
  JSON.stringify(text).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

export function literalText(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(literalText).join(", ")}]`;
  return `{ ${Object.entries(value)
    .map(([key, each]) => `${keyText(key)}: ${literalText(each)}`)
    .join(", ")} }`;
}

export const member = (key: string, isOptional = false) =>
  keyText(key) === key
    ? `${isOptional ? "?." : "."}${key}`
    : `${isOptional ? "?." : ""}[${/^\d+$/.test(key) ? key : quoted(key)}]`;

const lines = (list: string[]) => list.map((line) => `${line}\n`).join("");

/** `values` is the type of what a form sends. */
export function signatureOf(action: PlannedAction, values: string): string {
  const parameters = parametersOf(action).map(
    ({ name, type, isOptional }) =>
      `${name}${isOptional ? "?" : ""}: ${type.replace(/(^|\| )Values\b/, `$1${values}`)}`,
  );
  const result = Object.keys(action.result)
    .map((name) => `${name}: string | number`)
    .join("; ");
  return `(${parameters.join(", ")}) => ${result ? `Promise<{ ${result} }> | { ${result} }` : "unknown"}`;
}

function loaderType({ shape, params }: Source): string {
  const names = [...new Set(params.flat())];
  const fields = names.map((name) => `${name}${params.every((each) => each.includes(name)) ? "" : "?"}: string`);
  const type = shape.fields && !shape.item ? `${shape.type} | null` : shape.type;
  return `(${names.length > 0 ? `params: { ${fields.join("; ")} }` : ""}) => Promise<${type}>`;
}

/** Each line that a team replaces stands alone and names no type, so that a change of the design seldom touches it. */
export function dataFile({ sources, types }: Plan, isTyped: boolean): string {
  const typed = (text: string) => (isTyped ? text : "");
  const interfaces = types.map((shape) => `export interface ${shape.name} ${shape.definition}\n\n`).join("");
  const loaders = `export interface Data {\n${lines(sources.map((source) => `${keyText(source.name)}: ${loaderType(source)};`))}}\n\n`;
  const sampleTypes = `: {\n${lines(sources.map(({ name, shape }) => `${keyText(name)}: ${shape.type};`))}}`;
  return `${typed(interfaces + loaders)}/** Where the pages get their data. Replace each with a real call. It receives the route's parameters, and may give \`null\` for a record that does not exist. */
export const data${typed(": Data")} = {
${lines(sources.map(({ name }) => `${keyText(name)}: async () => samples${member(name)},`))}};

export const samples${typed(sampleTypes)} = {
${lines(sources.map(({ name, sample }) => `${keyText(name)}: ${literalText(sample)},`))}};`;
}

/** `values` is the type of what a form sends. Without it, the file is JavaScript. */
export function actionsFile({ actions }: Plan, values?: string): string {
  const typed = (text: string) => (values ? text : "");
  const stub = ({ name, event, result }: PlannedAction) =>
    `notConnected(${[quoted(event ?? name), ...(Object.keys(result).length > 0 ? [literalText(result)] : [])].join(", ")})`;
  const note = (action: PlannedAction) =>
    values
      ? ""
      : `/** ${signatureOf(action, "FormData").replace(/"(?:[^"\\]|\\.)*"/g, (key) => key.replaceAll("*/", "* /"))} */\n`;
  return `${typed(`export interface Actions {\n${lines(actions.map((action) => `${action.name}: ${signatureOf(action, values ?? "")};`))}}\n\n`)}/**
 * What the pages ask of the app. Replace each with a real call. A page awaits it, and stays and shows the message if it
 * throws. To mark a form's fields, throw the FieldsError of lib/messages.
 */
export const actions${typed(": Actions")} = {
${lines(actions.map((action) => `${note(action)}${action.name}: ${stub(action)},`))}};

export function notConnected${typed("<Result = void>")}(name${typed(": string")}, sample${typed("?: Result")}) {
  return async () => {
    showMessage({ text: \`The action "\${name}" is not connected yet.\`, isError: false });
    return sample${typed(" as Result")};
  };
}`;
}

/** The helpers that no file of ours imports, and that a team may want when it connects a form with a list in it. */
export function offeredHelpers({ pages }: Plan, end: string): string[] {
  const fields = pages.flatMap(({ unit }) => unit.forms.flatMap((form) => form.fields));
  return fields.some((field) => notesOf(field).field?.name.is === "join") ? [`lib/nested.${end}`] : [];
}
