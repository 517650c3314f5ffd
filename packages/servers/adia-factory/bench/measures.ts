import { join } from "node:path";
import { launchBrowser } from "@core/browser";
import { openSite } from "@core/page-check/driver";
import { bareNode, defineBench, succeeding } from "@core/tooling/bench";
import { tempDir } from "@core/tooling/testing";

export default defineBench(async (bench) => {
  const cwd = tempDir();
  const mcp = await bench.start({ cwd });
  const call = (name: string, args: Record<string, unknown>) => async () => {
    const answer = await succeeding(mcp, name, args);
    if (!answer.json.ok) throw new Error(answer.text);
  };
  async function auditOf(components: number) {
    const name = `app-${components}`;
    await call("scaffold_app", { name, shell: "admin" })();
    for (let at = 0; at < components; at++)
      await call("scaffold_component", { name: `part-${at}`, outDir: `${name}/app/shared` })();
    return call("audit_structure", { path: name });
  }
  const [usual, large] = [await auditOf(20), await auditOf(200)];

  const warm = {
    "Scaffold an admin app": call("scaffold_app", { name: "again", shell: "admin", force: true }),
    "Audit an app of 20 components": usual,
  };
  for (const [measure, work] of Object.entries(warm))
    bench.report({ measure, value: await bench.ratio(work, bareNode, 5), unit: "x node -e 0" });
  bench.report({
    measure: "Audit 200 components",
    value: await bench.ratio(large, usual, 9),
    unit: "x 20",
    atMost: 12,
  });

  const site = await openSite({ url: join(cwd, "app-20") });
  const browser = await launchBrowser({ loopback: true });
  try {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const value = await bench.ratio(call("verify_surface", { url: site.start }), () => tab.goto(site.start), 5);
    bench.report({
      measure: "Verify the app of 20 components",
      value,
      unit: "x a load in an open Playwright tab",
      atMost: 2,
    });
  } finally {
    await browser.close();
    site.close();
  }
});
