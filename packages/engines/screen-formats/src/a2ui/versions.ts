import type { Component } from "@core/a2ui/dialects";
import { isObject } from "@core/screen";
import type { Losses } from "../shared/losses.ts";

/** What v0.10 and v1.0 added, and v0.9 refuses. */
const LATER_KEYS = new Set([
  "posterUrl",
  "steps",
  "callableFrom",
  "wantResponse",
  "responsePath",
  "catalogId",
  "metadata",
  "live",
  "hidden",
  "userMessage",
]);
const FUNCTIONS =
  /^(required|regex|length|numeric|email|format(String|Number|Currency|Date)|pluralize|openUrl|and|or|not)$/;
/** The keys of these are the author's own. */
const FREE = new Set(["context"]);

/** A component of another standard version, in the words of v0.9. */
export function inV09(component: Component, losses: Losses, place?: string): Component {
  function convert(value: unknown, isFree = false): unknown {
    if (Array.isArray(value)) return value.map((each) => convert(each));
    if (!isObject(value)) return value;
    const call = value["@call"] ?? value.call;
    if (typeof call === "string" && !isFree && !FUNCTIONS.test(call)) {
      losses.add(
        "function",
        { place },
        `The basic catalog of v0.9 has no function ${call}, so its first argument stands in.`,
      );
      return convert(Object.values(Object(value.args))[0]) ?? "";
    }
    const entries = Object.entries(value).flatMap(([written, each]) => {
      // v1.0 marks the protocol's own keys with "@".
      const key = isFree ? written : written.replace(/^@/, "");
      if (isFree || !LATER_KEYS.has(key)) return [[key, convert(each, FREE.has(key))]];
      losses.addProperty(written, { place }, `v0.9 has no place for "${written}".`);
      return [];
    });
    return Object.fromEntries(entries);
  }
  return convert(component) as Component;
}
