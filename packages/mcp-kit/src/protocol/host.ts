import { fileURLToPath } from "node:url";
import { isObject } from "@core/json";
import type { Host } from "../definition/context.ts";
import { VIEWS_EXTENSION } from "./methods.ts";

export interface HostRequest {
  method: "sampling/createMessage" | "elicitation/create" | "roots/list";
  params?: Record<string, unknown>;
}

/** The user may have to read and approve such a request first. */
export const HUMAN_PACE_MS = 10 * 60 * 1000;

const records = (value: unknown) => [value].flat().filter(isObject);

/** What a client of these capabilities offers. Each protocol era has its own way to `ask`. */
export function hostOf(capabilities: unknown, ask: (request: HostRequest) => Promise<Record<string, unknown>>): Host {
  const { extensions, sampling, elicitation, roots } = isObject(capabilities) ? capabilities : ({} as never);
  const host: Host = { showsViews: isObject(extensions) && VIEWS_EXTENSION in extensions };
  if (sampling) {
    host.sample = async ({ system, messages, maxTokens }) => {
      const turns = messages.map(({ role, text }) => ({ role, content: { type: "text", text } }));
      const params = { systemPrompt: system, messages: turns, maxTokens };
      const { content, model } = await ask({ method: "sampling/createMessage", params });
      if (typeof model !== "string") throw new Error("The host's model gave no answer.");
      const texts = records(content).map(({ text }) => (typeof text === "string" ? text : ""));
      return { text: texts.join(""), model };
    };
  }
  if (isObject(elicitation) && elicitation.url) {
    host.openUrl = async (url, message) => {
      const { action } = await ask({ method: "elicitation/create", params: { mode: "url", url, message } });
      if (action !== "accept" && action !== "decline") throw new Error("The user made no choice.");
      return action === "accept";
    };
  }
  if (roots) {
    host.roots = async () =>
      records((await ask({ method: "roots/list" })).roots).flatMap(({ uri }) =>
        /^file:/i.test(String(uri)) ? fileURLToPath(String(uri)) : [],
      );
  }
  return host;
}
