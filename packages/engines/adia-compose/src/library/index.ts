export { graphEdges, libraryStats, nodesOf } from "./graph.ts";
export { chunkNamed, chunks, compositionNamed, compositions, searchChunks, searchCompositions } from "./shelf.ts";
