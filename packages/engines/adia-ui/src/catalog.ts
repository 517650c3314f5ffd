import data from "../generated/catalog.js";
import type { ComponentInfo } from "./types.ts";

export type { ComponentInfo, Property } from "./types.ts";

export const components = data.components;
/** Shells and their parts. */
export const modules = data.modules;

const byTag = new Map([...modules, ...components].map((info) => [info.tag, info]));

export function componentByTag(tag: string): ComponentInfo | undefined {
  return byTag.get(tag);
}
