import { errorCode, UserError } from "@core/diagnostics";
import { type Note, noteIds } from "../capsule/note.ts";
import { redactSecrets } from "../capsule/secrets.ts";
import { textsOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import type { Memory } from "./memory.ts";

export interface Origin {
  author?: string;
  commit?: string;
  uncommitted?: string[];
}

const defined = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Saves a note under an id made from its words. Saving it again confirms it, and never replaces a different note. */
export async function saveNote(memory: Memory, { supersedes = [], ...context }: Note, origin: Origin) {
  const words = redactSecrets({ title: context.title, text: context.text }, "note").value;
  const isThisNote = ({ context }: StateCapsule) => context?.title === words.title && context.text === words.text;
  const ids = noteIds(words);
  const twin = (await memory.backend.readMany(ids)).find(isThisNote);
  const corrections = twin && (await memory.supersededBy(twin.id));
  // Going back to a decision that was corrected is a new decision, so that the history keeps its order.
  const isReturn = corrections && supersedes.some((old) => !textsOf(twin.supersedes).includes(old));
  const id = isReturn ? noteIds(words, supersedes)[0] : (twin?.id ?? ids[0]);
  const fields = defined({ context, ...(supersedes.length > 0 && { supersedes }) });
  const supersededBy = isReturn ? undefined : corrections;
  try {
    return { ...(await memory.save({ id, ...fields, metadata: defined(origin) })), supersededBy };
  } catch (error) {
    if (errorCode(error) !== "CONFLICT") throw error;
  }
  if (!isThisNote(await memory.get(id)))
    throw new UserError(
      "CONFLICT",
      `This note was saved before as ${id}, and has been edited since. Read it with memory_get.`,
    );
  // Its first author stands, and it now speaks of the files as they are.
  const { commit, uncommitted = null } = origin;
  const patch = { ...fields, ...(commit && { metadata: { commit, uncommitted } }) };
  return { ...(await memory.update(id, patch)), replaced: true, supersededBy };
}
