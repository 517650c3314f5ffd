export { type Answer, type Session, type StartOptions, start } from "./client.ts";
export { sharedPath, tempDir } from "./folders.ts";
export { hasPostgres, startPostgres } from "./postgres.ts";
export { listen, runBin } from "./process.ts";
export { defineTour, extra, type Tour } from "./tour.ts";
