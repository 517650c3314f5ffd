import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { convert, DOCUMENT_FORMATS } from "../src/index.ts";
import { essentials, faultsOf } from "./judges.ts";

const RUNS = { seed: 7, numRuns: 40 };
const name = fc.stringMatching(/^[a-z][a-zA-Z]{1,6}$/);
const label = fc.constantFrom("Tide", 'Say "ahoy"', "a\\b", "<b>bold</b>", "港 12", "{x}", "50% & more");
const leaf = fc.record({ kind: fc.constantFrom("text", "button", "input", "checkbox"), name, label });
const { tree } = fc.letrec((tie) => ({
  tree: fc.record({
    kind: fc.constantFrom("column", "row", "card"),
    name,
    children: fc.array(fc.oneof({ maxDepth: 3 }, leaf, tie("tree")), { minLength: 1, maxLength: 4 }),
  }),
}));

/** The tree with an id of its own on each node, and all its nodes in order. */
function numbered(root) {
  const all = [];
  const copy = (node) => {
    const made = { ...node, id: all.length === 0 ? "root" : `${node.name}${all.length}` };
    all.push(made);
    made.children = node.children?.map(copy);
    return made;
  };
  copy(root);
  return all;
}
const idsOf = (nodes) => nodes.map(({ id }) => id);

function wireweave({ kind, id, name, label, children }) {
  if (children) return `${kind === "column" ? "stack" : kind} id=${id} { ${children.map(wireweave).join("\n")} }`;
  return `${kind} ${JSON.stringify(label)} id=${id}${kind === "button" ? ` action="${name}.go"` : ""}`;
}

function basic({ kind, id, name, label, children }) {
  const value = { path: `/${name}/${id}` };
  if (kind === "card")
    return [
      { id, component: "Card", child: `${id}-in` },
      { id: `${id}-in`, component: "Column", children: idsOf(children) },
    ];
  if (children) return { id, component: kind === "row" ? "Row" : "Column", children: idsOf(children) };
  if (kind === "text") return { id, component: "Text", text: { call: "formatString", args: { value: label } } };
  if (kind === "checkbox") return { id, component: "CheckBox", label, value };
  if (kind === "input")
    return {
      id,
      component: "TextField",
      label,
      value,
      checks: [{ condition: { call: "email", args: { value } }, message: label }],
    };
  return [
    { id, component: "Button", child: `${id}-words`, action: { event: { name: `${name}.go`, context: { value } } } },
    { id: `${id}-words`, component: "Text", text: label },
  ];
}

function adia({ kind, id, name, label, children }) {
  if (children) return { id, component: kind === "row" ? "Row" : "Column", children: idsOf(children) };
  if (kind === "text") return { id, component: "Text", textContent: label };
  if (kind === "button") return { id, component: "Button", text: label };
  if (kind === "checkbox") return { id, component: "CheckBox", label, checked: { path: `/${name}/${id}` } };
  return { id, component: "Input", label, value: { path: `/${name}/${id}` } };
}

function fuaran({ kind, id, name, label, children }) {
  const layout = { $type: "Flex", direction: kind === "row" ? "Horizontal" : "Vertical", wrap: false };
  if (children)
    return {
      id,
      kind: { $type: "Box", children: children.map(fuaran), layout, role: kind === "card" ? "Card" : "Group" },
    };
  if (kind === "text") return { id, kind: { $type: "Markdown", text: label } };
  if (kind === "button")
    return {
      id,
      kind: {
        $type: "Button",
        label,
        onClick: { $type: "Notify", channel: `${name}.go`, payload: {} },
        variant: "Primary",
      },
    };
  const value = { $type: "State", defaultValue: "", key: `${name}-${id}` };
  return { id, kind: { $type: "Filters", items: [{ kind: { $type: "Text", value }, label, name: id }] } };
}

const catalogId = "https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json";
const SOURCES = {
  wireweave: ([root]) => `page "Quay" { ${wireweave(root)} }`,
  a2ui: (all) =>
    JSON.stringify([
      { version: "v0.9", createSurface: { surfaceId: "quay", catalogId } },
      { version: "v0.9", updateComponents: { surfaceId: "quay", components: all.flatMap(basic) } },
    ]),
  adia: (all) =>
    JSON.stringify([
      { type: "updateComponents", surfaceId: "quay", components: all.map(adia) },
      {
        type: "wireComponents",
        surfaceId: "quay",
        actions: all
          .filter(({ kind }) => kind === "button")
          .map(({ id, name }) => ({
            event: { event: "press", target: id },
            handler: "emit-event",
            config: { eventName: `${name}.go` },
          })),
      },
    ]),
  fuaran: ([root]) => JSON.stringify(fuaran(root)),
};

describe.each(Object.entries(SOURCES))("any %s document", (from, sourceOf) => {
  const sources = tree.map((root) => sourceOf(numbered(root)));
  const holds = (check) => fc.assert(fc.asyncProperty(sources, check), RUNS);

  test("comes back from screen with the same ids, events, paths and functions", () =>
    holds(async (source) => {
      const model = await convert(source, { to: "screen" });
      expect(model).toMatchObject({ from, valid: true });
      const { output } = await convert(model.output, { to: from });
      expect(essentials(from, output)).toEqual(essentials(from, source));
    }));

  test.each(DOCUMENT_FORMATS)("is valid as %s, with its events", (to) =>
    holds(async (source) => {
      const { output } = await convert(source, { to });
      expect(await faultsOf(to, output)).toEqual([]);
      for (const event of source.match(/\w+\.go\b/g) ?? []) expect(output).toContain(event);
    }),
  );

  test("reads the same with a BOM and CRLF", () =>
    holds(async (source) => {
      const clean = from === "wireweave" ? source : JSON.stringify(JSON.parse(source), null, 2);
      const saved = `\uFEFF${clean.replaceAll("\n", "\r\n")}\r\n`;
      expect(await convert(saved, { to: "adia" })).toEqual(await convert(clean, { to: "adia" }));
    }));

  test("gives diagnostics, and never throws, when it is cut short", () =>
    holds(async (source) => {
      const result = await convert(source.slice(0, -3), { from, to: "screen" });
      expect([result.valid, result.diagnostics.length > 0]).toEqual([false, true]);
    }));
});
