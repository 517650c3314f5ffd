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
  /** Several statements, with no parameters. */
  script(sql: string): Promise<void>;
}

export interface Database extends Queries {
  /**
   * Runs alone among the transactions of every process on this schema, and is on disk when it returns.
   * Inside it use only the given `Queries`: a statement on the database itself may wait for the transaction.
   */
  transaction<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result>;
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
