import { defineBench } from "@core/tooling/bench";
import { measureExport } from "./export.ts";

export default defineBench(async (bench) => {
  await measureExport(bench);
});
