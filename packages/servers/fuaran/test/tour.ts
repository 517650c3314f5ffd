import { defineTour, extra } from "@core/tooling/testing";
import { envelope, mockEndpoint } from "./examples.ts";

const briefQuestion = envelope(undefined, { timeoutMs: 20 });

export default defineTour({
  firstAnswer: "fuaran_validate",
  async prepare(_folder, size) {
    const endpoint = await mockEndpoint();
    // Later steps read the whole of a large result.
    return { ...endpoint, env: { ...endpoint.env, ...(size > 1 && { MCP_KIT_MAX_RESULT_CHARS: "0" }) } };
  },
  announces: /^fuaran_ask: open /,
  pinned: { fuaran_ask: { envelope: briefQuestion, port: 0 } },
  async run(call, _folder, size) {
    const tree = JSON.parse((await call("fuaran_recipe", { query: "row of KPI tiles" })).json.match.treeJson);
    const { children } = tree.kind;
    children.push(...extra(size, (n) => children.map((tile) => ({ ...tile, id: `${tile.id}-${n}` }))).flat());
    const json = JSON.stringify(tree);
    await call("fuaran_vocabulary", { kind: "Metric" });
    await call("fuaran_validate", { json });
    await call("fuaran_inspect", { json });
    const rename = (target) => ({ $type: "UpdateProp", target, path: "Label", value: "Sales" });
    const ops = JSON.stringify(size > 1 ? extra(size, (n) => rename(`revenue-${n}`)) : rename("revenue"));
    const after = (await call("fuaran_apply", { json, ops })).json.treeJson;
    await call("fuaran_diff", { before: json, after });
    await call("fuaran_preview", { json: after });
    await call("fuaran_ask", { envelope: briefQuestion });
    await call("fuaran_generate", { prompt: "a note" });
    await call("fuaran_scaffold", { target: "ts-react" });
  },
});
