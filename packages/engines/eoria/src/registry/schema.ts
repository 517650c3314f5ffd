import * as z from "zod";

const PLAIN_NAME = /^[A-Za-z0-9][A-Za-z0-9._-]{0,199}$/;
export const isPlainName = (name: string) => PLAIN_NAME.test(name);

/** Generators write null for a field that they leave out. */
const orElse = <Schema extends z.ZodType, Value>(schema: Schema, fallback: Value) =>
  schema.nullish().transform((value) => value ?? fallback);

const names = orElse(z.array(z.string()), [] as string[]);
const summary = z.object({
  name: z.string().min(1),
  type: z.string(),
  title: orElse(z.string(), undefined).optional(),
  description: orElse(z.string(), ""),
  dependencies: names,
  registryDependencies: names,
});
const file = z.object({
  path: z.string().min(1),
  type: z.string().default("registry:ui"),
  target: orElse(z.string(), undefined).optional(),
  content: z.string().optional(),
});
const fields = orElse(z.record(z.string(), z.unknown()), undefined).optional();
const item = z.looseObject({
  ...summary.shape,
  css: fields,
  cssVars: fields,
  envVars: fields,
  files: z.array(file).max(1000).default([]),
});
const catalogue = z.object({ items: z.array(summary).default([]), include: names });

// Written out, as inferred types would bring all of zod's into the package's declarations.
export type Summary = {
  name: string;
  type: string;
  title?: string;
  description: string;
  dependencies: string[];
  registryDependencies: string[];
};
export type ItemFile = { path: string; type: string; target?: string; content?: string };
/** What an item adds to the stylesheet and the env file of a project. */
export type Extras = Partial<Record<"css" | "cssVars" | "envVars", Record<string, unknown>>>;
export type ItemJson = Summary & Extras & { files: ItemFile[]; [key: string]: unknown };

function checked<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
  what: string,
  needs: string[],
): z.output<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error(text.trimStart().startsWith("<") ? "gave a web page, not JSON." : "is not valid JSON.");
  }
  if (!needs.some((key) => Object.hasOwn(Object(value), key)))
    throw new Error(`is not ${what}: it has no "${needs[0]}".`);
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Error(
    `is not ${what}: ${result.error.issues
      .slice(0, 3)
      .map(({ path, message }) => `${path.join(".")}: ${message}`)
      .join("; ")}.`,
  );
}

export const parseItem = (text: string): ItemJson => checked(text, item, "a registry item", ["type"]);
export const parseCatalogue = (text: string): { items: Summary[]; include: string[] } =>
  checked(text, catalogue, "a catalogue", ["items", "include"]);

/** Fields of the shadcn format that would change a project in ways that we do not. */
const NOT_APPLIED = ["devDependencies", "tailwind", "extends", "config", "font"];
export const unappliedFields = (json: ItemJson) =>
  NOT_APPLIED.filter((key) => Object.keys(json[key] ?? {}).length > 0).map((key) =>
    key === "devDependencies" ? `${key}: ${[json[key]].flat().join(", ")} (install them yourself)` : key,
  );
