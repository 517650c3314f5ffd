#!/usr/bin/env node
import { errorCode, errorMessage } from "@core/diagnostics";
import { runCommand } from "./commands.ts";

try {
  await runCommand(process.argv.slice(2), process.env);
} catch (error) {
  console.error(`wireweave-api: ${errorMessage(error)}`);
  process.exitCode = /^(USAGE|INVALID_SETTING|ERR_PARSE_ARGS)/.test(errorCode(error) ?? "") ? 2 : 1;
}
