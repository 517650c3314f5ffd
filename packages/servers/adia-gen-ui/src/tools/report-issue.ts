import { rm } from "node:fs/promises";
import { join } from "node:path";
import { defineTool, jsonText } from "@core/mcp-kit";
import * as z from "zod";
import { needsOneOf } from "../arguments.ts";
import { store } from "../store.ts";

export const reportIssue = defineTool({
  name: "report_issue",
  description: "Keep a local record of a bad result. Nothing is sent anywhere.",
  toolset: "compose",
  effect: "write",
  input: z.object({
    reason: z.string().optional(),
    title: z.string().optional(),
    body: z.string().optional(),
    state_id: z.string().optional(),
    reporter: z.enum(["llm", "user", "auto"]).default("llm"),
    type: z.string().optional(),
    severity: z.string().optional(),
    tags: z.array(z.string()).optional(),
    trace: jsonText().optional(),
  }),
  async run(issue, context) {
    if (!issue.reason && !issue.title) throw needsOneOf("reason", "title");
    const records = await context.use(store);
    // The state may be trimmed before the issue is, so the issue holds a copy.
    const state = issue.state_id && (await records.get("state", issue.state_id)).summary;
    const body = { ...issue, state };
    const { id, createdAt, dropped } = await records.add("issue", { summary: {}, body });
    const fileOf = (name: string) => join(context.dataDir, "issues", `${name}.json`);
    const { writeAtomic } = await import("@core/files");
    await writeAtomic(
      fileOf(id),
      `${JSON.stringify({ format: 1, issue_id: id, created_at: createdAt, ...body }, null, 2)}\n`,
    );
    for (const old of dropped) await rm(fileOf(old), { force: true });
    return { issue_id: id, path: fileOf(id), ack: "logged" };
  },
});
