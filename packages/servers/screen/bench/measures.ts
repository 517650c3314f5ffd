import { defineBench } from "@core/tooling/bench";
import { measureChecks } from "./check.ts";
import { measureScale, measureSeeds } from "./compare.ts";
import { measureConversion, measureJob, measureTokens } from "./convert.ts";
import { measureExport } from "./export.ts";
import { measureCheckSpeed, measureSeededFaults } from "./page-check.ts";

export default defineBench(async (bench) => {
  await measureConversion(bench);
  await measureTokens(bench);
  await measureJob(bench);
  await measureExport(bench);
  await measureCheckSpeed(bench);
  await measureSeededFaults(bench);
  await measureChecks(bench);
  await measureSeeds(bench);
  await measureScale(bench);
});
