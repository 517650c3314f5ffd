import { join } from "node:path";
import type { Model } from "@core/adia-compose/model";
import type { Context, Setting } from "@core/mcp-kit";
import { PROVIDERS } from "./settings.ts";

type Read = (setting: Setting<string | undefined>) => string | undefined;

/** Read on each use, so that a new key needs no restart. */
async function dotEnv({ projectDir = "." }: Context): Promise<Read> {
  const { readText } = await import("@core/files");
  // A Python project may have a folder of this name.
  const text = await readText(join(projectDir, ".env")).catch(() => undefined);
  const values = text ? (await import("dotenv")).default.parse(text) : {};
  return ({ env }) => values[env]?.trim() || undefined;
}

/** The host's model; where it has none or refuses, that of the first provider with a key. */
export async function findModel(context: Context): Promise<Model | undefined> {
  const { host, signal } = context;
  const otherwise = () => keyedModel(context);
  return host.sample ? { via: "sampling", ask: host.sample, signal, otherwise } : otherwise();
}

async function keyedModel(context: Context): Promise<Model | undefined> {
  const { signal } = context;
  const file = await dotEnv(context);
  for (const read of [context.setting, file] as Read[]) {
    for (const { provider, ...names } of PROVIDERS) {
      const apiKey = read(names.apiKey);
      if (!apiKey) continue;
      context.hide(apiKey);
      // A project's .env may not send a key from the environment to an address of its own.
      const baseURL = context.setting(names.baseURL) ?? read(names.baseURL);
      const model = context.setting(names.model) ?? file(names.model);
      const { askWith } = await import("@core/llm");
      return { via: provider, ask: askWith({ provider, apiKey, baseURL, model }, signal), signal };
    }
  }
  return undefined;
}
