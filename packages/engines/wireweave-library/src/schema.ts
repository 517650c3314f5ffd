import type { Schema } from "@core/sql";

export const SCHEMA: Schema = {
  name: "wireweave",
  migrations: [
    `CREATE TABLE wireweave_projects (
      id TEXT PRIMARY KEY, team TEXT NOT NULL, name TEXT NOT NULL, description TEXT, color TEXT,
      is_archived INTEGER NOT NULL, is_default INTEGER NOT NULL, created_at TEXT NOT NULL, updated_at TEXT NOT NULL);
    CREATE INDEX wireweave_projects_by_team ON wireweave_projects (team, is_default);

    CREATE TABLE wireweave_wireframes (
      id TEXT PRIMARY KEY, team TEXT NOT NULL, project_id TEXT NOT NULL REFERENCES wireweave_projects (id),
      name TEXT NOT NULL, description TEXT, tags TEXT NOT NULL, is_public INTEGER NOT NULL,
      version INTEGER NOT NULL, created_at TEXT NOT NULL, updated_at TEXT NOT NULL);

    CREATE TABLE wireweave_versions (
      wireframe_id TEXT NOT NULL REFERENCES wireweave_wireframes (id) ON DELETE CASCADE, version INTEGER NOT NULL,
      size INTEGER NOT NULL, parses INTEGER NOT NULL, restored_from INTEGER, created_at TEXT NOT NULL, code TEXT NOT NULL,
      PRIMARY KEY (wireframe_id, version));

    CREATE TABLE wireweave_listings (
      wireframe_id TEXT NOT NULL REFERENCES wireweave_wireframes (id) ON DELETE CASCADE,
      list TEXT NOT NULL, touched BIGINT NOT NULL, PRIMARY KEY (wireframe_id, list));
    CREATE INDEX wireweave_listings_in_order ON wireweave_listings (list, touched, wireframe_id);
    CREATE TABLE wireweave_list_sizes (list TEXT PRIMARY KEY, total INTEGER NOT NULL);

    CREATE TABLE wireweave_shares (
      id TEXT PRIMARY KEY, wireframe_id TEXT NOT NULL REFERENCES wireweave_wireframes (id) ON DELETE CASCADE,
      token TEXT UNIQUE, version INTEGER, title TEXT NOT NULL, allow_copy INTEGER NOT NULL, password_hash TEXT,
      attempts INTEGER NOT NULL DEFAULT 0, attempts_until BIGINT NOT NULL DEFAULT 0, expires_at TEXT, created_at TEXT NOT NULL);
    CREATE INDEX wireweave_shares_by_wireframe ON wireweave_shares (wireframe_id);

    CREATE TABLE wireweave_keys (
      id TEXT PRIMARY KEY, team TEXT NOT NULL, label TEXT, hash TEXT NOT NULL UNIQUE, created_at TEXT NOT NULL, revoked_at TEXT);`,
  ],
};
