import { bareNode, defineBench, succeeding } from "@core/tooling/bench";

const form = (fields: number) =>
  `A form with ${Array.from({ length: fields }, (_, at) => `Detail${at}`).join(", ")} and a Save button`;

export default defineBench(async (bench) => {
  const mcp = await bench.start({ env: { MCP_KIT_MAX_RESULT_CHARS: "0" } });
  const call = (name: string, args: Record<string, unknown>) => async () => (await succeeding(mcp, name, args)).json;
  const generate = (fields: number) => call("generate_ui", { intent: form(fields) });
  const refine = async (fields: number) =>
    call("refine_ui", { executionId: (await generate(fields)()).executionId, intent: "add Phone after Detail3" });

  const warm = {
    "Generate a form of 8 fields": generate(8),
    "Generate from a pattern": call("generate_ui", { intent: "kanban board" }),
    "Refine a form": await refine(8),
    "Search the chunks": call("search_chunks", { query: "table of users with filters" }),
  };
  for (const [measure, work] of Object.entries(warm))
    bench.report({ measure, value: await bench.ratio(work, bareNode), unit: "x node -e 0", atMost: 1 });
  bench.report({
    measure: "Generate 80 fields",
    value: await bench.ratio(generate(80), generate(8)),
    unit: "x 8",
    atMost: 12,
  });
  bench.report({
    measure: "Refine 80 fields",
    value: await bench.ratio(await refine(80), await refine(8)),
    unit: "x 8",
    atMost: 12,
  });
});
