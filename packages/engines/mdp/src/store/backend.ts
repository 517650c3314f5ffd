import type { FileFault, StateCapsule } from "../model.ts";
import type { Catalog } from "./catalog.ts";

export interface Watching {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** What a write may do to a damaged file. It is then moved aside, never lost. */
export interface WriteOptions {
  replaceDamaged?: boolean;
}

export interface Written {
  before: StateCapsule | undefined;
  after: StateCapsule | undefined;
  /** Where the former file was kept, when it was damaged or had comments. */
  backup?: string;
}

/** Where capsules are kept. */
export interface Backend {
  /** For people: the folder, or the database without its password. */
  readonly location: string;
  read(id: string): Promise<StateCapsule | undefined>;
  /** Those that exist and can be read, in any order. */
  readMany(ids: string[]): Promise<StateCapsule[]>;
  /** The file that holds a capsule, where there is one. */
  fileOf?(id: string): string;
  /** Reads, changes and writes one capsule as a single step across processes. `undefined` deletes; the same object writes nothing. */
  write(
    id: string,
    change: (current: StateCapsule | undefined) => StateCapsule | undefined,
    options?: WriteOptions,
  ): Promise<Written>;
  /** Runs queries on a catalog that holds every change made before the call. Gives `undefined` when there is no store yet. */
  withCatalog<Result>(work: (catalog: Catalog) => Promise<Result>, watching?: Watching): Promise<Result | undefined>;
  /** The files that the last `withCatalog` could not use. */
  faults(): Promise<FileFault[]>;
  /** Why the last `withCatalog` had to do without its index on disk. */
  indexFault?(): FileFault | undefined;
  close(): Promise<void>;
}
