export type { Database, Dialect, Parameter, Queries } from "./database.ts";
export type { Migration, Schema } from "./migrate.ts";
export { openDatabase } from "./open.ts";
