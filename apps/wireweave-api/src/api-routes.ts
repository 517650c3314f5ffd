import { examples, grammar, guide, patterns, uxRuleList } from "@core/wireweave";
import { EXAMPLE_CATEGORIES } from "@core/wireweave/choices";
import { type Database, libraryOf, linkSharing, perform } from "@core/wireweave-library";
import { type Operation, ROUTES, type Route } from "@core/wireweave-library/routes";
import { Hono } from "hono";
import * as z from "zod";
import { argumentsOf } from "./arguments.ts";
import type { Settings } from "./settings.ts";

/** Every route here runs only after its key has been found. */
export type Caller = { Variables: { key: { id: string; team: string } } };

const CREATES = new Set<Operation>(["createProject", "saveWireframe", "createShare"]);

export function apiRoutes(database: Database, { publicUrl }: Settings) {
  const app = new Hono<Caller>();
  for (const [operation, { method, path, input }] of Object.entries(ROUTES) as [Operation, Route][]) {
    const read = argumentsOf(input);
    app.on(method, path, async (c) => {
      const { team } = c.get("key");
      const location = publicUrl ?? new URL(c.req.url).origin;
      const result = await perform(libraryOf({ database, team }, linkSharing(location)), operation, await read(c.req));
      return c.json(
        { storage: { kind: "team-server", location, team }, ...result },
        CREATES.has(operation) ? 201 : 200,
      );
    });
  }

  for (const [name, write] of Object.entries({ guide, grammar, patterns, "ux-rules": uxRuleList })) {
    app.get(`/tools/${name}`, (c) => c.json({ content: write() }));
  }
  const readChoice = argumentsOf(
    z.object({ category: z.enum(EXAMPLE_CATEGORIES).optional(), limit: z.number().min(1).optional() }),
  );
  app.get("/tools/examples", async (c) => {
    const { category, limit } = await readChoice(c.req);
    return c.json({ content: examples(category, limit) });
  });
  app.get("/billing/:subject", (c) =>
    c.json({ error: "A team server has no credits, plans or prices. Only the hosted service does." }, 404),
  );
  return app;
}
