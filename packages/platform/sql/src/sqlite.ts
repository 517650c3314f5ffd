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

export async function openSqlite(file: string): Promise<Database> {
  if (file !== ":memory:") await mkdir(dirname(file), { recursive: true });
  const connection = new Libsql(file);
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
    close: () => inTurn(async () => void connection.close()),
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
  if (/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(code)) {
    return new UserError(
      "DATABASE_UNWRITABLE",
      `Cannot write ${file} (${code}). Check the free space and the permissions.`,
    );
  }
  return error;
}
