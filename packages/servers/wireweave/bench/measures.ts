import { defineBench } from "@core/tooling/bench";
import { hasPostgres } from "@core/tooling/testing";
import { measureLanguage } from "./language.ts";
import { measureLibrary } from "./library.ts";
import { measurePictures } from "./pictures.ts";
import { measureTeamServer } from "./team-server.ts";

export default defineBench(async (bench) => {
  await measureLanguage(bench);
  await measurePictures(bench);
  await measureLibrary(bench, "libsql");
  if (!hasPostgres()) return;
  await measureLibrary(bench, "PostgreSQL");
  await measureTeamServer(bench);
});
