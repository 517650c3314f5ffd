import { join } from "node:path";
import { UserError } from "@core/diagnostics";
import { type Context, defineService, fitBudget, kitSettings } from "@core/mcp-kit";
import { fileSharing, libraryOf, openLibraryDatabase, perform } from "@core/wireweave-library";
import type { Operation } from "@core/wireweave-library/routes";

const LISTS = ["wireframes", "projects", "versions", "shares"];

const localLibrary = defineService({
  async open({ setting, dataDir }) {
    const url = setting(kitSettings.databaseUrl);
    const file = join(dataDir, "library.db");
    const shelf = { database: await openLibraryDatabase({ url, file }), team: "local" };
    const server = url && URL.canParse(url) ? new URL(url) : undefined;
    const storage = url
      ? {
          kind: "postgres",
          location: `${server?.host ?? ""}${server?.pathname ?? ""}`,
          note: "In your own database, not in the cloud.",
        }
      : { kind: "local", location: file, note: "On this machine only, not in the cloud." };
    return { shelf, storage, library: libraryOf(shelf, fileSharing(join(dataDir, "shares"))) };
  },
  close: ({ shelf }) => shelf.database.close(),
});

export const openLocal = (context: Context) => context.use(localLibrary);

export async function callLocal(
  operation: Operation,
  args: Record<string, unknown>,
  context: Context,
): Promise<object> {
  const { library, storage } = await openLocal(context);
  const result = await perform(library, operation, args).catch((error) => {
    throw error instanceof UserError ? new UserError(error.code, error.message, { ...error.details, storage }) : error;
  });
  for (const name of LISTS) {
    const items = result[name];
    const fitting = Array.isArray(items) ? fitBudget(items, context.budget) : [];
    if (Array.isArray(items) && fitting.length < items.length)
      Object.assign(result, { [name]: fitting, nextOffset: Number(args.offset ?? 0) + fitting.length });
  }
  // First, so that it survives when a long result is cut to the budget.
  return { storage, ...result };
}
