import { UserError } from "@core/diagnostics";
import type { Database } from "./database.ts";
import { migrate, type Schema } from "./migrate.ts";

/** Opens PostgreSQL when there is a `url`, else the embedded `file`, and brings the schema up to date. */
export async function openDatabase({
  url,
  file,
  schema,
}: {
  url?: string;
  file: string;
  schema: Schema;
}): Promise<Database> {
  if (url !== undefined && !/^postgres(ql)?:\/\//i.test(url)) {
    throw new UserError(
      "INVALID_SETTING",
      "The database URL must start with postgres:// or postgresql://. Unset it to use the embedded database.",
    );
  }
  const database = url
    ? (await import("./postgres.ts")).openPostgres(url, schema.name)
    : await (await import("./sqlite.ts")).openSqlite(file);
  try {
    await migrate(database, schema);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
