import { UserError } from "@core/diagnostics";

export type Dialect = "sqlite" | "postgres";

/** A boolean is stored as 0 or 1 in both dialects, so its column is an INTEGER. `undefined` is NULL. */
export type Parameter = string | number | boolean | null | undefined;

/** Statements mark parameters with `?`. PostgreSQL folds column names to lower case, so write them that way. */
export interface Queries {
  readonly dialect: Dialect;
  all<Row>(sql: string, parameters?: Parameter[]): Promise<Row[]>;
  get<Row>(sql: string, parameters?: Parameter[]): Promise<Row | undefined>;
  /** Gives the number of rows changed. */
  run(sql: string, parameters?: Parameter[]): Promise<number>;
  /**
   * For a row that many transactions change, such as a count. PostgreSQL gets it in one message with the commit,
   * so a stalled process never holds that row. The transaction must not read what it changes.
   */
  runByCommit(sql: string, parameters?: Parameter[]): Promise<void>;
  /** Several statements, with no parameters. */
  script(sql: string): Promise<void>;
}

export interface Database extends Queries {
  /**
   * Runs alone among the transactions of every process on this schema, and is on disk when it returns.
   * With `keys`, which name all that it changes, PostgreSQL runs it beside those that have other keys.
   * Inside it use only the given `Queries`: a statement on the database itself may wait for the transaction.
   */
  transaction<Result>(work: (queries: Queries) => Promise<Result>, keys?: string[]): Promise<Result>;
  close(): Promise<void>;
}

export function bindable(parameters: Parameter[] = []): (string | number | null)[] {
  return parameters.map((parameter) => {
    // libsql cuts a text at a NUL, and PostgreSQL refuses it.
    if (typeof parameter === "string" && parameter.includes("\0")) {
      throw new UserError("INVALID_TEXT", "A text holds a NUL character (U+0000), which cannot be stored. Remove it.");
    }
    // A boolean makes libsql abort the process.
    return typeof parameter === "boolean" ? Number(parameter) : (parameter ?? null);
  });
}
