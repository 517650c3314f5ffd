export interface VisitOptions {
  /** An http or https address, an HTML file, or a folder with an index.html. */
  url: string;
  /** Hosts, each with or without a port, that the page may be on or load from. Loopback pages need none. */
  hosts?: string[];
  /** For each load and each answer of the page. Default: 20,000. */
  timeoutMs?: number;
  /** No file outside this folder is served. */
  boundary?: string;
  browserPath?: string;
  noSandbox?: boolean;
  isExposed?: boolean;
  signal?: AbortSignal;
}
