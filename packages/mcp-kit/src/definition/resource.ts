import type { Context } from "./context.ts";

export type ResourceBody = string | Uint8Array;

interface Described {
  name: string;
  description: string;
  mimeType: string;
}

export interface Resource extends Described {
  uri: string;
  read(context: Context): ResourceBody | Promise<ResourceBody>;
}

export interface ResourceTemplate extends Described {
  /** Each `{name}` matches one path segment; `{+name}` matches the rest. */
  uriTemplate: string;
  /** Gives `undefined` when there is no such resource. */
  read(values: Record<string, string>, context: Context): ResourceBody | undefined | Promise<ResourceBody | undefined>;
  /** Members to show in `resources/list`. */
  list?(context: Context): Promise<{ uri: string; name: string; description?: string }[]>;
}

export function defineResource(resource: Resource): Resource {
  return resource;
}

export function defineResourceTemplate(template: ResourceTemplate): ResourceTemplate {
  return template;
}
