import type { Context } from "../definition/context.ts";
import type { Resource, ResourceBody, ResourceTemplate } from "../definition/resource.ts";
import { savedResults } from "../result/finish.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { INVALID_PARAMS, RpcError } from "./rpc-error.ts";

function resourcesOf({ server, toolbox }: Runtime): Resource[] {
  return [...new Set([...(server.resources ?? []), ...toolbox.offered().flatMap((tool) => tool.view ?? [])])];
}

function templatesOf({ server }: Runtime): ResourceTemplate[] {
  return [...(server.resourceTemplates ?? []), savedResults];
}

export async function listResources(runtime: Runtime, context: Context) {
  const fixed = resourcesOf(runtime).map(({ uri, name, description, mimeType }) => ({
    uri,
    name,
    description,
    mimeType,
  }));
  const members = await Promise.all(
    templatesOf(runtime).map(async ({ list, mimeType }) =>
      ((await list?.(context)) ?? []).map((each) => ({ ...each, mimeType })),
    ),
  );
  return { resources: [...fixed, ...members.flat()] };
}

export function listResourceTemplates(runtime: Runtime) {
  const resourceTemplates = templatesOf(runtime).map(({ uriTemplate, name, description, mimeType }) => ({
    uriTemplate,
    name,
    description,
    mimeType,
  }));
  return { resourceTemplates };
}

export async function readResource(runtime: Runtime, uri: string, context: Context) {
  const contents = (mimeType: string, body: ResourceBody) => {
    const held = typeof body === "string" ? { text: body } : { blob: Buffer.from(body).toString("base64") };
    return runtime.secrets.fromData({ contents: [{ uri, mimeType, ...held }] }).data;
  };
  const resource = resourcesOf(runtime).find((each) => each.uri === uri);
  if (resource) return contents(resource.mimeType, await resource.read(context));
  for (const template of templatesOf(runtime)) {
    const values = match(template.uriTemplate, uri);
    const body = values && (await template.read(values, context));
    if (body !== undefined) return contents(template.mimeType, body);
  }
  const shown = uri.slice(0, 500);
  throw new RpcError(INVALID_PARAMS, `Unknown resource: ${shown}. List the resources to see what exists.`, {
    uri: shown,
  });
}

function match(template: string, uri: string): Record<string, string> | undefined {
  const pattern = template.replace(/\{(\+?)(\w+)\}|[^\w]/g, (character, rest, name) =>
    name ? `(?<${name}>${rest ? "." : "[^/]"}+)` : `\\${character}`,
  );
  const groups = new RegExp(`^${pattern}$`).exec(uri)?.groups;
  try {
    return groups && Object.fromEntries(Object.entries(groups).map(([name, text]) => [name, decodeURIComponent(text)]));
  } catch {
    return undefined;
  }
}
