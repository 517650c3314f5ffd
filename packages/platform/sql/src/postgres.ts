import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import pg from "pg";
import { bindable, type Database, type Parameter, type Queries } from "./database.ts";

const CONNECT_TIMEOUT_MS = 10_000;
/** Each is longer than the last: a stalled holder is dropped before its waiters give up, and they before a silent server is. */
const [STALLED_MS, LOCK_WAIT_MS, ANSWER_MS] = [15_000, 18_000, 20_000];
const SCRIPT_MS = 10 * 60 * 1000;
const CLOSE_MS = 500;
const { INT8, NUMERIC } = pg.types.builtins;

/** Counts and sums come back as numbers, as they do from SQLite. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) => (id === INT8 || id === NUMERIC ? Number : pg.types.getTypeParser(id, format)),
};

type Send = (query: pg.QueryConfig & { query_timeout?: number }) => Promise<pg.QueryResult>;

export function openPostgres(url: string, lockName: string): Database {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: ANSWER_MS,
    allowExitOnIdle: true,
    types,
  });
  // A dropped connection fails its own query and leaves the pool; unheard, the event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  async function withClient<Result>(work: (send: Send) => Promise<Result>): Promise<Result> {
    const client = await pool.connect().catch((error) => {
      const cause = errorMessage(error) || errorCode(error);
      throw new UserError(
        "DATABASE_UNAVAILABLE",
        `Cannot connect to PostgreSQL: ${cause}. Check the database URL and that the server is up.`,
      );
    });
    let silence: Error | undefined;
    try {
      return await work(async (query) => {
        if (silence) throw silence;
        return client.query(query).catch((error) => {
          if (isSilence(error)) silence = error;
          throw error;
        });
      });
    } catch (error) {
      throw explain(error);
    } finally {
      // A connection that still owes an answer is dropped.
      client.release(silence);
    }
  }

  const inTurn = turns();
  return {
    ...queries((query) => withClient((send) => send(query))),
    transaction: (work, keys = []) =>
      inTurn(keys.join("\n"), () =>
        withClient(async (send) => {
          const last: string[] = [];
          try {
            await send({ text: begin(lockName, keys) });
            const result = await work({
              ...queries(send),
              runByCommit: async (sql, parameters) => void last.push(filledIn(sql, parameters)),
            });
            // After a statement that failed and was caught, COMMIT rolls back without an error.
            if ([await send({ text: [...last, "COMMIT"].join("; ") })].flat().at(-1)?.command !== "COMMIT")
              throw new Error("PostgreSQL rolled the transaction back");
            return result;
          } catch (error) {
            await send({ text: "ROLLBACK" }).catch(() => {});
            throw error;
          }
        }),
      ),
    close: () => Promise.race([pool.end(), sleep(CLOSE_MS, undefined, { ref: false })]),
  };
}

/** A transaction with keys shares the schema's lock, which one without takes for itself. Keys lock in one order. */
function begin(lockName: string, keys: string[]): string {
  const hash = (text: string) => filledIn("hashtext(?)", [text]);
  const hashes = keys.map((key) => `(${hash(key)})`).join(", ");
  return [
    "BEGIN ISOLATION LEVEL READ COMMITTED",
    `SET LOCAL lock_timeout = ${LOCK_WAIT_MS}`,
    `SET LOCAL idle_in_transaction_session_timeout = ${STALLED_MS}`,
    `SELECT pg_advisory_xact_lock${hashes && "_shared"}(${hash(lockName)})`,
    hashes && `SELECT pg_advisory_xact_lock(${hash(lockName)}, column1) FROM (VALUES ${hashes} ORDER BY 1) AS keys`,
  ].join("; ");
}

/** Calls for the same keys wait here, where they use up no connection that a call for other keys needs. */
function turns() {
  const queues = new Map<string, Promise<unknown>>();
  return <Result>(name: string, work: () => Promise<Result>): Promise<Result> => {
    const before = queues.get(name) ?? Promise.resolve();
    const turn = new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(locked()), ANSWER_MS);
      before.then(() => resolve(clearTimeout(timer)));
    }).then(work);
    const done: Promise<unknown> = Promise.allSettled([before, turn]).then(
      () => queues.get(name) === done && queues.delete(name),
    );
    queues.set(name, done);
    return turn;
  };
}

const isSilence = (error: unknown) => errorMessage(error) === "Query read timeout";
const locked = () =>
  new UserError("LOCKED", "An earlier write to PostgreSQL has not finished, so nothing was changed. Call again.");

function explain(error: unknown): unknown {
  if (errorCode(error) === "55P03") return locked();
  if (isSilence(error)) {
    return new UserError(
      "DATABASE_UNAVAILABLE",
      `PostgreSQL gave no answer in ${ANSWER_MS / 1000} seconds. Check that it is well. A write may have gone through: read before you repeat it.`,
    );
  }
  // SQLSTATE classes: 08 connection, 53 resources such as disk space, 57 shutdown; 25006 read-only, 25P03 stalled, 42501 no right.
  const isOutage = /^(08|53|57|25006|25P03|42501|ECONN|EPIPE|ETIMEDOUT)/.test(errorCode(error) ?? "");
  if (!isOutage && !/^Connection terminated|is not queryable/.test(errorMessage(error))) return error;
  return new UserError(
    "DATABASE_UNAVAILABLE",
    `PostgreSQL could not finish: ${errorMessage(error)}. Call again once it is well.`,
  );
}

function queries(send: Send): Queries {
  const bound = async (sql: string, parameters?: Parameter[]) =>
    send({ text: withMarks(sql, (index) => `$${index + 1}`), values: bindable(parameters) });
  return {
    dialect: "postgres",
    all: async (sql, parameters) => (await bound(sql, parameters)).rows,
    get: async (sql, parameters) => (await bound(sql, parameters)).rows[0],
    run: async (sql, parameters) => (await bound(sql, parameters)).rowCount ?? 0,
    runByCommit: async (sql, parameters) => void (await bound(sql, parameters)),
    script: async (text) => void (await send({ text, query_timeout: SCRIPT_MS })),
  };
}

/** A message of several statements takes no parameters. */
function filledIn(sql: string, parameters?: Parameter[]): string {
  const values = bindable(parameters);
  return withMarks(sql, (index) => {
    const value = values[index] ?? null;
    return value === null ? "NULL" : pg.escapeLiteral(String(value));
  });
}

function withMarks(sql: string, mark: (index: number) => string): string {
  let count = 0;
  return sql.replace(/'[^']*'|\?/g, (found) => (found === "?" ? mark(count++) : found));
}
