import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, UserError } from "@core/diagnostics";
import Libsql from "libsql";
import { bindable, type Database, type Queries } from "./database.ts";

/** SQLite's own wait blocks the event loop, so it is short and we wait around it. */
const BLOCKING_WAIT_MS = 25;
const WAIT_MS = 60_000;
const CACHED_STATEMENTS = 200;

const connections = new Set<Libsql.Database>();

/** libsql keeps a connection open while a statement of it lives, so SQLite never folds the log into the file by itself. */
function foldLog(connection: Libsql.Database): void {
  try {
    connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch {
    // The log stays beside the file, and the next open reads it.
  }
}
const foldLogs = () => connections.forEach(foldLog);

async function connect(file: string): Promise<Libsql.Database> {
  try {
    if (file !== ":memory:") await mkdir(dirname(file), { recursive: true });
    return new Libsql(file);
  } catch {
    throw unwritable(file, "it cannot be made or opened");
  }
}

export async function openSqlite(file: string): Promise<Database> {
  const connection = await connect(file);
  const statements = new Map<string, Libsql.Statement<unknown[]>>();
  const prepare = (sql: string) => {
    if (statements.size > CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? connection.prepare<unknown[]>(sql);
    statements.set(sql, statement);
    return statement;
  };

  async function whenFree<Result>(step: () => Result): Promise<Result> {
    for (const deadline = Date.now() + WAIT_MS; ; await sleep(1 + Math.random() * 10)) {
      try {
        return step();
      } catch (error) {
        // A statement that failed is not reset, and would hold its transaction open.
        statements.clear();
        if (!errorCode(error)?.startsWith("SQLITE_BUSY")) throw explain(error, file);
        if (Date.now() > deadline)
          throw new UserError("LOCKED", `Another process has held ${file} for a minute. Try again.`);
      }
    }
  }

  const direct: Queries = {
    dialect: "sqlite",
    all: <Row>(sql: string, parameters = []) => whenFree(() => prepare(sql).all(bindable(parameters)) as Row[]),
    get: <Row>(sql: string, parameters = []) =>
      whenFree(() => {
        const row = prepare(sql).get(bindable(parameters)) as { _metadata?: unknown } | undefined;
        // libsql adds its own timing to a single row.
        delete row?._metadata;
        return row as Row | undefined;
      }),
    run: (sql, parameters) => whenFree(() => prepare(sql).run(bindable(parameters)).changes),
    runByCommit: async (sql, parameters) => void (await direct.run(sql, parameters)),
    script: (sql) => whenFree(() => void connection.exec(sql)),
  };
  try {
    await direct.script(
      `PRAGMA busy_timeout = ${BLOCKING_WAIT_MS}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;`,
    );
  } catch (error) {
    connection.close();
    throw error;
  }

  if (connections.size === 0) process.on("exit", foldLogs);
  connections.add(connection);

  // There is one connection, so nothing else may run inside an open transaction.
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(work: () => Promise<Result>) => {
    const turn = queue.then(work);
    queue = turn.catch(() => {});
    return turn;
  };
  return {
    dialect: "sqlite",
    all: (sql, parameters) => inTurn(() => direct.all(sql, parameters)),
    get: (sql, parameters) => inTurn(() => direct.get(sql, parameters)),
    run: (sql, parameters) => inTurn(() => direct.run(sql, parameters)),
    runByCommit: (sql, parameters) => inTurn(() => direct.runByCommit(sql, parameters)),
    script: (sql) => inTurn(() => direct.script(sql)),
    transaction: (work) =>
      inTurn(async () => {
        await direct.script("BEGIN IMMEDIATE");
        try {
          const result = await work(direct);
          await direct.script("COMMIT");
          return result;
        } catch (error) {
          if (connection.inTransaction) connection.exec("ROLLBACK");
          throw error;
        }
      }),
    close: () =>
      inTurn(async () => {
        if (connections.delete(connection)) foldLog(connection);
        if (connections.size === 0) process.off("exit", foldLogs);
        connection.close();
      }),
  };
}

function explain(error: unknown, file: string): unknown {
  const code = errorCode(error) ?? "";
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
    return new UserError(
      "DATABASE_DAMAGED",
      `${file} is damaged or is not a database. Restore it, or move it away to start empty.`,
    );
  }
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(code) ? unwritable(file, code) : error;
}

const unwritable = (file: string, cause: string) =>
  new UserError(
    "DATABASE_UNWRITABLE",
    `Cannot write ${file} (${cause}). Check the free space and the permissions, and that the place is not read-only.`,
  );
