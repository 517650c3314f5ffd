import * as z from "zod";

export const engine = () => import("@core/wireweave");

export function sourceText(name = "source") {
  const missing = `${name} is required`;
  return z.string({ error: (issue) => (issue.input === undefined ? missing : undefined) }).min(1, missing);
}

export const succeeded = (output: object) => !("success" in output) || output.success !== false;
