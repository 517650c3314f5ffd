import { defineTool } from "@core/mcp-kit";
import * as z from "zod";

export const recipe = defineTool({
  name: "fuaran_recipe",
  description:
    "Find a UI pattern and get a valid treeJson to start from, with what to vary and avoid. If nothing fits, match is null and allRecipes lists them.",
  toolset: "learn",
  effect: "read",
  input: z.object({ query: z.string().describe("Plain words, or a recipe's id or tag") }),
  async run(args) {
    const { runRecipe, listRecipes } = await import("@core/fuaran/recipes");
    const result = runRecipe(args);
    return result.match ? result : { ...result, allRecipes: listRecipes() };
  },
  lean: (result) => ({
    ...result,
    match: result.match && { ...result.match, emissionFsharp: undefined, prompts: undefined },
  }),
  document: ({ match }) => match?.treeJson,
});
