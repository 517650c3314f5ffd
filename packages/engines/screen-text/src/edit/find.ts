import { closest } from "@core/diagnostics";
import { refusal } from "@core/screen";
import { CHOICES, FIELDS, isOneOf } from "@core/screen/sketch";
import type { Target } from "../read/edits.ts";
import type { Thing } from "./things.ts";

export const folded = (text: string) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();

/** "field" stands for any kind of field, and "dropdown" for any choice. */
function isOfKind({ kind }: Thing, wanted: Target["kind"]): boolean {
  if (wanted === "input") return isOneOf(FIELDS, kind);
  if (wanted === "select") return isOneOf(CHOICES, kind);
  return kind === wanted || (wanted === "tabs" && kind === "section");
}

/** The things that a target names: the surest reading that finds any. */
export function matches(things: Thing[], target: Target): Thing[] {
  const [text, label] = [folded(target.text), folded(target.label)];
  const ofKind = things.filter((thing) => !target.kind || isOfKind(thing, target.kind));
  const holds = (thing: Thing) => ` ${folded(thing.label)} `.includes(` ${label} `);
  const slip =
    label.length > 4 &&
    closest(
      label,
      ofKind.map((thing) => folded(thing.label)),
    );
  const readings = [
    things.filter(({ node: { id } }) => id === target.text && id.includes("-")),
    target.all ? ofKind : [],
    ofKind.filter((thing) => label && folded(thing.label) === label),
    things.filter((thing) => text && folded(thing.label) === text),
    things.filter(({ node: { id } }) => id === target.text),
    label ? ofKind.filter(holds) : things.filter(({ kind }) => kind === target.kind),
    // "the email box" names the field by a word that is not quite its kind.
    target.kind === "members" ? [] : things.filter((thing) => label && folded(thing.label) === label),
    ofKind.filter((thing) => (label ? thing.kind === label || folded(thing.label) === slip : !!target.kind)),
  ];
  const found = readings.find((each) => each.length > 0) ?? [];
  return target.position === undefined ? found : found.slice(target.position).slice(0, 1);
}

export function findAll(things: Thing[], target: Target): Thing[] {
  const found = matches(things, target);
  const names = (list: Thing[]) =>
    list
      .slice(0, 20)
      .map(({ label, kind }) => (label ? `"${label}"` : `a ${kind}`))
      .join(", ");
  if (found.length === 0) {
    const named = things.filter(({ kind }) => kind !== "row" && kind !== "grid");
    throw refusal(`nothing is called "${target.text}". There is: ${names(named) || "nothing"}`);
  }
  if (found.length > 1 && !target.all)
    throw refusal(
      `"${target.text}" could be ${names(found)}. Name one, or give its id: ${found.map(({ node }) => node.id).join(", ")}`,
    );
  return found;
}

export const findOne = (things: Thing[], target: Target) => findAll(things, target)[0] as Thing;

export const positionIn = (labels: string[], wanted: string[]) =>
  labels.findIndex((label) => wanted.some((each) => each && folded(each) === folded(label)));
