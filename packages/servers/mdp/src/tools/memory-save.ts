import { UserError } from "@core/diagnostics";
import { anyObject, type Context, defineTool } from "@core/mcp-kit";
import type { Memory, Note } from "@core/mdp";
import * as z from "zod";
import { projectFolder, useHoldings, useMemory } from "../project.ts";
import { capsuleInReply, expectedVersion, ok, projectPaths, watching, wordList, writeNotes } from "../replies.ts";

export const memorySave = defineTool({
  name: "memory_save",
  description:
    "Save what the team should remember: a title and a text. Always give keywords. Names any near duplicate. For a full record, pass capsule instead.",
  toolset: "memory",
  effect: "destructive",
  input: z.object({
    title: z.string().trim().min(1).max(300).optional().describe("The finding, in a line"),
    text: z.string().trim().min(1).optional().describe("What was decided or learnt, and why"),
    keywords: wordList.optional().describe("5 to 10 words that someone would search by and the text lacks"),
    paths: projectPaths.optional().describe("Files it is about"),
    supersedes: z.array(z.string()).optional().describe("Ids that it corrects"),
    capsule: anyObject()
      .optional()
      .describe(
        "{id: capsule://<project>/<TEAM>/<feature|issue|pr|investigation|custom>/<slug>, context?, decisions?: [{question, answer}], metadata?, ttl?: seconds}",
      ),
    overwrite: z.boolean().optional().describe("Replace a capsule that exists"),
    expected_version: expectedVersion,
  }),
  async run({ capsule, overwrite, expected_version, ...note }, context) {
    const { statedTitle } = await import("@core/mdp");
    const memory = await useMemory(context);
    const saved = capsule
      ? await memory.save(withNote(capsule, note), { overwrite, expectedVersion: expected_version })
      : await saveNote(memory, note, context);
    // The capsule is stored, so a failure from here on must not read as a failed save.
    const similar = statedTitle(saved.capsule)
      ? await useHoldings(context)
          .then(({ records }) => memory.duplicatesOf(saved.capsule, records, watching(context)))
          .catch(() => undefined)
      : [];
    const { warnings = [] } = writeNotes(saved);
    if ("supersededBy" in saved && saved.supersededBy)
      warnings.push(
        `This note is superseded by ${saved.supersededBy}. To go back to it, save it again with that in supersedes.`,
      );
    if (!similar) warnings.push("Saved, but the search for near duplicates failed.");
    else if (similar.length > 0)
      warnings.push(`Saved, but it is much like ${similar[0]?.id}. Delete one, or update this one with supersedes.`);
    return ok({
      capsule: capsuleInReply(saved.capsule, context),
      replaced: saved.replaced,
      store: memory.backend.location,
      ...(similar?.length && { near_duplicates: similar }),
      ...(warnings.length > 0 && { warnings }),
    });
  },
});

function withNote(capsule: Record<string, unknown>, { supersedes, ...fields }: Partial<Note>) {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const { context = {} } = capsule;
  const canAdd = given.length > 0 && typeof context === "object" && !Array.isArray(context);
  return {
    ...capsule,
    ...(supersedes && { supersedes }),
    ...(canAdd && { context: { ...context, ...Object.fromEntries(given) } }),
  };
}

async function saveNote(memory: Memory, { title, text, ...rest }: Partial<Note>, context: Context) {
  if (!title || !text) throw new UserError("VALIDATION_ERROR", "Give a title and a text, or a capsule.");
  const engine = await import("@core/mdp");
  const project = await projectFolder(context);
  const { root, targets } = await engine.locateTargets(project, rest.paths ?? [], { mayLeave: !context.boundary });
  const paths = targets.map(({ given, path }) =>
    path.startsWith("../") ? engine.shortPath(project, given) : path || ".",
  );
  const { author, ...state } = await engine.provenance(root, paths);
  // Over HTTP, git's user is the server's and not the caller.
  const origin = { author: context.transport === "http" ? undefined : author, ...state };
  return engine.saveNote(memory, { title, text, ...rest, paths: rest.paths && paths }, origin);
}
