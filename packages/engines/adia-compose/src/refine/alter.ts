import { asList, type Json } from "@core/a2ui/dialects";
import { CHOICES, type Item, isField, isOneOf, SEQUENCES, sampleCells } from "@core/screen/sketch";
import type { Edit } from "@core/screen-text";
import { boundPath, camel, type Draft, unique, withValue } from "../draft/index.ts";
import { pathOf } from "../lower/connect.ts";
import { lowerItem } from "../lower/index.ts";
import { folded, Unapplied } from "./find.ts";
import { isFramed } from "./placing.ts";
import { type Caption, itemOf, parentOf, type Thing } from "./things.ts";
import { forget, redirect } from "./tree.ts";

/** Writes a property, or the data that it is bound to. */
export function write(draft: Draft, [holder, key]: Caption, value: unknown): void {
  const path = boundPath(holder[key]);
  if (path?.startsWith("/")) draft.model = withValue(draft.model, path, value);
  else holder[key] = value;
}

/** Draws a thing again as `item`, in the same place and bound to the same data. Its id changes only with its kind. */
export function redraw(draft: Draft, thing: Thing, item: Item): string {
  const { slot, weight } = draft.get(thing.id);
  const parent = parentOf(draft, thing.id);
  const ids = draft.subtree(thing.id);
  const paths = [...new Set(ids.flatMap((id) => pathOf(draft, draft.get(id)) ?? []))];
  const framed = parent !== undefined && isFramed(draft, parent);
  forget(draft, ids);
  if (paths.length === 1 && isField(item) && item.kind !== "checklist") draft.nextPath = paths[0];
  else for (const path of paths) draft.model = withValue(draft.model, path, undefined);
  const id = lowerItem(item, { draft, framed, id: item.kind === thing.kind || !parent ? thing.id : undefined });
  draft.nextPath = undefined;
  Object.assign(draft.get(id), slot !== undefined && { slot }, weight !== undefined && { weight });
  redirect(draft, parent, thing.id, id);
  return id;
}

/** The options, columns or points that a thing lists. */
export function membersOf(draft: Draft, thing: Thing): string[] | undefined {
  if (!isOneOf([...CHOICES, ...SEQUENCES, "table", "chart"], thing.kind)) return undefined;
  const { columns, options, points } = itemOf(draft, thing);
  return (
    (thing.kind === "table" ? columns : thing.kind === "chart" ? points?.map(({ label }) => label) : options) ?? []
  );
}

/** A member as it is to be: its label, and its former position unless it is new. */
export interface Member {
  label: string;
  was?: number;
}

export function setMembers(draft: Draft, thing: Thing, members: Member[]): void {
  if (members.length === 0) throw new Unapplied(`it would leave the ${thing.kind} empty`);
  const { control, kind } = thing;
  const key = kind === "table" ? "columns" : "options";
  const listed = draft.resolve(control[key]);
  if (Array.isArray(listed)) {
    // Edited in place, so that values, keys and every other property stay as they are.
    const entries = members.map(({ label, was = -1 }) => {
      const old = listed[was];
      if (old !== undefined) return typeof old === "object" ? { ...old, label } : label;
      if (kind !== "table") return { label, value: label };
      const column = unique(camel(label) || "column", (name) => listed.some((each) => each?.key === name), "");
      for (const [at, row] of asList(draft.resolve(control.data)).entries())
        Object(row)[column] = sampleCells(label)[at % 3];
      return { key: column, label };
    });
    write(draft, [control, key], entries);
    return;
  }
  const item = itemOf(draft, thing);
  const labels = members.map(({ label }) => label);
  if (kind === "table") {
    item.rows = item.rows?.map((row, at) =>
      members.map(({ label, was = -1 }) => row[was] ?? sampleCells(label)[at % 3] ?? ""),
    );
    item.columns = labels;
  } else if (kind === "chart")
    item.points = members.map(({ label, was = -1 }) => ({ label, value: item.points?.[was]?.value }));
  else Object.assign(item, { options: labels, value: undefined });
  redraw(draft, thing, item);
}

function setRequired(draft: Draft, thing: Thing, required: boolean): void {
  const { control, label } = thing;
  if (draft.dialect === "adia") {
    const outer = draft.get(thing.id);
    const holder: Json = outer.component === "Field" ? outer : control;
    if (holder.component === "Column") throw new Unapplied(`a ${thing.kind} group cannot be marked as required`);
    for (const each of [outer, control]) delete each.required;
    if (required) holder.required = true;
    return;
  }
  const others = asList(control.checks).filter((check) => Object(Object(check).condition).call !== "required");
  const own = { condition: { call: "required", args: { value: control.value } }, message: `${label} is required.` };
  if (required || others.length > 0) control.checks = required ? [own, ...others] : others;
  else delete control.checks;
}

export function applySettings(draft: Draft, thing: Thing, settings: Extract<Edit, { op: "set" }>["settings"]): void {
  const { required, tone, placeholder, value } = settings;
  const { kind, control } = thing;
  const item = itemOf(draft, thing);
  const isAdia = draft.dialect === "adia";
  if ((required !== undefined || placeholder !== undefined) && !isField(item))
    throw new Unapplied(`a ${kind} is not a field`);
  if (tone && !/^(button|badge|alert)$/.test(kind)) throw new Unapplied(`a ${kind} has no colour to set`);
  if (value !== undefined && !isField(item) && !/^(stat|progress)$/.test(kind))
    throw new Unapplied(`a ${kind} has no value`);

  if (required !== undefined) setRequired(draft, thing, required);
  else if (tone && kind === "button") {
    if (tone !== "primary" && !isAdia)
      draft.warnings.add("The basic catalog has no button colours, so the button is only primary.");
    control.variant = "primary";
    if (tone !== "primary" && isAdia) control.color = tone;
    else delete control.color;
  } else if (placeholder !== undefined && isAdia) control.placeholder = placeholder;
  else if (value !== undefined && kind === "stat" && isAdia) write(draft, [control, "value"], String(value));
  else redraw(draft, thing, { ...item, ...settings });
}

export const positionIn = (labels: string[], wanted: string[]) =>
  labels.findIndex((label) => wanted.some((each) => each && folded(each) === folded(label)));
