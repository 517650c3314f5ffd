import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import pg from "pg";
import { bindable, type Database, type Queries } from "./database.ts";

const CONNECT_TIMEOUT_MS = 10_000;
const { INT8, NUMERIC } = pg.types.builtins;

/** Counts and sums come back as numbers, as they do from SQLite. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) => (id === INT8 || id === NUMERIC ? Number : pg.types.getTypeParser(id, format)),
};

export function openPostgres(url: string, lockName: string): Database {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    allowExitOnIdle: true,
    types,
  });
  // A dropped connection fails its own query and leaves the pool; unheard, the event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  async function withClient<Result>(work: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    const client = await pool.connect().catch((error) => {
      const cause = errorMessage(error) || errorCode(error);
      throw new UserError(
        "DATABASE_UNAVAILABLE",
        `Cannot connect to PostgreSQL: ${cause}. Check the database URL and that the server is up.`,
      );
    });
    try {
      return await work(client);
    } catch (error) {
      throw explain(error);
    } finally {
      client.release();
    }
  }

  return {
    ...queries((sql, values) => withClient((client) => client.query(sql, values))),
    transaction: (work) =>
      withClient(async (client) => {
        try {
          await client.query("BEGIN");
          await client.query("SELECT pg_advisory_xact_lock(hashtext($1))", [lockName]);
          const result = await work(queries((sql, values) => client.query(sql, values)));
          // After a statement that failed and was caught, COMMIT rolls back without an error.
          if ((await client.query("COMMIT")).command !== "COMMIT")
            throw new Error("PostgreSQL rolled the transaction back");
          return result;
        } catch (error) {
          await client.query("ROLLBACK").catch(() => {});
          throw error;
        }
      }),
    close: () => pool.end(),
  };
}

function explain(error: unknown): unknown {
  // SQLSTATE classes: 08 connection, 53 resources such as disk space, 57 shutdown; 25006 read-only, 42501 no right.
  const isOutage = /^(08|53|57|25006|42501|ECONN|EPIPE|ETIMEDOUT)/.test(errorCode(error) ?? "");
  if (!isOutage && !/^Connection terminated|is not queryable/.test(errorMessage(error))) return error;
  return new UserError(
    "DATABASE_UNAVAILABLE",
    `PostgreSQL could not finish: ${errorMessage(error)}. Call again once it is well.`,
  );
}

function queries(send: (sql: string, values?: unknown[]) => Promise<pg.QueryResult>): Queries {
  const all: Queries["all"] = async (sql, parameters) => (await send(numbered(sql), bindable(parameters))).rows;
  return {
    dialect: "postgres",
    all,
    get: async <Row>(sql: string, parameters = []) => (await all<Row>(sql, parameters))[0],
    run: async (sql, parameters) => (await send(numbered(sql), bindable(parameters))).rowCount ?? 0,
    script: async (sql) => void (await send(sql)),
  };
}

function numbered(sql: string): string {
  let count = 0;
  return sql.replace(/'[^']*'|\?/g, (found) => (found === "?" ? `$${++count}` : found));
}
