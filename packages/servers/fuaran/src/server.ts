import { defineServer } from "@core/mcp-kit";
import pkg from "../package.json";
import { settings } from "./settings.ts";
import { apply } from "./tools/apply.ts";
import { ask } from "./tools/ask.ts";
import { diff } from "./tools/diff.ts";
import { generate } from "./tools/generate.ts";
import { inspect } from "./tools/inspect.ts";
import { preview } from "./tools/preview.ts";
import { recipe } from "./tools/recipe.ts";
import { scaffold } from "./tools/scaffold.ts";
import { validate } from "./tools/validate.ts";
import { vocabulary } from "./tools/vocabulary.ts";

export const SERVER_NAME = "fuaran";
export const SERVER_VERSION = "0.1.0";

export const server = defineServer({
  key: SERVER_NAME,
  package: pkg,
  skill: () => import("./skill.ts"),
  serverInfo: { name: SERVER_NAME, version: SERVER_VERSION },
  instructions:
    "To build a Fuaran UI: take a tree from fuaran_recipe, look up fields with fuaran_vocabulary, edit with fuaran_apply, and look at it with fuaran_preview. Only fuaran_generate needs credentials.",
  tools: [recipe, vocabulary, validate, inspect, preview, apply, diff, ask, generate, scaffold],
  settings: Object.values(settings),
});
