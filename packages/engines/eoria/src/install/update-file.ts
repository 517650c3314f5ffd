import { isUtf8 } from "node:buffer";
import { type Conflict, differences, MOST_LINES, sameText, savedLike } from "@core/merge";
import type { Workspace } from "../workspace.ts";
import { hashOf, matches } from "./content.ts";
import type { Draft } from "./draft.ts";
import type { Placed } from "./placement.ts";
import { shownConflict } from "./shown-conflicts.ts";

export interface Outcome {
  action:
    | "unchanged"
    | "updated"
    | "merged"
    | "added"
    | "adopted"
    | "deleted"
    | "kept"
    | "missing"
    | "conflict"
    | "no-base";
  reason?: string;
  conflicts?: ReturnType<typeof reported>;
}

const reported = (conflicts: Conflict[]) => conflicts.map(({ theirs, ...rest }) => ({ ...rest, registry: theirs }));

const HOW_TO_SETTLE = "Bring in the registry's side by hand and update again with resolved, or add it with overwrite.";

/** Plans the update of one file. With `resolved`, the user has settled the clashes that were last shown. */
export async function updateFile(
  workspace: Workspace,
  draft: Draft,
  item: string,
  { path, content }: Placed,
  resolved: boolean,
): Promise<Outcome> {
  const { formats } = draft;
  const recorded = draft.config.installed.get(item)?.get(path);
  const bytes = await draft.read(path);
  if (!bytes) {
    if (recorded) return { action: "missing", reason: "The file was deleted here. Add the item to get it back." };
    draft.changes.set(path, content);
    draft.record(item, path, content);
    return { action: "added" };
  }
  const local = bytes.toString();
  const note = shownConflict(workspace, path, recorded);
  const write = (text: string, { isEdited = true } = {}) => {
    if (sameText(text, local)) return;
    if (isEdited) draft.backUp(path, bytes);
    draft.changes.set(path, savedLike(local, text));
  };
  const settle = (outcome: Outcome) => {
    draft.record(item, path, content);
    if (!matches(content, recorded)) draft.afterwards.push(note.clear);
    return outcome;
  };
  if (matches(content, recorded) || (await formats.isSame(path, local, content)))
    return settle({ action: recorded ? "unchanged" : "adopted" });

  let base = matches(local, recorded) ? local : await draft.base(recorded);
  const shown = await note.read();
  if (base !== undefined && !(resolved && shown) && (await formats.isSame(path, local, base))) {
    const [restyle] = await formats.stylesOf(path, local, base, content);
    write(await restyle(content), { isEdited: false });
    return settle({ action: "updated" });
  }

  const mergeOf = (yours: string, from: string, to: string) =>
    isUtf8(bytes) ? formats.merge(path, yours, from, to) : undefined;
  let yours = local;
  if (resolved && shown) {
    // An editor that had the file open may have saved over the clean changes.
    if (shown.before !== undefined && base !== undefined)
      yours = (await mergeOf(local, shown.before, base))?.text ?? local;
    base = shown.registry;
  }
  const merge = base === undefined ? undefined : await mergeOf(yours, base, content);
  const isSettled = resolved && (!shown || shown.registry === content);
  if (merge && (merge.conflicts.length === 0 || isSettled)) {
    write(merge.text);
    const action = resolved && sameText(merge.text, local) ? "kept" : "merged";
    const conflicts = reported(merge.conflicts);
    return settle({ action, ...(conflicts.length > 0 && { reason: "Your lines stay where these clash.", conflicts }) });
  }
  if (isSettled) return settle({ action: "kept" });

  if (!merge || base === undefined) {
    draft.afterwards.push(() => note.write({ registry: content }));
    if (base !== undefined) {
      const why = isUtf8(bytes) ? `It has over ${MOST_LINES} lines` : "It is not UTF-8";
      return { action: "conflict", reason: `${why}, so the file is as you left it. ${HOW_TO_SETTLE}` };
    }
    const [restyle] = await formats.stylesOf(path, local, content);
    return {
      action: "no-base",
      reason: `The version that this file started from is not in .eoria/base, so your edits cannot be told from the registry's. ${HOW_TO_SETTLE}`,
      conflicts: reported(differences(local, await restyle(content))),
    };
  }

  const hasMoved =
    !sameText(merge.text, local) || !(await formats.isSame(path, merge.base, (await draft.base(recorded)) ?? ""));
  if (hasMoved) {
    write(merge.text);
    draft.record(item, path, merge.base);
    draft.afterwards.push(note.clear);
  }
  const next = shownConflict(workspace, path, hasMoved ? hashOf(merge.base) : recorded);
  const before = hasMoved ? base : shown?.before;
  draft.afterwards.push(() => next.write({ registry: content, before }));
  const state = sameText(merge.text, local)
    ? "the file is as you left it"
    : "yours stay there, and the registry's other changes are in";
  return {
    action: "conflict",
    reason: `You and the registry changed the same lines, so ${state}. ${HOW_TO_SETTLE}`,
    conflicts: reported(merge.conflicts),
  };
}

/** A file that the item no longer has. */
export async function retireFile(draft: Draft, item: string, path: string, recorded: string): Promise<Outcome> {
  const local = (await draft.read(path))?.toString();
  draft.config.installed.get(item)?.delete(path);
  if (local !== undefined && ((await draft.isEdited(path, local, recorded)) || draft.sharedWith(path, () => false))) {
    return { action: "kept", reason: "The item no longer has this file. It stays, as it is edited or shared." };
  }
  draft.changes.set(path, null);
  return { action: "deleted" };
}
