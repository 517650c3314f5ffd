import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldTurn } from "node:timers/promises";
import { errorCode } from "@core/diagnostics";
import { type Database, openDatabase, type Queries } from "@core/sql";
import { titleOf } from "../capsule/facts.ts";
import type { FileFault } from "../model.ts";
import type { Watching } from "./backend.ts";
import { readCapsuleFile, stampOf } from "./capsule-file.ts";
import { type Catalog, catalogRow, FACT_COLUMNS } from "./catalog.ts";
import { CACHE, Changes } from "./changes.ts";
import { FileCatalog } from "./file-catalog.ts";

/** A change to the tables or to how terms are made takes a new name, so that releases can share one store. */
const INDEX_FILE = "index-2.db";
const FILES_AT_ONCE = 500;
const UNWRITABLE = ["EROFS", "EACCES", "EPERM", "ENOSPC", "EDQUOT", "EFBIG", "ENOTDIR", "DATABASE_UNWRITABLE"];
/** How long an index in memory serves before the disk is tried again. */
const RETRY_DISK_MS = 10 * 60_000;

const schema = {
  name: "mdp",
  migrations: [
    `CREATE TABLE mdp_files (n INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL, fault TEXT);
    CREATE INDEX mdp_files_faulty ON mdp_files (file) WHERE fault IS NOT NULL;
    CREATE TABLE mdp_capsules (
      n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, kind TEXT, team TEXT, context_team TEXT, status TEXT, touched_at REAL, expires_at REAL,
      length INTEGER NOT NULL, title TEXT NOT NULL);
    CREATE INDEX mdp_capsules_newest ON mdp_capsules (touched_at DESC, id, expires_at);
    CREATE INDEX mdp_capsules_expiring ON mdp_capsules (expires_at);
    CREATE TABLE mdp_totals (size INTEGER NOT NULL, length INTEGER NOT NULL);
    INSERT INTO mdp_totals VALUES (0, 0);
    CREATE TRIGGER mdp_added AFTER INSERT ON mdp_capsules BEGIN UPDATE mdp_totals SET size = size + 1, length = length + new.length; END;
    CREATE TRIGGER mdp_removed AFTER DELETE ON mdp_capsules BEGIN UPDATE mdp_totals SET size = size - 1, length = length - old.length; END;
    CREATE TABLE mdp_supersedes (n INTEGER NOT NULL, old_id TEXT NOT NULL, PRIMARY KEY (n, old_id)) WITHOUT ROWID;
    CREATE INDEX mdp_supersedes_old ON mdp_supersedes (old_id);
    CREATE VIRTUAL TABLE mdp_terms USING fts5(terms, tokenize = 'ascii', columnsize = 0);
    CREATE VIRTUAL TABLE mdp_places USING fts5vocab(mdp_terms, instance);`,
  ],
};

/** The search index over a folder of capsule files. It is a cache: deleted or damaged, it is built again. */
export class FileIndex {
  private open: { database: Database; catalog: Catalog; identity: number | undefined; changes: Changes } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly path: string;
  private inMemoryUntil = 0;
  faults: FileFault[] = [];
  diskFault: FileFault | undefined;

  constructor(
    private readonly root: string,
    private readonly mayWatch: boolean,
    private readonly makeCacheFolder: () => void,
    private readonly boundary?: string,
  ) {
    this.path = join(root, CACHE, INDEX_FILE);
  }

  use<Result>(work: (catalog: Catalog) => Promise<Result>, watching: Watching = {}): Promise<Result> {
    const once = async () => work(await this.refreshed(watching));
    const turn = this.queue
      .then(once)
      .catch(async (error) => {
        if (errorCode(error) !== "DATABASE_DAMAGED") throw error;
        await this.release();
        for (const suffix of ["", "-wal", "-shm"]) rmSync(this.path + suffix, { force: true });
        return once();
      })
      .catch(async (error) => {
        const code = errorCode(error) ?? "";
        if (!UNWRITABLE.includes(code)) throw error;
        await this.release().catch(() => {});
        const message =
          "The index cannot be written, so it is kept in memory. Check the free space and the permissions.";
        this.diskFault = { file: this.path, code, message };
        this.inMemoryUntil = Date.now() + RETRY_DISK_MS;
        return once();
      });
    this.queue = turn.catch(() => {});
    return turn;
  }

  async close(): Promise<void> {
    await this.queue;
    await this.release();
  }

  private async release(): Promise<void> {
    const { open } = this;
    this.open = undefined;
    open?.changes.close();
    await open?.database.close();
  }

