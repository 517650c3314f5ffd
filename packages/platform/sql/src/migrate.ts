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
  await database.transaction(async (queries) => {
    await queries.script(`CREATE TABLE IF NOT EXISTS ${table} (version INTEGER NOT NULL)`);
    const version = (await queries.get<{ version: number }>(`SELECT version FROM ${table}`))?.version ?? 0;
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
