import type { Bench } from "@core/tooling/bench";
import { succeeding } from "@core/tooling/bench";

/** Cards of five nodes each. */
function sourceOf(nodes: number, word = "Order"): string {
  const card = (index: number) => `  card "Item ${index}" p=4 {
    title "${index % 50 === 0 ? word : "Order"} ${index}" level=3
    text "Ships in two days" muted
    input "Email" inputType=email
    button "Save" primary
  }\n`;
  return `page "Large" {\n${Array.from({ length: nodes / 5 }, (_, index) => card(index)).join("")}}\n`;
}

export async function measureLanguage(bench: Bench): Promise<void> {
  const mcp = await bench.start({ env: { MCP_KIT_MAX_RESULT_CHARS: "0" } });
  const large = sourceOf(10_000);
  const tree = JSON.stringify((await mcp.call("wireweave_parse", { source: large })).json.ast);
  bench.report({
    measure: "Validate 10,000 nodes, over `JSON.parse` of their tree",
    value: await bench.ratio(
      () => mcp.call("wireweave_validate", { source: large }),
      () => JSON.parse(tree),
      41,
    ),
    unit: "x",
    original: 12,
    atMost: 1.5,
  });
  const button = await mcp.call("wireweave_render_html_code", { source: 'page { button "Go" }' });
  bench.report({
    measure: "Reply for rendering one button",
    value: button.text.length,
    unit: "characters",
    original: 47_905,
    atMost: 6000,
  });

  const usual = await bench.start();
  for (const name of [
    "validate",
    "parse",
    "render_html_code",
    "validate_ux",
    "analyze",
    "diff",
    "export_json",
    "export_figma",
    "preview",
  ]) {
    const callOn = (nodes: number) => {
      const args =
        name === "diff"
          ? { oldSource: sourceOf(nodes), newSource: sourceOf(nodes, "Refund") }
          : { source: sourceOf(nodes) };
      return () => succeeding(usual, `wireweave_${name}`, args);
    };
    const value = await bench.ratio(callOn(10_000), callOn(1000), name === "preview" ? 3 : 15);
    bench.report({ measure: `\`wireweave_${name}\`: 10,000 nodes over 1,000`, value, unit: "x", atMost: 12 });
  }
}
