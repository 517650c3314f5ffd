import { rulesPage } from "@core/page-check/reference";
import * as z from "zod";
import { configSchema } from "../src/config.ts";

/** More files for `npm run docs` to generate, by their paths from this package. */
export const files = {
  "../../../docs/rules.md": rulesPage(),
  "screen.config.schema.json": `${JSON.stringify(z.toJSONSchema(configSchema, { target: "draft-7" }), null, 2)}\n`,
};
