import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UserError } from "@core/diagnostics";
import type { Context } from "../definition/context.ts";
import { camera } from "../preview/preview.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** Prints one line for each thing that the server depends on, with the way to mend one that fails. */
export async function doctorCommand(runtime: Runtime, context: Context): Promise<number> {
  const { server, toolbox } = runtime;
  const checks: Record<string, () => Promise<string>> = {
    Node: async () => process.version,
    "Data folder": async () => {
      const root = dirname(context.dataDir);
      try {
        await mkdir(root, { recursive: true });
        await rm(await mkdtemp(join(root, "doctor-")), { recursive: true });
        return root;
      } catch (error) {
        throw new UserError("DATA_DIR", `${runtime.explain(error).message} MCP_KIT_DATA_DIR sets the folder.`);
      }
    },
  };
  if (toolbox.offered().some((tool) => tool.view)) {
    checks.Browser = async () => {
      await (await context.use(camera)).take({ html: "<p>Test</p>", viewport: { width: 80, height: 40 } });
      return "draws pictures";
    };
  }
  checks[server.key] = async () =>
    [`${toolbox.list().length} tools`, await server.check?.(context)].filter(Boolean).join("; ");

  let exitCode = 0;
  for (const [name, check] of Object.entries(checks)) {
    try {
      console.log(runtime.secrets.fromText(`ok    ${name}: ${await check()}`));
    } catch (error) {
      console.log(`FAIL  ${name}: ${runtime.explain(error).message}`);
      exitCode = 1;
    }
  }
  return exitCode;
}
