import { type Database, openDatabase } from "@core/sql";
import type { Shelf } from "./fields.ts";
import { gallery } from "./gallery.ts";
import { createProject, listProjects, updateProject } from "./projects.ts";
import type { InputOf, Operation } from "./routes.ts";
import { SCHEMA } from "./schema.ts";
import { createShare, listShares, revokeShare, type Sharing } from "./shares.ts";
import { diffVersions, getVersions, restoreVersion } from "./versions.ts";
import { deleteWireframe, getWireframe, listWireframes, saveWireframe, updateWireframe } from "./wireframes.ts";

export function openLibraryDatabase(place: { url?: string; file: string }): Promise<Database> {
  return openDatabase({ ...place, schema: SCHEMA });
}

/** What each route does, for one team. */
export function libraryOf(shelf: Shelf, sharing: Sharing) {
  const on =
    <Input, Output>(operation: (shelf: Shelf, input: Input) => Output) =>
    (input: Input) =>
      operation(shelf, input);
  return {
    listProjects: on(listProjects),
    createProject: on(createProject),
    updateProject: on(updateProject),
    listWireframes: on(listWireframes),
    getWireframe: on(getWireframe),
    saveWireframe: on(saveWireframe),
    updateWireframe: on(updateWireframe),
    async deleteWireframe(input) {
      const deleted = await deleteWireframe(shelf, input);
      await sharing.withdraw?.(deleted.id);
      return deleted;
    },
    getVersions: on(getVersions),
    restoreVersion: on(restoreVersion),
    diffVersions: on(diffVersions),
    createShare: (input) => createShare(shelf, sharing, input),
    listShares: (input) => listShares(shelf, sharing, input),
    revokeShare: (input) => revokeShare(shelf, sharing, input),
    gallery: (input) => gallery(shelf.database, input),
  } satisfies { [Name in Operation]: (input: InputOf<Name>) => Promise<object> };
}

export type Library = ReturnType<typeof libraryOf>;

/** For callers that choose the operation at run time. `input` has passed that route's schema. */
export function perform(library: Library, operation: Operation, input: unknown): Promise<Record<string, unknown>> {
  return (library[operation] as (input: unknown) => Promise<Record<string, unknown>>)(input);
}
