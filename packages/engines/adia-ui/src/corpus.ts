import data from "../generated/corpus.js";

export type { Chunk } from "./types.ts";
export const { patterns, chunks } = data;