  private async refreshed(watching: Watching): Promise<Catalog> {
    if (this.diskFault && Date.now() > this.inMemoryUntil) {
      this.diskFault = undefined;
      await this.release();
    }
    if (this.open?.identity !== undefined && this.open.identity !== this.identity()) await this.release();
    this.open ??= await this.connect();
    const { database, catalog, changes } = this.open;
    try {
      const { files, isAll } = await changes.take();
      const stale = isAll ? await this.differences(database, files) : files;
      for (let done = 0; done < stale.length; done += FILES_AT_ONCE) {
        watching.signal?.throwIfAborted();
        // Files are read inside the transaction, so a process that read one earlier cannot write it later.
        await database.transaction((queries) => this.index(queries, stale.slice(done, done + FILES_AT_ONCE)));
        if (isAll || stale.length > FILES_AT_ONCE)
          watching.onProgress?.(Math.min(done + FILES_AT_ONCE, stale.length), stale.length);
        if (stale.length > FILES_AT_ONCE) await yieldTurn();
      }
      if (isAll || stale.length > 0) {
        const faulty = await database.all<{ file: string; fault: string }>(
          "SELECT file, fault FROM mdp_files WHERE fault IS NOT NULL ORDER BY file",
        );
        this.faults = faulty.map(({ file, fault }) => ({
          file: join(this.root, file),
          code: "UNREADABLE",
          message: `Skipped: ${fault}.`,
        }));
      }
      return catalog;
    } catch (error) {
      changes.close();
      throw error;
    }
  }

  private identity(): number | undefined {
    return statSync(this.path, { throwIfNoEntry: false })?.ino;
  }

  private async connect() {
    const isOnDisk = !this.diskFault;
    if (isOnDisk) this.makeCacheFolder();
    // SQLite would replay a log that outlived its database into the new one.
    if (isOnDisk && this.identity() === undefined)
      for (const suffix of ["-wal", "-shm"]) rmSync(this.path + suffix, { force: true });
    const database = await openDatabase({ file: isOnDisk ? this.path : ":memory:", schema });
    await database.script("PRAGMA synchronous = NORMAL");
    return {
      database,
      catalog: new FileCatalog(database),
      identity: isOnDisk ? this.identity() : undefined,
      changes: new Changes(this.root, isOnDisk && this.mayWatch, this.boundary),
    };
  }

  private async differences(database: Database, files: string[]): Promise<string[]> {
    // One JSON value crosses from the driver much faster than a row for each file.
    const row = await database.get<{ known: string }>(
      "SELECT json_group_array(json_array(file, stamp)) AS known FROM mdp_files",
    );
    const known = new Map<string, string>(JSON.parse(row?.known ?? "[]"));
    const changed = files.filter((file) => known.get(file) !== stampOf(`${this.root}/${file}`));
    for (const file of files) known.delete(file);
    return [...known.keys(), ...changed];
  }

  private async index(queries: Queries, files: string[]): Promise<void> {
    for (const file of files) {
      const old = await queries.get<{ n: number }>("DELETE FROM mdp_files WHERE file = ? RETURNING n", [file]);
      for (const table of old ? ["mdp_capsules WHERE n", "mdp_supersedes WHERE n", "mdp_terms WHERE rowid"] : []) {
        await queries.run(`DELETE FROM ${table} = CAST(? AS INTEGER)`, [old?.n]);
      }
      // Stamped before it is read: a change in between then shows as a stale stamp.
      const stamp = stampOf(join(this.root, file));
      const { capsule, fault } = stamp ? readCapsuleFile(this.root, file, this.boundary) : {};
      if (!capsule && !fault) continue;
      const added = await queries.get<{ n: number }>(
        "INSERT INTO mdp_files (file, stamp, fault) VALUES (?, ?, ?) RETURNING n",
        [file, stamp, fault],
      );
      if (!capsule) continue;
      const { facts, supersedes, terms } = catalogRow(capsule);
      await queries.run(`INSERT INTO mdp_capsules (n, title, ${FACT_COLUMNS}) VALUES (?, ?, ${facts.map(() => "?")})`, [
        added?.n,
        titleOf(capsule),
        ...facts,
      ]);
      await queries.run("INSERT INTO mdp_terms (rowid, terms) VALUES (CAST(? AS INTEGER), ?)", [
        added?.n,
        terms.join(" "),
      ]);
      for (const oldId of supersedes)
        await queries.run("INSERT INTO mdp_supersedes (n, old_id) VALUES (?, ?)", [added?.n, oldId]);
    }
  }
}
