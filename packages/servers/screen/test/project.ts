import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { start, tempDir } from "@core/tooling/testing";
import { onTestFinished } from "vitest";
import { PASSWORD } from "./invoices-app.ts";

/** The time budget must not decide a verdict on a busy machine. */
export const PATIENT = { SCREEN_BUDGET_MS: "110000" };

/** A server in a project of its own, with this screen.config.json. */
export async function inProject(config, { env, ...options } = {}) {
  const cwd = tempDir();
  const configure = (value) =>
    writeFileSync(join(cwd, "screen.config.json"), typeof value === "string" ? value : JSON.stringify(value));
  configure(config);
  // The budget only catches a hang here, as other tests share the machine.
  const mcp = await start({
    cwd,
    env: { SCREEN_SECRET_PASSWORD: PASSWORD, ...PATIENT, ...env },
    ...options,
  });
  onTestFinished(() => mcp.close());
  return { mcp, cwd, configure };
}
