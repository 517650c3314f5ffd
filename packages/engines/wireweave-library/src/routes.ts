import * as z from "zod";

// One table gives the MCP tools their arguments, the proxy its requests and the team server its routes.

export interface Route<Input = Record<string, unknown>> {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Each `:name` is filled from the argument of that name. */
  path: string;
  input: z.ZodType<Input>;
}

const route = <Shape extends z.ZodRawShape>(method: Route["method"], path: string, shape: Shape) => ({
  method,
  path,
  input: z.object(shape),
});

const id = z.string().min(1);
const text = z.string().optional();
/** In an update, an empty text clears the field. */
const clearable = z.string().meta({ keepEmpty: true }).optional();
const flag = z.boolean().optional();
const count = z.number().optional();
const tags = z.array(z.string()).optional();
// A default is shown but not filled in: whoever answers the route applies its own.
const off = flag.meta({ default: false });
const echo = flag.describe("false leaves the code out of the reply.");
const limit = count.meta({ default: 20 });
const offset = count.meta({ default: 0 });

export const ROUTES = {
  listProjects: route("GET", "/cloud/projects", { includeArchived: off, offset }),
  createProject: route("POST", "/cloud/projects", {
    name: z.string(),
    description: text,
    color: text.describe("Such as #2563eb."),
  }),
  updateProject: route("PATCH", "/cloud/projects/:id", {
    id,
    name: text,
    description: clearable,
    color: clearable,
    isArchived: flag,
  }),
  listWireframes: route("GET", "/cloud/wireframes", { projectId: text, tags, limit, offset }),
  getWireframe: route("GET", "/cloud/wireframes/:id", { id }),
  saveWireframe: route("POST", "/cloud/wireframes", {
    name: z.string(),
    code: z.string(),
    description: text,
    projectId: text,
    tags,
    isPublic: off,
    echo,
  }),
  updateWireframe: route("PATCH", "/cloud/wireframes/:id", {
    id,
    name: text,
    code: text,
    edits: z
      .array(z.object({ find: id, replace: z.string().meta({ keepEmpty: true }), all: flag }))
      .max(100)
      .optional()
      .describe("In place of code: replace exact text, which must occur once unless all is set."),
    description: clearable,
    tags,
    isPublic: flag,
    expectedVersion: count.describe("Refuse unless this is the latest version. The hosted service may ignore it."),
    echo,
  }),
  deleteWireframe: route("DELETE", "/cloud/wireframes/:id", { id }),
  getVersions: route("GET", "/cloud/wireframes/:wireframeId/versions", { wireframeId: id, limit: count, offset }),
  restoreVersion: route("POST", "/cloud/wireframes/:wireframeId/versions/:version/restore", {
    wireframeId: id,
    version: z.number(),
  }),
  createShare: route("POST", "/cloud/wireframes/:wireframeId/shares", {
    wireframeId: id,
    title: text,
    allowCopy: off,
    password: text,
    expiresInDays: count,
  }),
  listShares: route("GET", "/cloud/wireframes/:wireframeId/shares", { wireframeId: id, offset }),
  revokeShare: route("DELETE", "/cloud/wireframes/:wireframeId/shares/:id", { wireframeId: id, id }),
  diffVersions: route("GET", "/cloud/wireframes/:wireframeId/diff", {
    wireframeId: id,
    versionA: z.number(),
    versionB: z.number(),
  }),
  gallery: route("GET", "/cloud/gallery", { tags, limit, offset }),
};

export type Operation = keyof typeof ROUTES;
export type InputOf<Name extends Operation> = z.infer<(typeof ROUTES)[Name]["input"]>;
