import { defineTool, page } from "@core/mcp-kit";
import * as z from "zod";
import { PATH_ALIASES, withAliases } from "../arguments.ts";

export const auditStructure = defineTool({
  name: "audit_structure",
  description: "Check a file or folder against Adia's conventions and schemas. Each finding has a line and a fix.",
  toolset: "inspect",
  effect: "read",
  input: withAliases(PATH_ALIASES, {
    path: z.string().default("."),
    rules: z.array(z.string()).optional().describe("Only these, such as RAW-COLOR."),
    offset: z.int().min(0).optional(),
  }),
  async run({ path, rules, offset }, { resolvePath, signal, budget, boundary }) {
    const audit = await (await import("@core/adia-app/audit")).auditStructure(resolvePath(path), {
      rules,
      signal,
      boundary,
    });
    const { items, nextOffset } = page(audit.findings, { offset }, budget);
    return { ...audit, findings: items, nextOffset };
  },
  passed: ({ ok }) => ok,
});
