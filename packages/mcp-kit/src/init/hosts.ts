import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { closest } from "@core/diagnostics";
import { usageError } from "../cli/flags.ts";

/** A file or folder that a host reads, for one project or for all of the user's. */
export interface Place {
  /** From the project's folder. */
  project?: string;
  user(): string;
}

/** Where and how a host lists the commands that it runs when its agent is about to stop. */
export interface StopHooks extends Place {
  event: string;
  entry(command: string): object;
  /** Keys that the file must have at its top. */
  root?: Record<string, unknown>;
  /** What the user still has to do. */
  advice?: string;
}

export interface McpHost {
  name: string;
  title: string;
  /** From the project's folder. */
  projectFile?: string;
  userFile(): string;
  /** The key that holds the servers. */
  key: string;
  /** Keys that an entry for a local command starts with. */
  local?: Record<string, string>;
  /** The folder that holds a folder for each skill. */
  skills?: Place;
  hooks?: StopHooks;
}

const home = (...path: string[]) => join(homedir(), ...path);

const xdgConfig = () => process.env.XDG_CONFIG_HOME || home(".config");

function appSettings(...path: string[]): string {
  if (process.platform === "darwin") return home("Library", "Application Support", ...path);
  if (process.platform === "win32") return join(process.env.APPDATA || home("AppData", "Roaming"), ...path);
  return join(xdgConfig(), ...path);
}

/** The official Windows installer makes a packaged app, which has an AppData of its own. */
function claudeDesktopFolder(): string {
  const packages = join(process.env.LOCALAPPDATA || home("AppData", "Local"), "Packages");
  const names = process.platform === "win32" && existsSync(packages) ? readdirSync(packages) : [];
  const name = names.find((each) => each.startsWith("Claude_"));
  return name ? join(packages, name, "LocalCache", "Roaming", "Claude") : appSettings("Claude");
}

const key = "mcpServers";
const claudeHome = (name: string) => join(process.env.CLAUDE_CONFIG_DIR || home(".claude"), name);
const codexHome = (name: string) => join(process.env.CODEX_HOME || home(".codex"), name);
const devinHome = (name: string) => join(process.platform === "win32" ? appSettings() : xdgConfig(), "devin", name);
/** The same path in the project and in the user's home. */
const inBoth = (path: string): Place => ({ project: path, user: () => home(path) });

const HOOK_SECONDS = 120;
const hookGroup = (timeout: number) => (command: string) => ({ hooks: [{ type: "command", command, timeout }] });

export const HOSTS: McpHost[] = [
  {
    name: "claude",
    title: "Claude Code",
    key,
    projectFile: ".mcp.json",
    userFile: () => join(process.env.CLAUDE_CONFIG_DIR || home(), ".claude.json"),
    skills: { project: ".claude/skills", user: () => claudeHome("skills") },
    hooks: {
      project: ".claude/settings.json",
      user: () => claudeHome("settings.json"),
      event: "Stop",
      entry: hookGroup(HOOK_SECONDS),
    },
  },
  {
    name: "claude-desktop",
    title: "Claude Desktop",
    key,
    userFile: () => join(claudeDesktopFolder(), "claude_desktop_config.json"),
  },
  {
    name: "cursor",
    title: "Cursor",
    key,
    projectFile: ".cursor/mcp.json",
    userFile: () => home(".cursor", "mcp.json"),
    skills: inBoth(".cursor/skills"),
    hooks: {
      ...inBoth(".cursor/hooks.json"),
      event: "stop",
      root: { version: 1 },
      entry: (command) => ({ command, timeout: HOOK_SECONDS }),
    },
  },
  {
    name: "vscode",
    title: "VS Code",
    key: "servers",
    projectFile: ".vscode/mcp.json",
    userFile: () => appSettings("Code", "User", "mcp.json"),
    local: { type: "stdio" },
    skills: { project: ".github/skills", user: () => home(".copilot", "skills") },
  },
  {
    name: "codex",
    title: "Codex",
    key: "mcp_servers",
    projectFile: ".codex/config.toml",
    userFile: () => codexHome("config.toml"),
    skills: inBoth(".agents/skills"),
    hooks: {
      project: ".codex/hooks.json",
      user: () => codexHome("hooks.json"),
      event: "Stop",
      entry: hookGroup(HOOK_SECONDS),
      advice: "Codex runs a new hook only after you have approved it under /hooks.",
    },
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    key,
    projectFile: ".gemini/settings.json",
    userFile: () => home(".gemini", "settings.json"),
    skills: inBoth(".gemini/skills"),
    hooks: { ...inBoth(".gemini/settings.json"), event: "AfterAgent", entry: hookGroup(HOOK_SECONDS * 1000) },
  },
  {
    name: "windsurf",
    title: "Windsurf",
    key,
    userFile: () => home(".codeium", "windsurf", "mcp_config.json"),
    skills: { project: ".windsurf/skills", user: () => home(".codeium", "windsurf", "skills") },
  },
  {
    name: "devin",
    title: "Devin Desktop",
    key,
    projectFile: ".devin/mcp_config.json",
    userFile: () => devinHome("mcp_config.json"),
    skills: { project: ".devin/skills", user: () => devinHome("skills") },
  },
];

const OTHER_NAMES: Record<string, string> = {
  "claude-code": "claude",
  "vs-code": "vscode",
  "gemini-cli": "gemini",
  "devin-desktop": "devin",
};

export function findHost(typed: string): McpHost {
  const name = typed.trim().toLowerCase().replace(/[ _]/g, "-");
  const host = HOSTS.find((each) => each.name === (OTHER_NAMES[name] ?? name));
  if (host) return host;
  const names = HOSTS.map((each) => each.name);
  const meant = closest(name, names);
  throw usageError(`Unknown client "${typed}".${meant ? ` Did you mean ${meant}?` : ""} Clients: ${names.join(", ")}.`);
}
