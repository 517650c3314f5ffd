import { errorMessage, UserError } from "@core/diagnostics";
import { readText } from "@core/files";
import * as z from "zod";

export const MANIFEST_FILE = "library.json";
export const FORMAT = 1;

// Ids and stems become parts of paths, so neither may hold a separator.
const id = z.string().regex(/^[\w-]{1,64}$/);
const time = z.iso.datetime();
const described = { id, name: z.string(), description: z.string().nullable(), createdAt: time, updatedAt: time };

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  projects: z.array(
    z.object({ ...described, color: z.string().nullable(), isArchived: z.boolean(), isDefault: z.boolean() }),
  ),
  wireframes: z.array(
    z.object({
      ...described,
      /** The current code is `<stem>.wf`, and version N is `history/<stem>/N.wf`. */
      stem: z.string().regex(/^[\p{L}\p{N}_-]+$/u),
      projectId: id,
      tags: z.array(z.string()),
      isPublic: z.boolean(),
      versions: z.array(z.object({ createdAt: time, restoredFrom: z.int32().nullable() })).min(1),
    }),
  ),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** A folder of plain files needs no manifest. */
export async function readManifest(path: string): Promise<Manifest> {
  const text = await readText(path);
  if (text === undefined) return { format: FORMAT, projects: [], wireframes: [] };
  const damaged = (cause: string) =>
    new UserError("BAD_EXPORT", `${path} is damaged, so nothing was imported. ${cause}`);
  let data: { format?: number } | null;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw damaged(errorMessage(error));
  }
  if (Number(data?.format) > FORMAT) {
    throw new UserError(
      "NEWER_FORMAT",
      `${path} has format ${data?.format}, and this release reads up to ${FORMAT}. Nothing was imported; upgrade to read it.`,
    );
  }
  const checked = manifestSchema.safeParse(data);
  if (!checked.success) throw damaged(z.prettifyError(checked.error));
  return checked.data;
}
