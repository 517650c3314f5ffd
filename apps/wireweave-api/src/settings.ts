import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { UserError } from "@core/diagnostics";
import envPaths from "env-paths";

export type Settings = ReturnType<typeof readSettings>;

/** The settings, or one error that names each faulty one. A flag wins over its variable. */
export function readSettings(env: NodeJS.ProcessEnv, flags: { port?: string; host?: string }) {
  const faults: string[] = [];
  const text = (name: string) => env[name]?.trim() || undefined;
  const whole = (name: string, given: string | undefined, usual: number, most: number) => {
    if (given !== undefined && !(/^\d+$/.test(given) && Number(given) <= most))
      faults.push(`${name} must be a whole number from 0 to ${most} (got "${given}").`);
    return Number(given ?? usual);
  };
  const publicUrl = text("WIREWEAVE_API_PUBLIC_URL")?.replace(/(?<!\/)\/+$/, "");
  if (publicUrl && !(/^https?:\/\/[^?#@]+$/i.test(publicUrl) && URL.canParse(publicUrl))) {
    faults.push("WIREWEAVE_API_PUBLIC_URL must be an address such as https://wireframes.example.com.");
  }
  const dataRoot =
    text("MCP_KIT_DATA_DIR")?.replace(/^~(?=$|[\\/])/, homedir) ?? envPaths("mcp-kit", { suffix: "" }).data;
  const settings = {
    port: whole(flags.port ? "--port" : "WIREWEAVE_API_PORT", flags.port ?? text("WIREWEAVE_API_PORT"), 3390, 65535),
    host: flags.host || text("WIREWEAVE_API_HOST") || "127.0.0.1",
    publicUrl,
    requestsPerMinute: whole("WIREWEAVE_API_RATE_LIMIT", text("WIREWEAVE_API_RATE_LIMIT"), 1200, 1_000_000_000),
    database: { url: text("MCP_KIT_DATABASE_URL"), file: join(resolve(dataRoot), "wireweave-api", "library.db") },
  };
  if (faults.length > 0) throw new UserError("INVALID_SETTING", faults.join("\n"));
  return settings;
}
