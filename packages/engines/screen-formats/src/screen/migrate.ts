import { isObject, type Json } from "@core/screen";

/** Version 1 kept an A2UI button's checks as that format's own, where no other writer saw them. */
function liftChecks(document: Json): void {
  // The document is not checked yet, so it may nest without end and hold anything.
  const waiting: unknown[] = [document.pages, document.layouts];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (Array.isArray(value)) for (const each of value) waiting.push(each);
    if (!isObject(value)) continue;
    waiting.push(value.children, value.standIn, value.rows);
    const { format, parts } = Object(value.foreign);
    const list: unknown = value.kind === "button" ? parts?.checks?.list : parts?.button?.checks;
    if (format === "a2ui" && Array.isArray(list))
      value.checks = list.map((check) => ({ condition: check?.condition, message: String(check?.message ?? "") }));
  }
}

/** A screen of an earlier release as one of this release, changed in place. Anything else is left for the checker. */
export function migrated(value: unknown): unknown {
  if (!isObject(value) || value.version !== 1) return value;
  liftChecks(value);
  return Object.assign(value, { version: 2 });
}
