import { join } from "node:path";
import { defineService, kitSettings } from "@core/mcp-kit";

export const store = defineService({
  async open({ setting, dataDir }) {
    const { Store } = await import("@core/adia-compose/store");
    return Store.open({ url: setting(kitSettings.databaseUrl), file: join(dataDir, "records.db") });
  },
  close: (opened) => opened.close(),
});
