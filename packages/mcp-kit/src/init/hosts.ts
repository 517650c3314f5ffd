import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { closest } from "@core/diagnostics";
import { usageError } from "../cli/flags.ts";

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

export const HOSTS: McpHost[] = [
  {
    name: "claude",
    title: "Claude Code",
    key,
    projectFile: ".mcp.json",
    userFile: () => join(process.env.CLAUDE_CONFIG_DIR || home(), ".claude.json"),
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
  },
  {
    name: "vscode",
    title: "VS Code",
    key: "servers",
    projectFile: ".vscode/mcp.json",
    userFile: () => appSettings("Code", "User", "mcp.json"),
    local: { type: "stdio" },
  },
  {
    name: "codex",
    title: "Codex",
    key: "mcp_servers",
    projectFile: ".codex/config.toml",
    userFile: () => join(process.env.CODEX_HOME || home(".codex"), "config.toml"),
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    key,
    projectFile: ".gemini/settings.json",
    userFile: () => home(".gemini", "settings.json"),
  },
  { name: "windsurf", title: "Windsurf", key, userFile: () => home(".codeium", "windsurf", "mcp_config.json") },
  {
    name: "devin",
    title: "Devin Desktop",
    key,
    projectFile: ".devin/mcp_config.json",
    userFile: () => join(process.platform === "win32" ? appSettings() : xdgConfig(), "devin", "mcp_config.json"),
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
