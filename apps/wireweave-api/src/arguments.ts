import { UserError } from "@core/diagnostics";
import type { HonoRequest } from "hono";
import * as z from "zod";

const invalid = (message: string) => new UserError("INVALID_ARGUMENTS", message);

/** A path or a query holds only text. What does not convert is left for the schema to refuse. */
function fromText(text: string, type: unknown): unknown {
  if (type === "array") return text.split(",");
  if (type === "number") return text.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;
  return type === "boolean" && (text === "true" || text === "false") ? text === "true" : text;
}

async function bodyOf(request: HonoRequest): Promise<object> {
  const text = await request.text();
  let body: unknown;
  try {
    body = text.trim() ? JSON.parse(text) : {};
  } catch {
    throw invalid("The body is not valid JSON.");
  }
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw invalid("The body must be a JSON object.");
  return body;
}

/** Gives a function that reads a route's arguments from a request's path, query and body. */
export function argumentsOf<Input>(schema: z.ZodType<Input>): (request: HonoRequest) => Promise<Input> {
  const properties = Object.entries(z.toJSONSchema(schema).properties ?? {});
  const typed = (values: Record<string, string | undefined>) =>
    properties.flatMap(([name, property]) =>
      values[name] ? [[name, fromText(values[name], Object(property).type)]] : [],
    );
  return async (request) => {
    const given =
      request.method === "GET" || request.method === "HEAD"
        ? typed(request.query())
        : Object.entries(await bodyOf(request));
    const checked = schema.safeParse(
      Object.fromEntries([...given.filter(([, value]) => value !== null), ...typed(request.param())]),
    );
    if (!checked.success)
      throw invalid(
        checked.error.issues
          .slice(0, 20)
          .map(({ path, message }) => `${path.join(".")}: ${message}.`)
          .join(" "),
      );
    return checked.data;
  };
}
