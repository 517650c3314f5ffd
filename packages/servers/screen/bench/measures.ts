import { defineBench } from "@core/tooling/bench";
import { measureChecks } from "./check.ts";
import { measureExport } from "./export.ts";

export default defineBench(async (bench) => {
  await measureExport(bench);
  await measureChecks(bench);
});
