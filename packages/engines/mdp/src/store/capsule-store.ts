import { UserError } from "@core/diagnostics";
import { checkSize } from "../capsule/check.ts";
import { parseCapsuleId } from "../capsule/id.ts";
import { mergeCapsule } from "../capsule/merge.ts";
import { canonicalJson } from "../json.ts";
import type { Result, StateCapsule } from "../model.ts";
import { attempt, unwrap } from "../result.ts";
import type { Backend } from "./backend.ts";
import { listCatalog } from "./catalog.ts";
import { Memory, notFound } from "./memory.ts";
import { type PruneReport, prune, type Retention } from "./prune.ts";

export type CapsuleStoreConfig = (
  | { backend: "file"; baseDir: string; watch?: boolean; boundary?: string }
  | { backend: "postgres"; dsn: string }
) & { retention?: Retention };

export interface ListOptions {
  kind?: string;
  prefix?: string;
  status?: string;
  limit?: number;
  offset?: number;
}

export interface ExportEntry {
  type: "capsule";
  doc: StateCapsule;
}

const FALLBACK = "CONNECTION_ERROR";

export async function createCapsuleStore(config: CapsuleStoreConfig): Promise<CapsuleStore> {
  if (config.backend === "postgres" && config.dsn) {
    return new CapsuleStore(
      await (await import("./postgres-backend.ts")).openPostgresBackend(config.dsn),
      config.retention,
    );
  }
  if (config.backend === "file" && config.baseDir) {
    return new CapsuleStore(
      (await import("./file-backend.ts")).openFileBackend(config.baseDir, config),
      config.retention,
    );
  }
  throw new UserError(
    "VALIDATION_ERROR",
    "A store needs backend 'file' with a baseDir, or backend 'postgres' with a dsn.",
  );
}

/** Capsules by id. It checks only a capsule's id and size, so that anything stored before can be moved and kept. */
export class CapsuleStore {
  /** Search, and writes that are checked field by field. */
  readonly memory: Memory;

  constructor(
    private readonly backend: Backend,
    private readonly retention: Retention = {},
  ) {
    this.memory = new Memory(backend);
  }

  get(id: string): Promise<Result<StateCapsule>> {
    return attempt(FALLBACK, () => this.memory.get(id));
  }

  /** Overwrites. */
  put(capsule: StateCapsule): Promise<Result<StateCapsule>> {
    return attempt(FALLBACK, () => this.write(capsule?.id, () => ({ ...capsule })));
  }

  merge(id: string, patch: Partial<StateCapsule>): Promise<Result<StateCapsule>> {
    return attempt(FALLBACK, () =>
      this.write(id, (current) => {
        if (!current) throw notFound(id, this.backend);
        return mergeCapsule(current, patch);
      }),
    );
  }

  delete(id: string): Promise<Result<void>> {
    return attempt(FALLBACK, async () => void (await this.memory.delete(id)));
  }

  /** Ids in order, those of expired capsules included. */
  list(options: ListOptions = {}): Promise<Result<string[]>> {
    return attempt(FALLBACK, async () => {
      const selection = { ...options, limit: options.limit || undefined, includeExpired: true };
      return (await this.backend.withCatalog((catalog) => listCatalog(catalog, selection, "id")))?.ids ?? [];
    });
  }

  getMany(ids: string[]): Promise<Result<Map<string, StateCapsule>>> {
    return attempt(FALLBACK, async () => {
      const found = new Map<string, StateCapsule>();
      for (const id of ids) {
        const result = await this.get(id);
        if (result.ok) found.set(id, result.data);
        else if (result.error.code.startsWith("DATABASE_")) unwrap(result);
      }
      return found;
    });
  }

  async exists(id: string): Promise<boolean> {
    return (await this.get(id)).ok;
  }

  async *export(options?: ListOptions): AsyncGenerator<ExportEntry> {
    for (const id of unwrap(await this.list(options))) {
      const doc = await this.backend.read(id);
      if (doc) yield { type: "capsule", doc };
    }
  }

  /** A capsule that exists is merged into, or replaced with `overwrite`; an identical one is skipped. */
  import(entries: Iterable<ExportEntry> | AsyncIterable<ExportEntry>, overwrite = false) {
    return attempt(FALLBACK, async () => {
      const report = { imported: 0, skipped: 0, errors: [] as { id: string; error: string }[] };
      for await (const entry of entries) {
        let isNew = entry?.type === "capsule";
        const change = (current: StateCapsule | undefined) => {
          isNew = canonicalJson(current) !== canonicalJson(entry.doc);
          return current && !isNew ? current : current && !overwrite ? mergeCapsule(current, entry.doc) : entry.doc;
        };
        const result = isNew ? await attempt(FALLBACK, () => this.write(entry.doc?.id, change)) : undefined;
        if (result && !result.ok) report.errors.push({ id: String(entry.doc?.id), error: result.error.message });
        else report[isNew ? "imported" : "skipped"]++;
      }
      return report;
    });
  }

  prune(dryRun = true): Promise<Result<PruneReport>> {
    return attempt(FALLBACK, () => prune(this.backend, this.export(), this.retention, dryRun));
  }

  close(): Promise<void> {
    return this.backend.close();
  }

  private async write(id: string, change: (current: StateCapsule | undefined) => StateCapsule): Promise<StateCapsule> {
    parseCapsuleId(id);
    const { after } = await this.backend.write(id, (current) => {
      const next = change(current);
      checkSize(next, id);
      return next;
    });
    return after as StateCapsule;
  }
}
