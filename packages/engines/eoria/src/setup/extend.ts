import { join, posix } from "node:path";
import { UserError } from "@core/diagnostics";
import { words } from "@core/search";
import { changeProject } from "../install/draft.ts";
import { withoutComments } from "../project/sources.ts";
import { isPlainName } from "../registry/schema.ts";
import { requireConfig, type Workspace } from "../workspace.ts";
import { literal } from "./templates.ts";

/** Writes a component whose recipe extends that of an installed one. */
export function extendComponent(
  workspace: Workspace,
  { base, name, overwrite = false }: { base: string; name: string; overwrite?: boolean },
) {
  const { components, alias } = requireConfig(workspace);
  if (!isPlainName(base) || !isPlainName(name) || /^\d/.test(name))
    throw new UserError(
      "BAD_NAME",
      "Use plain names, the new one starting with a letter, as in: extend button brand-button.",
    );
  const parts = words(name);
  const pascal = parts.map((part) => part.charAt(0).toUpperCase() + part.slice(1)).join("");
  const recipe = `${pascal.charAt(0).toLowerCase()}${pascal.slice(1)}Recipe`;
  const [from, target] = [posix.join(components, `${base}.tsx`), posix.join(components, `${parts.join("-")}.tsx`)];
  return changeProject(workspace, false, async (draft) => {
    const source = await draft.read(from);
    if (!source)
      throw new UserError(
        "NOT_INSTALLED",
        `There is no ${join(workspace.root, from)}. Run \`eoria add ${base}\` first.`,
      );
    const code = withoutComments(source.toString());
    const baseRecipe = /\bexport\s+const\s+(\w*Recipe)\b/.exec(code)?.[1];
    const factory = /\bexport\s+(?:const|function)\s+(create[A-Z]\w*)/.exec(code)?.[1];
    if (!baseRecipe)
      throw new UserError("NO_RECIPE", `${from} exports no const named …Recipe, so there is nothing to extend.`);
    if (from === target || recipe === baseRecipe)
      throw new UserError("BAD_NAME", "The new component needs a name of its own.");
    const existing = await draft.read(target);
    if (existing && !overwrite) throw new UserError("EXISTS", `${target} exists. Pass --overwrite to replace it.`);
    if (existing) draft.backUp(target, existing);
    draft.changes.set(
      target,
      `import { extendSlotRecipe } from '@eoria/core'
import { ${[baseRecipe, factory].filter(Boolean).join(", ")} } from ${literal(`${alias}/${base}`)}

export const ${recipe} = extendSlotRecipe(${baseRecipe}, (theme) => ({
  slots: { root: {} },
  variants: {},
  defaultVariants: {},
}))
${factory ? `\nexport const ${pascal} = ${factory}(${recipe})\n` : ""}`,
    );
    return { written: target, backups: draft.backups };
  });
}
