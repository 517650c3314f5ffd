import { isObject } from "@core/json";
import type { Dialect, Json } from "../dialects.ts";
import { type Issue, quote } from "../issues.ts";
import { V08_MESSAGES } from "./v08.ts";

const STANDARD_KEYS = ["createSurface", "updateComponents", "updateDataModel", "deleteSurface"];
/** With the other spellings that @a2ui/web_core takes. */
const VERSIONS: Record<string, Dialect> = {
  "v0.9": "v0.9",
  "v0.9.1": "v0.9",
  "v0.10": "v0.10",
  "v1.0": "v1.0",
  "1.0": "v1.0",
};

type Fault = Omit<Issue, "path"> & { at?: string };

export const adiaType = (message: Json) => [message.type, message.messageType].find((type) => typeof type === "string");

/** The dialect that a message is written in. A standard one with no version takes `fallback`, and fails its schema. */
export function dialectOf(message: unknown, fallback: Dialect = "v0.9"): Dialect | Fault {
  if (!isObject(message)) {
    return {
      code: "schema",
      message: `A message must be an object, not ${Array.isArray(message) ? "a list" : quote(message)}.`,
      hint: /^\s*[[{]/.test(typeof message === "string" ? message : "")
        ? "This is JSON inside a JSON string. Encode it only once."
        : "Send one flat array of message objects.",
    };
  }
  if ("component" in message && "id" in message) {
    return {
      code: "schema",
      message: "This is a component, not a message.",
      hint: 'Wrap the list: {"type":"updateComponents","surfaceId":"default","components":[…]}.',
    };
  }
  if (adiaType(message) !== undefined) return "adia";
  if (Object.keys(V08_MESSAGES).some((key) => key in message)) return "v0.8";
  const { version } = message;
  if (typeof version === "string" && !Object.hasOwn(VERSIONS, version)) {
    return {
      code: "unsupported-version",
      message: `Version ${quote(version)} is not supported.`,
      at: "version",
      hint: 'Use "v0.9", "v0.10" or "v1.0". A message of v0.8 names no version.',
    };
  }
  if (typeof version === "string") return VERSIONS[version] as Dialect;
  if (version !== undefined || STANDARD_KEYS.some((key) => key in message))
    return fallback === "adia" || (fallback === "v0.8" && !("deleteSurface" in message)) ? "v0.9" : fallback;
  return {
    code: "schema",
    message: "The message does not say what it is.",
    hint: `Give "type" (Adia), or "version" and one of ${STANDARD_KEYS.join(", ")}.`,
  };
}
