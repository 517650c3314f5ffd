import { pointerPart } from "@core/json";
import type { Json } from "../dialects.ts";
import { type Issue, quote, type Report } from "../issues.ts";

export const MAX_DEPTH = 50;
const MAX_CALL_DEPTH = 5;

/** Where a message holds the user's own data, in which `path` and `call` mean nothing. Adia binds only at a property's top level. */
const DATA =
  /^(updateDataModel\/)?value$|^createSurface\/dataModel$|^(actionResponse|agentFunctionResponse|state\/model)$|^components\/\d+\/[^/]+\/[^/]+$/;

/** Checks a message's nesting and its data paths. Gives false when it is too deep to look at further. */
export function scanMessage(message: unknown, base: string, report: Report): boolean {
  const keys: (string | number)[] = [];
  const here = (...more: string[]) => [base, ...[...keys, ...more].map(pointerPart)].join("/");
  const tooDeep = (message: string, hint: string): Issue => ({ code: "too-deep", message, path: here(), hint });

  function checkPath(path: string, key: string) {
    if (/~(?![01])/.test(path)) {
      const fixed = path.replace(/~(?![01])/g, "~0");
      report.errors.push({
        code: "invalid-path",
        message: `In the path ${quote(path)}, "~" is not followed by 0 or 1.`,
        path: here(key),
        hint: `Write ${quote(fixed)}.`,
      });
    } else if (path.includes("/*")) {
      const relative = path.replace(/^.*\/\*\/?/s, "");
      report.warnings.push({
        code: "wildcard-path",
        message: `${quote(path)} will find nothing: paths have no wildcards.`,
        path: here(key),
        hint: `Inside a template, use the relative path ${quote(relative)}.`,
      });
    }
  }

  function visit(value: object, calls: number, inData: boolean): Issue | undefined {
    if (keys.length >= MAX_DEPTH) return tooDeep(`The JSON nests more than ${MAX_DEPTH} levels deep.`, "Flatten it.");
    const object = value as Json;
    const isData = inData || (keys.length <= 4 && keys.length !== 3 && DATA.test(keys.join("/")));
    const depth = calls + Number(!isData && typeof (object.call ?? object["@call"]) === "string");
    if (depth > MAX_CALL_DEPTH) {
      return tooDeep(`Function calls nest more than ${MAX_CALL_DEPTH} deep.`, "Compute part of it in the data model.");
    }
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const child = object[key];
      if (typeof child === "object" && child !== null) {
        keys.push(key);
        const fault = visit(child, depth, isData);
        if (fault) return fault;
        keys.pop();
      } else if (!isData && (key === "path" || key === "@path") && typeof child === "string") {
        // A handler's `path` may be a route.
        if (keys.at(-1) !== "config") checkPath(child, key);
      }
    }
    return undefined;
  }

  const fault = typeof message === "object" && message !== null ? visit(message, 0, false) : undefined;
  if (fault) report.errors.push(fault);
  return !fault;
}
