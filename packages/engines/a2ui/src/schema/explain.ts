import type { ErrorObject } from "ajv";
import type { Json } from "../dialects.ts";
import type { Bundle } from "./bundle.ts";
import { declaredBy, explainKeys, type WrongKeys } from "./explain-keys.ts";
import { type Explained, explainValue } from "./explain-value.ts";

/** Turns ajv's list into one fault for each wrong property. */
export function explain(raw: unknown[], bundle: Bundle, owner: string): Explained[] {
  const errors = raw as ErrorObject[];
  const found = new Map<string, Explained>();
  const add = (fault: Explained) => found.has(fault.path) || found.set(fault.path, fault);
  const objects = new Map<string, WrongKeys>();
  const hasOtherFaults = errors.some(({ keyword }) => keyword !== "unevaluatedProperties");

  for (const error of errors) {
    const { keyword, instancePath: path, params, parentSchema, data } = error;
    const extra: string | undefined = params.additionalProperty ?? params.unevaluatedProperty;
    if (extra === undefined && keyword !== "required") {
      if (keyword !== "if") add(explainValue(error, bundle, owner));
      continue;
    }
    // ajv calls a declared property unevaluated when its part of the schema failed for another reason.
    if (params.unevaluatedProperty && hasOtherFaults && declaredBy(bundle, [parentSchema]).has(String(extra))) continue;
    const object = objects.get(path) ?? {
      path,
      data: data as Json,
      schemas: new Set(),
      missing: new Set(),
      extra: new Set(),
    };
    objects.set(path, object);
    object.schemas.add(parentSchema);
    if (extra === undefined) object.missing.add(params.missingProperty);
    else object.extra.add(extra);
  }
  for (const [path, object] of objects) if (!found.has(path)) explainKeys(object, bundle, owner).forEach(add);
  if (found.size === 0 && errors[0]) add(explainValue(errors[0], bundle, owner));
  return [...found.values()];
}
