import { randomUUID } from "node:crypto";
import { UserError } from "@core/diagnostics";
import { validate } from "@core/wireweave";
import { echoed, editedCode } from "./edits.ts";
import { checkCode, checkDescription, checkName, checkTags, now, paging, rangeOf, type Shelf } from "./fields.ts";
import { listName, listsOf, readLists, relist, tagLists } from "./listings.ts";
import { defaultProjectOf, findProject } from "./projects.ts";
import { findWireframe, fromRow, store, type WireframeRow } from "./records.ts";
import type { InputOf } from "./routes.ts";

/** Code with faults is still saved; the verdict comes back beside it. */
export function judge(code: string) {
  const { valid, diagnostics } = validate(checkCode(code));
  return { valid, diagnostics };
}

export async function listWireframes(
  { database, team }: Shelf,
  { projectId, tags, ...given }: InputOf<"listWireframes">,
) {
  const range = rangeOf(given, 20, 100);
  const lists = tagLists(team, checkTags(tags));
  if (projectId) lists.push(listName(team, "project", (await findProject(database, team, projectId)).id));
  const { rows, total } = await readLists<WireframeRow>(
    database,
    lists.length > 0 ? lists : [listName(team)],
    range,
    "w.*",
  );
  return { wireframes: rows.map(fromRow), ...paging(range, rows.length, total) };
}

export async function getWireframe({ database, team }: Shelf, { id }: InputOf<"getWireframe">) {
  return { wireframe: await findWireframe(database, team, id) };
}

export async function saveWireframe({ database, team }: Shelf, { code, ...input }: InputOf<"saveWireframe">) {
  const fields = {
    name: checkName(input.name),
    description: checkDescription(input.description),
    tags: checkTags(input.tags),
    isPublic: input.isPublic ?? false,
  };
  const verdict = judge(code);
  const projectId = input.projectId
    ? (await findProject(database, team, input.projectId)).id
    : await defaultProjectOf({ database, team });
  const id = randomUUID();
  return database.transaction(
    async (queries) => {
      const createdAt = now();
      const wireframe = { id, ...fields, projectId, version: 1, createdAt, updatedAt: createdAt, code };
      await store(queries, team, undefined, wireframe, [{ code, parses: verdict.valid, createdAt }]);
      return echoed({ wireframe, ...verdict }, input.echo);
    },
    [id],
  );
}

export async function updateWireframe({ database, team }: Shelf, input: InputOf<"updateWireframe">) {
  const judged = input.code === undefined ? undefined : judge(input.code);
  return database.transaction(
    async (queries) => {
      const old = await findWireframe(queries, team, input.id);
      if (input.expectedVersion !== undefined && input.expectedVersion !== old.version) {
        const message = `The wireframe is at version ${old.version}, not ${input.expectedVersion}, so nothing was changed. Get it again and redo the edit.`;
        throw new UserError("VERSION_CONFLICT", message, { currentVersion: old.version });
      }
      const code = editedCode(old.code, input);
      const verdict = judged ?? (input.edits?.length ? judge(code) : undefined);
      const updatedAt = now();
      const added = code === old.code ? [] : [{ code, parses: verdict?.valid === true, createdAt: updatedAt }];
      const wireframe = {
        ...old,
        name: checkName(input.name ?? old.name),
        description: checkDescription(input.description ?? old.description),
        tags: checkTags(input.tags ?? old.tags),
        isPublic: input.isPublic ?? old.isPublic,
        version: old.version + added.length,
        updatedAt,
        code,
      };
      await store(queries, team, old, wireframe, added);
      return echoed({ wireframe, ...verdict }, input.echo);
    },
    [input.id],
  );
}

export function deleteWireframe({ database, team }: Shelf, { id }: InputOf<"deleteWireframe">) {
  return database.transaction(
    async (queries) => {
      await relist(queries, id, listsOf(team, await findWireframe(queries, team, id)), []);
      await queries.run("DELETE FROM wireweave_wireframes WHERE id = ?", [id]);
      return { success: true, id };
    },
    [id],
  );
}
