import { isOrdinaryWord } from "@core/diagnostics";
import * as z from "zod";
import { defineSetting } from "../definition/setting.ts";

export function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^-?\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error));
}

export const onOrOff = () => z.stringbool({ error: "must be 1 or 0, true or false" }).default(false);
export const optionalText = () => z.string().optional();
export const commaList = () =>
  z
    .string()
    .default("")
    .transform((text) => text.split(",").flatMap((item) => item.trim() || []));

/** A password that is a word, such as "postgres", is secret only within its URL. */
function passwordOf(url: string): string[] {
  if (!URL.canParse(url)) return [url];
  const { username, password, host, searchParams } = new URL(url);
  const spellings = [
    password,
    new URLSearchParams(`p=${password.replaceAll("+", "%2B")}`).get("p"),
    searchParams.get("password"),
  ].flatMap((spelling) => spelling || []);
  const inUrl = password ? `${username}:${password}@${host}` : url;
  return spellings.length > 0 ? [inUrl, ...spellings.filter((spelling) => !isOrdinaryWord(spelling))] : [];
}

const SMALLEST_BUDGET = 2000;

/** The settings that every server has. */
export const kitSettings = {
  readOnly: defineSetting({
    env: "MCP_KIT_READ_ONLY",
    flag: "read-only",
    isSwitch: true,
    description: "Offer only the tools that change nothing.",
    schema: onOrOff(),
  }),
  toolsets: defineSetting({
    env: "MCP_KIT_TOOLSETS",
    flag: "toolsets",
    description: "Offer only these toolsets, separated by commas.",
    schema: commaList(),
  }),
  lean: defineSetting({
    env: "MCP_KIT_LEAN",
    flag: "lean",
    isSwitch: true,
    description: "Leave out of results what an agent does not need, such as checks that passed. `init` sets it.",
    schema: onOrOff(),
  }),
  projectDir: defineSetting({
    env: "MCP_KIT_PROJECT_DIR",
    flag: "project-dir",
    description: "The project folder. Relative paths start there, and HTTP callers cannot leave it.",
    schema: optionalText(),
  }),
  dataDir: defineSetting({
    env: "MCP_KIT_DATA_DIR",
    description: "Folder for databases, caches and long results. Default: the user's data folder.",
    schema: optionalText(),
  }),
  databaseUrl: defineSetting({
    env: "MCP_KIT_DATABASE_URL",
    description: "A PostgreSQL URL, for teams. Default: an embedded database.",
    schema: optionalText(),
    secret: passwordOf,
  }),
  maxResultChars: defineSetting({
    env: "MCP_KIT_MAX_RESULT_CHARS",
    description: "Characters in one result; 0 turns the budget off. Default: 48000, and off for `call`.",
    schema: wholeNumber(0, 1_000_000_000)
      .refine((budget) => budget === 0 || budget >= SMALLEST_BUDGET, `must be 0, or at least ${SMALLEST_BUDGET}`)
      .optional(),
  }),
  browser: defineSetting({
    env: "MCP_KIT_BROWSER",
    description: "Path of Chrome or Chromium, for pictures. Default: found on PATH or in its usual place.",
    schema: optionalText(),
  }),
  debug: defineSetting({
    env: "MCP_KIT_DEBUG",
    description: "Log calls and stack traces to stderr.",
    schema: onOrOff(),
  }),
};

/** These are read, and so checked, only when the server is to listen. */
export const httpSettings = {
  transport: defineSetting({
    env: "MCP_KIT_TRANSPORT",
    description: "stdio (the default), or http, which is the same as --http.",
    schema: z
      .string()
      .toLowerCase()
      .pipe(z.enum(["stdio", "http"], "must be stdio or http"))
      .default("stdio"),
  }),
  port: defineSetting({
    env: "MCP_KIT_PORT",
    flag: "port",
    description: "HTTP port; 0 takes a free one. The flag implies --http.",
    schema: wholeNumber(0, 65535).default(3300),
  }),
  host: defineSetting({
    env: "MCP_KIT_HOST",
    flag: "host",
    description: "Address to bind. Beyond loopback it needs a token and allowed hosts. Default: 127.0.0.1.",
    schema: z.string().default("127.0.0.1"),
  }),
  token: defineSetting({
    env: "MCP_KIT_TOKEN",
    description: "Bearer token that every HTTP caller must send.",
    schema: optionalText(),
    secret: true,
  }),
  allowedHosts: defineSetting({
    env: "MCP_KIT_ALLOWED_HOSTS",
    flag: "allowed-hosts",
    description: "Host names that callers use, beside loopback, separated by commas.",
    schema: commaList(),
  }),
  allowedOrigins: defineSetting({
    env: "MCP_KIT_ALLOWED_ORIGINS",
    flag: "allowed-origins",
    description: "Exact browser origins, separated by commas. Default: none.",
    schema: commaList(),
  }),
  maxSessions: defineSetting({
    env: "MCP_KIT_MAX_SESSIONS",
    description: "HTTP sessions at one time.",
    schema: wholeNumber(1, 1024).default(256),
  }),
  sessionIdleMs: defineSetting({
    env: "MCP_KIT_SESSION_IDLE_MS",
    description: "Idle time after which an HTTP session ends; 0 or less never ends it. Default: 30 minutes.",
    schema: wholeNumber(-(2 ** 31), 2 ** 31 - 1).default(30 * 60 * 1000),
  }),
  stateless: defineSetting({
    env: "MCP_KIT_STATELESS",
    flag: "stateless",
    isSwitch: true,
    description: "Keep nothing between HTTP requests, so that copies can share a load balancer.",
    schema: onOrOff(),
  }),
};
