import { UserError } from "@core/diagnostics";
import type { Database, Queries } from "./database.ts";

/** SQL for both dialects, or a function that asks `queries.dialect`. */
export type Migration = string | ((queries: Queries) => Promise<void>);

export interface Schema {
  /** Start each table's name with it: several schemas may share one PostgreSQL database. */
  name: string;
  /** The schema's version is their count. A released one never changes; add another. */
  migrations: Migration[];
}

export async function migrate(database: Database, { name, migrations }: Schema): Promise<void> {
  const table = `${name}_schema_version`;
  const readVersion = async (queries: Queries) =>
    (await queries.get<{ version: number }>(`SELECT version FROM ${table}`))?.version ?? 0;
  // A start that has nothing to migrate must not wait for writes, or hold them up. A new database has no such table.
  const found = await readVersion(database).catch((error) => {
    if (error instanceof UserError) throw error;
  });
  if (found === migrations.length) return;
  await database.transaction(async (queries) => {
    await queries.script(`CREATE TABLE IF NOT EXISTS ${table} (version INTEGER NOT NULL)`);
    const version = await readVersion(queries);
    if (version > migrations.length) {
      throw new UserError(
        "NEWER_FORMAT",
        `The ${name} database has format ${version}, and this release reads up to ${migrations.length}. It was left untouched; upgrade to open it.`,
      );
    }
    if (version === migrations.length) return;
    for (const migration of migrations.slice(version)) {
      await (typeof migration === "string" ? queries.script(migration) : migration(queries));
    }
    await queries.run(`DELETE FROM ${table}`);
    await queries.run(`INSERT INTO ${table} (version) VALUES (?)`, [migrations.length]);
  });
}
