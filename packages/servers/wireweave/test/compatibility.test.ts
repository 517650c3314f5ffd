import { readFileSync } from "node:fs";
import { sharedPath, start } from "@core/tooling/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const load = (name) => JSON.parse(readFileSync(sharedPath(`wireweave/${name}.json`), "utf8"));
const without = (keys, tree) =>
  JSON.parse(JSON.stringify(tree, (key, value) => (keys.includes(key) ? undefined : value)));
const ids = (numbers) => new Set(numbers.map((number) => `ww-${number}`));
/** Blocks on tooltip, breadcrumb and select, which the original documents but refuses. */
const NOW_ACCEPTED = ids([680, 681, 776, 796, 800, 801, 812, 813, 868, 869, 875, 876, 931, 932]);
/** The original splits `size=2xl` in two, and lets `type=submit` replace a node's type. */
const mended = (tree) =>
  JSON.parse(JSON.stringify(tree), (_, node) => {
    if (node?.type === "submit") return { ...node, type: "Button", buttonType: "submit" };
    return node?.xl === true && typeof node.size === "number"
      ? { ...without(["xl"], node), size: `${node.size}xl` }
      : node;
  });

describe.runIf(sharedPath("wireweave/cases.json"))("against the original's recorded behaviour", () => {
  let mcp;
  beforeAll(async () => {
    mcp = await start();
  });
  afterAll(() => mcp.close());

  test("every text gets its verdict and tree, and every accepted one works in every tool", async () => {
    for (const { id, source, ok, ast } of load("cases").filter((each) => each.source !== "")) {
      const { json } = await mcp.call("wireweave_parse", { source });
      expect(json.success, id).toBe(ok || NOW_ACCEPTED.has(id));
      if (ok) expect(without(["loc"], json.ast), id).toEqual(mended(ast));
      if (!json.success) continue;
      const answers = await Promise.all([
        ...["validate", "render_html_code", "validate_ux", "analyze", "export_json", "export_figma"].map((name) =>
          mcp.call(`wireweave_${name}`, { source }),
        ),
        mcp.call("wireweave_diff", { oldSource: "page { divider }", newSource: source }),
      ]);
      for (const answer of answers) expect(answer.json.success ?? answer.json.valid, id).toBe(true);
    }
  });

  test("every tool keeps its name, arguments and hints", async () => {
    const { tools } = await mcp.client.listTools();
    for (const { name, inputSchema, annotations } of load("tools").tools) {
      const ours = tools.find((tool) => tool.name === name);
      expect(ours, name).toMatchObject({ inputSchema: { properties: inputSchema.properties }, annotations });
      expect(ours.inputSchema.required ?? [], name).toEqual(inputSchema.required);
    }
  });

  test("sample replies match, but for prose", async () => {
    const prose = ["message", "description", "suggestion", "example", "exportedAt"];
    for (const { tool, arguments: args, reply } of load("samples").samples.filter(
      (each) => /parse|validate|export_json/.test(each.tool) && !each.reply.error,
    )) {
      const { json } = await mcp.call(tool, args);
      // The original asks for an asterisk that we draw, so its score and tallies differ there.
      const issues = reply.issues?.filter(({ ruleId }) => ruleId !== "form-required-indicator");
      const expected = issues?.length < reply.issues?.length ? { valid: reply.valid, issues } : reply;
      expect(without(prose, json), tool).toMatchObject(without(prose, expected));
    }
  });

  test("the catalogue has the same elements, with all their attributes", async () => {
    const { elements, commonAttributes } = load("elements");
    const { components } = (await mcp.call("wireweave_list_components")).json;
    const facts = ({ name, nodeType, category, hasChildren, validChildren, validParents }, attributes) => ({
      name,
      nodeType,
      category,
      hasChildren,
      validChildren,
      validParents,
      attributes: attributes.sort(),
    });
    const theirs = elements.map((each) => facts(each, Object.keys({ ...commonAttributes, ...each.attributes })));
    expect(components.map((each) => facts(each, each.attributes))).toEqual(
      theirs.map((each) => ({ ...each, attributes: expect.arrayContaining(each.attributes) })),
    );
  });
});
