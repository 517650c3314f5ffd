import { componentByTag, type Property } from "@core/adia-ui/catalog";
import { attributeName } from "@core/adia-ui/tags";
import { isObject, pointerPart } from "@core/json";
import type { Component } from "../dialects.ts";
import { choiceHint, type Issue, meant, quote, type Report } from "../issues.ts";
import { schemaTagOf } from "../registry.ts";

const ALWAYS = /^(id|component|children|child|slot|style|class|traits|span|hidden|data-.*|aria-.*)$/;

export function propertyOf(type: string, name: string): Property | undefined {
  const properties = componentByTag(schemaTagOf(type) ?? "")?.properties ?? {};
  if (Object.hasOwn(properties, name)) return properties[name];
  return Object.entries(properties).find(([key]) => attributeName(key) === attributeName(name))?.[1];
}

function faultOf(property: Property, value: unknown): Pick<Issue, "message" | "hint"> | undefined {
  if (property.enum) {
    const fits = property.enum.some((each) => String(each) === String(value));
    return fits
      ? undefined
      : {
          message: `cannot be ${quote(value)}`,
          hint: choiceHint(
            value,
            property.enum.filter((each) => each !== ""),
          ),
        };
  }
  const type = Array.isArray(value) ? "array" : typeof value;
  // A renderer parses a list that is given as JSON text.
  if (type === property.type || (property.type === "array" && typeof value === "string" && value.startsWith("[")))
    return undefined;
  const hint =
    property.type === "string" && type !== "object"
      ? `Write ${quote(String(value))}.`
      : `Give it as JSON of the type ${property.type}.`;
  return { message: `must be of the type ${property.type}, not ${quote(value)}`, hint };
}

/** Checks one Adia component against its schema. An undeclared property is only a warning. */
export function checkAdiaProperties(component: Component, path: string, report: Report): void {
  const type = component.component;
  const info = componentByTag(schemaTagOf(type) ?? "");
  if (!info) return;
  for (const [name, value] of Object.entries(component)) {
    if (ALWAYS.test(name) || (isObject(value) && typeof value.path === "string")) continue;
    if (info.tag === "text-ui" && name === "variant" && /^h[1-6]$/.test(String(value))) continue;
    const place = { path: `${path}/${pointerPart(name)}`, componentId: component.id };
    const property = propertyOf(type, name);
    const fault = property && faultOf(property, value);
    if (fault)
      report.errors.push({ code: "property", ...place, ...fault, message: `"${name}" of ${type} ${fault.message}.` });
    else if (!property) {
      const names = Object.keys(info.properties);
      const guess = meant(name, names) ?? (name === "text" ? names.find((each) => each === "textContent") : undefined);
      const hint = guess ? `Rename it to "${guess}".` : `Declared: ${names.join(", ") || "none"}.`;
      report.warnings.push({
        code: "undeclared-property",
        message: `${type} declares no ${quote(name)}.`,
        ...place,
        hint,
      });
    }
  }
}
