import type { Inspection } from "@core/a2ui";
import { asList, isObject, type Json } from "@core/a2ui/dialects";
import { UserError } from "@core/diagnostics";
import { Draft } from "./draft.ts";
import { withValue } from "./pointer.ts";

/** A message of either dialect as its type and its fields. */
export function partsOf(message: unknown): [string, Json] {
  if (!isObject(message)) return ["", {}];
  const type = message.type ?? message.messageType;
  if (typeof type === "string") return [type, message];
  const key = Object.keys(message).find((each) => each !== "version") ?? "";
  return [key, isObject(message[key]) ? message[key] : {}];
}

/** What a document leaves of one surface: the one named, or else its last that has components. */
export function draftOf({ surfaces, messages, verdict }: Inspection, surfaceId?: string): Draft {
  const drawn = surfaces.filter(({ nodes, id }) => nodes.size > 0 && (surfaceId ?? id) === id);
  const surface = drawn.findLast(({ deleted }) => !deleted) ?? drawn.at(-1);
  if (!surface) {
    const cause =
      verdict.errors[0]?.message ?? (surfaceId ? `It has no surface "${surfaceId}".` : "It has no components.");
    throw new UserError("INVALID_DOCUMENT", `The document has nothing to work on. ${cause}`, {
      errors: verdict.errors.slice(0, 20),
    });
  }
  const draft = new Draft(verdict.dialect === "adia" ? "adia" : "v0.9", surface.id);
  draft.root = surface.root;
  for (const [id, { component }] of surface.nodes) draft.components.set(id, structuredClone(component));
  for (const message of structuredClone(messages)) {
    const [type, body] = partsOf(message);
    if ((body.surfaceId ?? (type === "meta" ? undefined : surface.id)) !== surface.id) draft.others.push(message);
    else if (type === "createSurface")
      Object.assign(draft, { creation: message, model: isObject(body.dataModel) ? body.dataModel : {}, actions: [] });
    else if (type === "updateDataModel") draft.model = withValue(draft.model, String(body.path ?? "/"), body.value);
    else if (type === "wireComponents") {
      const { actions, ...rest } = body;
      draft.actions = draft.actions.concat(asList(actions).filter(isObject));
      if (Object.keys(rest).length > 2) draft.others.push(rest);
    } else if (type.endsWith("Styles")) draft.others.push(message);
  }
  return draft;
}
