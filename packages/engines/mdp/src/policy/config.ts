import { existsSync } from "node:fs";
import { join } from "node:path";
import { errorMessage, UserError } from "@core/diagnostics";
import { isInside, readText } from "@core/files";
import { isObject } from "@core/json";
import { textsOf } from "../json.ts";

export async function parseYaml(text: string): Promise<unknown> {
  return (await import("./yaml.ts")).parseYaml(text);
}

/** The parts of `.mlang/config.yaml` that concern a reader. Its paths start at the project. */
export async function readConfig(mlangFolder: string | undefined, boundary?: string) {
  const path = mlangFolder && join(mlangFolder, "config.yaml");
  if (path && existsSync(path) && !isInside(path, boundary))
    throw new UserError("OUTSIDE_PROJECT", `Cannot read ${path}: it is a link that leaves the project.`);
  const text = path && existsSync(path) && (await readText(path));
  // It may demand signatures, so policies are not served while it cannot be read.
  const config = await (text ? parseYaml(text) : Promise.resolve({})).catch((error) => {
    throw new UserError("PARSE_FAILED", `Cannot read ${path}: ${errorMessage(error).split("\n")[0]}`);
  });
  const at = (...keys: string[]) =>
    keys.reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), config);
  const roles = at("roles");
  return {
    channel: textsOf(at("resolver", "channel"))[0]?.toLowerCase(),
    packsPath: textsOf(at("resolver", "registry", "path"))[0],
    keysPath: textsOf(at("signing", "keys_dir"))[0],
    requireSignatures: /^(true|yes|on)$/i.test(String(at("signing", "require_signatures"))),
    stateDsn: textsOf(at("state", "dsn"))[0],
    roles: new Map(
      Object.keys(isObject(roles) ? roles : {}).map((role) => [role, textsOf(at("roles", role, "policies"))]),
    ),
  };
}
