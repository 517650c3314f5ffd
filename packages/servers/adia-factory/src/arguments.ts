import * as z from "zod";

/** An object whose arguments may also come under the given other names. */
export function withAliases<Shape extends z.ZodRawShape>(
  aliases: Partial<Record<keyof Shape, string[]>>,
  shape: Shape,
) {
  return z.preprocess((value) => {
    const args = { ...Object(value) };
    for (const [name, others] of Object.entries(aliases))
      args[name] ??= others?.map((other: string) => args[other]).find(Boolean);
    return args;
  }, z.object(shape));
}

export const PATH_ALIASES = { path: ["dir", "root"] };
export const OUT_ALIASES = { outDir: ["out", "dir"] };

export const scaffoldFields = {
  name: z.string(),
  outDir: z.string().default("."),
  force: z.boolean().default(false).describe("Overwrite existing files."),
};
