import type { Context } from "./context.ts";
import type { Prompt } from "./prompt.ts";
import type { Resource, ResourceTemplate } from "./resource.ts";
import type { ReadSetting, Setting, SettingAlias } from "./setting.ts";
import type { Skill } from "./skill.ts";
import type { Tool } from "./tool.ts";

/** A call that could not be done. */
export interface Failure {
  /** A `UserError`'s own code, or INVALID_ARGUMENTS, CANCELLED, FILE_SYSTEM, TOO_DEEP or INTERNAL_ERROR. */
  code: string;
  message: string;
  details: Record<string, unknown>;
}

/** A command of the bin, beside the kit's `tools`, `call` and `init`. */
export interface Command {
  name: string;
  /** What follows the name in `--help`. */
  usage?: string;
  description: string;
  /** Receives the words that are not settings, and gives the exit code. */
  run(words: string[], context: Context): Promise<number>;
}

export interface ServerDefinition {
  /** The key in a host's config, and the name of the server's data folder. */
  key: string;
  package: { name: string; version: string; description: string };
  /** The name and version given to clients, where they are not the package's. */
  serverInfo?: { name: string; version: string };
  instructions?: string;
  tools: Tool[];
  prompts?: Prompt[];
  resources?: Resource[];
  resourceTemplates?: ResourceTemplate[];
  settings?: Setting[];
  settingAliases?: SettingAlias[];
  commands?: Command[];
  /** Loads what `init --skills` writes. */
  skill?(): Promise<{ skill: Skill }>;
  /** The name of the command that `init --hooks` has a host run when its agent is about to stop. */
  stopHook?: string;
  /** The body of an error reply. By default `{ error: message, code, ...details }`. */
  formatError?(failure: Failure, toolName: string): string | object;
  /** For `doctor`: tries what the server stores or reaches, and says what it found. It throws if that fails. */
  check?(context: Context): Promise<string>;
  /** The name to list a tool under, where a setting changes it. */
  listedName?(tool: Tool, setting: ReadSetting): string;
  http?: {
    /** Refuse to serve without a token even on loopback. */
    requireToken?: boolean;
    /** Also answer a JSON-RPC POST that has no session, on any path, with plain JSON. */
    plainJsonRpc?: boolean;
  };
}

export function defineServer(server: ServerDefinition): ServerDefinition {
  return server;
}

export function binName(server: ServerDefinition): string {
  return server.package.name.replace(/^@[^/]+\//, "");
}

export function serverInfo(server: ServerDefinition): { name: string; version: string } {
  return server.serverInfo ?? { name: binName(server), version: server.package.version };
}
