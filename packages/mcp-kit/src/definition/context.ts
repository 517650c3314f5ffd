import type { ReadSetting } from "./setting.ts";

export type TransportKind = "stdio" | "http" | "cli" | "embedded";

/** What lasts as long as the server does. */
export interface ServerContext {
  setting: ReadSetting;
  /** The one instance of a service, opened on first use. */
  use<Value>(service: Service<Value>): Promise<Value>;
  transport: TransportKind;
  /** This server's folder for databases and caches. It may not exist yet. */
  dataDir: string;
  /** The project folder, if the user named one. */
  projectDir: string | undefined;
  /** Over HTTP, the folder that nothing may leave. A tool that walks or serves a folder checks each file against it. */
  boundary: string | undefined;
  /** Characters that one result may hold; `Infinity` when the budget is off. */
  budget: number;
  /** Expands `~` and starts a relative path at the project. Over HTTP it refuses a path outside the project. */
  resolvePath(path: string): string;
  /** Removes from every later reply a secret that came from somewhere other than a setting. */
  hide(secret: string): void;
}

/** What one call receives. */
export interface Context extends ServerContext {
  signal: AbortSignal;
  /** Does nothing unless the caller asked for progress. */
  progress(done: number, total?: number, message?: string): void;
  host: Host;
}

/** What the connected host offers. Every tool must work when it offers nothing. */
export interface Host {
  /** The host shows MCP Apps views. */
  showsViews?: boolean;
  /** Sends a log message that the host may show to the user. */
  notify?(message: string): void;
  /** Asks the host's model. */
  sample?(request: SampleRequest): Promise<{ text: string; model: string }>;
  /** Asks the user to open a page, and says whether they agreed. It rejects if they dismiss the request. */
  openUrl?(url: string, message: string): Promise<boolean>;
  /** The folders that the user has open. */
  roots?(): Promise<string[]>;
}

export interface SampleRequest {
  system?: string;
  messages: { role: "user" | "assistant"; text: string }[];
  maxTokens: number;
}

/** Something costly that calls share, such as a database or a browser. A failed `open` is tried again on next use. */
export interface Service<Value = unknown> {
  open(context: ServerContext): Value | Promise<Value>;
  close?(value: Value): unknown;
}

export function defineService<Value>(service: Service<Value>): Service<Value> {
  return service;
}
