import * as z from "zod";

/** A document taken as JSON text. Some hosts parse such text before they send it, so a parsed one is accepted too. */
export function jsonText() {
  return z.preprocess(
    (value) => (typeof value === "object" && value !== null ? JSON.stringify(value) : value),
    z.string(),
  );
}

/** An optional string whose empty value means something, such as "clear this". Any other empty option counts as absent. */
export function clearableText() {
  return z.string().meta({ keepEmpty: true }).optional();
}

/** An object of the user's own keys, passed on untouched. */
export function anyObject() {
  return z.record(z.string(), z.unknown());
}
