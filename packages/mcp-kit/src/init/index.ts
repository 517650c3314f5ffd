export { findHost, HOSTS, type McpHost } from "./hosts.ts";
export { entryText, type HostEntry, installEntry, npxCommand } from "./install.ts";
export { nodeCommand } from "./node-command.ts";
