import { defineTool } from "@core/mcp-kit";
import * as z from "zod";
import { PATH_ALIASES, withAliases } from "../arguments.ts";

export const orientApp = defineTool({
  name: "orient_app",
  description:
    "Call first in a project. Finds its rendering mode, framework, shape and shell, with evidence, and asks where unsure.",
  toolset: "inspect",
  effect: "read",
  input: withAliases(PATH_ALIASES, {
    path: z.string().default("."),
    task: z.string().optional().describe("Noted in the record."),
  }),
  run: async ({ path, task }, context) =>
    (await import("@core/adia-app/orient")).orientApp(context.resolvePath(path), task, context),
});
