import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { UserError } from "@core/diagnostics";
import {
  checkTeam,
  createKey,
  exportLibrary,
  importLibrary,
  listKeys,
  openLibraryDatabase,
  revokeKey,
} from "@core/wireweave-library";
import pkg from "../package.json";
import { serve } from "./serve.ts";
import { readSettings } from "./settings.ts";

const HELP = `${pkg.description}

Usage
  wireweave-api [--port N] [--host ADDRESS]        Serve.
  wireweave-api keys create --team NAME [--label TEXT]
                                                   Print a new key. A team exists once it has one.
  wireweave-api keys list                          List the ids of the keys.
  wireweave-api keys revoke ID                     Revoke a key, by its id or itself.
  wireweave-api export FOLDER --team NAME          Write a team's library as .wf files.
  wireweave-api import FOLDER --team NAME          Add an export, or any .wf files, to a team's library.

Settings
  WIREWEAVE_API_PORT        Default: 3390. 0 takes a free port.
  WIREWEAVE_API_HOST        Default: 127.0.0.1.
  WIREWEAVE_API_PUBLIC_URL  The start of share links. Default: the address that the caller used.
  WIREWEAVE_API_RATE_LIMIT  Requests a minute, for each key and for each address without one. Default: 1200. 0 is no limit.
  MCP_KIT_DATABASE_URL      A PostgreSQL URL. Default: an embedded database.
  MCP_KIT_DATA_DIR          The folder of the embedded database. Default: the user's data folder.`;
const text = { type: "string" };
const OPTIONS = {
  port: text,
  host: text,
  team: text,
  label: text,
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};
const usage = (message) => new UserError("USAGE", `${message} See wireweave-api --help.`);
function choose(words, flags, settings) {
  const team = () => {
    if (!flags.team) throw usage("Name the team: --team design.");
    return checkTeam(flags.team);
  };
  const [command = "serve", subject, target] = words;
  const is = (name, length) => words.length === length && `${command} ${subject} `.startsWith(`${name} `);
  if (words.length === 0 || is("serve", 1)) return (database) => serve(database, settings);
  if (is("keys create", 2)) {
    const name = team();
    return async (database) => {
      const { id, key } = await createKey(database, name, flags.label);
      console.error(`Key ${id} of the team ${name}. Set it as WIREWEAVE_API_KEY; it is not shown again.`);
      console.log(key);
    };
  }
  if (is("keys list", 2)) {
    return async (database) => {
      for (const key of await listKeys(database))
        console.log(
          [key.id, key.team, key.created_at, key.revoked_at ? "revoked" : "active", key.label ?? ""].join("\t"),
        );
    };
  }
  if (is("keys revoke", 3)) return (database) => revokeKey(database, target ?? "").then(() => console.log("Revoked."));
  if (is("export", 2) || is("import", 2)) {
    const [name, transfer] = [team(), command === "export" ? exportLibrary : importLibrary];
    return async (database) =>
      console.log(JSON.stringify(await transfer({ database, team: name }, resolve(subject ?? ""))));
  }
  throw usage(`Unknown command, or the wrong number of words after "${command}".`);
}
export async function runCommand(args, env) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help || values.version) return console.log(values.help ? HELP : pkg.version);
  const settings = readSettings(env, values);
  const work = choose(positionals, values, settings);
  const database = await openLibraryDatabase(settings.database);
  try {
    await work(database);
  } finally {
    await database.close();
  }
}
