import type { defineBench } from "@core/tooling/bench";

type Bench = Parameters<Parameters<typeof defineBench>[0]>[0];

const page = (
  at: number,
) => `page "Page ${at}" { header { text "Brand" } row { sidebar { nav vertical { item "Home" navigate="Page 0" } } main {
  title "Orders ${at}" level=1
  row { ${[1, 2, 3, 4].map((card) => `card { text "Figure ${card}" title "${at + card}" }`).join(" ")} }
  table [["Order", "Total"], ${Array.from({ length: 20 }, (_, row) => `["#${row}", "${row * at}"]`)}]
  card "New order" { input "Email" required select "Tea" ["Green", "Black"] button "Save" primary }
} } }`;
const designOf = (pages: number) => Array.from({ length: pages }, (_, at) => page(at)).join("\n");

export async function measureExport(bench: Bench): Promise<void> {
  const mcp = await bench.start();
  for (const to of ["react", "react-native", "adia-app"]) {
    const run = (source: string) => async () => {
      const { json } = await mcp.call("screen_export", { source, to, outDir: "screens", dryRun: true });
      if (!json?.valid) throw new Error("The benchmark's design must export.");
    };
    bench.report({
      measure: `Export 100 pages as ${to}`,
      value: await bench.ratio(run(designOf(100)), run(designOf(10)), 5),
      unit: "x 10 pages",
      atMost: 12,
    });
  }
}
