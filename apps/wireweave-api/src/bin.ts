#!/usr/bin/env node
import { parentPort } from "node:worker_threads";
import { errorCode, errorMessage } from "@core/diagnostics";
import { runCommand } from "./commands.ts";
import { drawOnRequest } from "./draw.ts";

try {
  // The server starts this same file as its drawing thread.
  if (parentPort) drawOnRequest(parentPort);
  else await runCommand(process.argv.slice(2), process.env);
} catch (error) {
  console.error(`wireweave-api: ${errorMessage(error)}`);
  process.exitCode = /^(USAGE|INVALID_SETTING|ERR_PARSE_ARGS)/.test(errorCode(error) ?? "") ? 2 : 1;
}
