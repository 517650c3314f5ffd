import { defineBench } from "@core/tooling/bench";

const box = (id: string, children: object[]) => ({
  id,
  kind: { $type: "Box", children, layout: { $type: "Flex", direction: "Vertical", wrap: false }, role: "Card" },
});
const metric = (id: string, value: number) => ({
  id,
  kind: {
    $type: "Metric",
    format: { $type: "Currency", code: "GBP" },
    label: `Metric ${id}`,
    value: { $type: "Static", value },
  },
});

/** Cards of 99 metrics each. */
function treeOf(nodes: number): string {
  const cards = Array.from({ length: nodes / 100 }, (_, card) =>
    box(
      `c${card}`,
      Array.from({ length: card === 0 ? 98 : 99 }, (_, at) => metric(`m${card}-${at}`, at + 0.5)),
    ),
  );
  return JSON.stringify(box("root", cards));
}

export default defineBench(async (bench) => {
  const mcp = await bench.start();
  const [small, large] = [treeOf(10_000), treeOf(100_000)];
  const validate = (json: string) => async () => {
    const { json: result } = await mcp.call("fuaran_validate", { json });
    if (!result.valid || result.findings) throw new Error("The benchmark's tree must be clean.");
  };
  bench.report({
    measure: "Validate 10,000 nodes, semantic checks included",
    value: await bench.ratio(validate(small), () => JSON.parse(small), 31),
    unit: "x JSON.parse",
    original: 4.5,
    atMost: 3.5,
  });
  bench.report({
    measure: "Validate 100,000 nodes",
    value: await bench.ratio(validate(large), validate(small), 7),
    unit: "x 10,000 nodes",
    atMost: 15,
  });
});
