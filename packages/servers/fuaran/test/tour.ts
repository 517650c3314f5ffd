import { defineTour } from "@core/tooling/testing";
import { envelope, mockEndpoint } from "./examples.ts";

const briefQuestion = envelope(undefined, { timeoutMs: 20 });

export default defineTour({
  firstAnswer: "fuaran_validate",
  prepare: mockEndpoint,
  announces: /^fuaran_ask: open /,
  pinned: { fuaran_ask: { envelope: briefQuestion, port: 0 } },
  async run(call) {
    const json = (await call("fuaran_recipe", { query: "row of KPI tiles" })).json.match.treeJson;
    await call("fuaran_vocabulary", { kind: "Metric" });
    await call("fuaran_validate", { json });
    await call("fuaran_inspect", { json });
    const ops = JSON.stringify({ $type: "UpdateProp", target: "revenue", path: "Label", value: "Sales" });
    const after = (await call("fuaran_apply", { json, ops })).json.treeJson;
    await call("fuaran_diff", { before: json, after });
    await call("fuaran_preview", { json: after });
    await call("fuaran_ask", { envelope: briefQuestion });
    await call("fuaran_generate", { prompt: "a note" });
    await call("fuaran_scaffold", { target: "ts-react" });
  },
});
