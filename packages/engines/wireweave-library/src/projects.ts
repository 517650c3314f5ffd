import { randomUUID } from "node:crypto";
import { UserError } from "@core/diagnostics";
import type { Queries } from "@core/sql";
import { checkColor, checkDescription, checkName, now, paging, rangeOf, type Shelf } from "./fields.ts";
import { listName, listSizes } from "./listings.ts";
import type { InputOf } from "./routes.ts";

export interface Project {
  id: string;
  name: string;
  description: string | null;
  color: string | null;
  isArchived: boolean;
  isDefault: boolean;
  createdAt: string;
  updatedAt: string;
}

type Row = Pick<Project, "id" | "name" | "description" | "color"> & {
  is_archived: number;
  is_default: number;
  created_at: string;
  updated_at: string;
};

const fromRow = ({ id, name, description, color, ...row }: Row): Project => ({
  id,
  name,
  description,
  color,
  isArchived: row.is_archived === 1,
  isDefault: row.is_default === 1,
  createdAt: row.created_at,
  updatedAt: row.updated_at,
});

export async function insertProject(
  queries: Queries,
  team: string,
  fields: Partial<Project> & { name: string },
): Promise<Project> {
  const project: Project = {
    id: randomUUID(),
    description: null,
    color: null,
    isArchived: false,
    isDefault: false,
    createdAt: now(),
    updatedAt: now(),
    ...fields,
  };
  const { id, name, description, color, isArchived, isDefault, createdAt, updatedAt } = project;
  await queries.run(
    "INSERT INTO wireweave_projects (id, team, name, description, color, is_archived, is_default, created_at, updated_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    [id, team, name, description, color, isArchived, isDefault, createdAt, updatedAt],
  );
  return project;
}

export async function findProject(queries: Queries, team: string, id: string): Promise<Project> {
  const row = await queries.get<Row>("SELECT * FROM wireweave_projects WHERE id = ? AND team = ?", [id, team]);
  if (!row) throw new UserError("NOT_FOUND", "Project not found. wireweave_cloud_list_projects gives the ids.");
  return fromRow(row);
}

const findDefault = (queries: Queries, team: string) =>
  queries.get<{ id: string }>("SELECT id FROM wireweave_projects WHERE team = ? AND is_default = 1", [team]);

/** Made on first use. Call it inside a transaction that has no keys, or the team's. */
export async function defaultProjectId(queries: Queries, team: string, fields: Partial<Project> = {}): Promise<string> {
  const row = await findDefault(queries, team);
  return (row ?? (await insertProject(queries, team, { name: "Default", ...fields, isDefault: true }))).id;
}

export async function defaultProjectOf({ database, team }: Shelf): Promise<string> {
  const row = await findDefault(database, team);
  return row?.id ?? database.transaction((queries) => defaultProjectId(queries, team), [team]);
}

export async function listProjects(
  { database, team }: Shelf,
  { includeArchived = false, offset }: InputOf<"listProjects">,
) {
  const range = rangeOf({ offset }, 100, 100);
  const members = `FROM wireweave_projects WHERE team = ?${includeArchived ? "" : " AND is_archived = 0"}`;
  const rows = await database.all<Row>(`SELECT * ${members} ORDER BY created_at, id LIMIT ? OFFSET ?`, [
    team,
    range.limit,
    range.offset,
  ]);
  const counted = await database.get<{ total: number }>(`SELECT COUNT(*) AS total ${members}`, [team]);
  const sizes = await listSizes(
    database,
    rows.map(({ id }) => listName(team, "project", id)),
  );
  const projects = rows.map((row) => ({
    ...fromRow(row),
    wireframeCount: sizes.get(listName(team, "project", row.id)) ?? 0,
  }));
  return { projects, ...paging(range, rows.length, counted?.total ?? 0) };
}

export async function createProject({ database, team }: Shelf, input: InputOf<"createProject">) {
  const fields = {
    id: randomUUID(),
    name: checkName(input.name),
    description: checkDescription(input.description),
    color: checkColor(input.color),
  };
  return { project: await database.transaction((queries) => insertProject(queries, team, fields), [fields.id]) };
}

export function updateProject({ database, team }: Shelf, input: InputOf<"updateProject">) {
  return database.transaction(
    async (queries) => {
      const old = await findProject(queries, team, input.id);
      const project = {
        ...old,
        name: checkName(input.name ?? old.name),
        description: checkDescription(input.description ?? old.description),
        color: checkColor(input.color ?? old.color),
        isArchived: input.isArchived ?? old.isArchived,
        updatedAt: now(),
      };
      const { name, description, color, isArchived, updatedAt, id } = project;
      await queries.run(
        "UPDATE wireweave_projects SET name = ?, description = ?, color = ?, is_archived = ?, updated_at = ? WHERE id = ?",
        [name, description, color, isArchived, updatedAt, id],
      );
      return { project };
    },
    [input.id],
  );
}
