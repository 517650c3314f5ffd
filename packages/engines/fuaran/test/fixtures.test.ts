import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sharedPath } from "@core/tooling/testing";
import { describe, expect, test } from "vitest";
import { SEVERITIES } from "../src/check/report.ts";
import { decodeNode, decodeOp, decodeOps, encodeDocument } from "../src/codec/decode.ts";
import { encode } from "../src/codec/encode.ts";
import { applyOps } from "../src/edit/apply.ts";
import { diff } from "../src/edit/diff.ts";
import { decodeAnswer, decodeElicitation, decodeOutcome } from "../src/elicitation/envelope.ts";
import { renderMarkdown } from "../src/render/markdown.ts";
import { renderTree } from "../src/render/page.ts";
import { node } from "../src/vocabulary/kinds.ts";
import { op } from "../src/vocabulary/ops.ts";

const folder = sharedPath("fuaran/fixtures");
const text = (file) => readFileSync(join(folder, file), "utf8");
const json = (file) => JSON.parse(text(file));
const DECODERS = {
  node: decodeNode,
  op: decodeOp,
  elicitation: decodeElicitation,
  "elicitation-outcome": decodeOutcome,
  "elicitation-answer": decodeAnswer,
};

function namedShapes(shape, found = new Map()) {
  if (found.has(shape.name)) return found;
  if (shape.name) found.set(shape.name, shape);
  const inner = [shape.of, shape.envelope?.(), shape.get?.(), typeof shape.cases === "function" && shape.cases()];
  if (shape.type === "union") inner.push(...shape.cases.values());
  if (shape.type === "record") inner.push(...[...shape.fields.values()].map((field) => field.shape));
  for (const each of inner)
    if (each && !(shape.type === "binding" && found.has("Binding") && each.name === "Binding"))
      namedShapes(each, found);
  return found;
}

describe.skipIf(!folder)("the specification's fixtures (skipped without ../shared)", () => {
  test("all 289 of the manifest", () => {
    const { fixtures } = json("manifest.json");
    expect(fixtures).toHaveLength(289);
    for (const { id, kind, decoder, inputFile, expectedFile, expectedErrorCode, expectedPath } of fixtures) {
      const result = DECODERS[decoder](text(inputFile));
      if (expectedErrorCode)
        expect
          .soft([result.error?.code, result.error?.path.slice(0, expectedPath.length)], id)
          .toEqual([expectedErrorCode, expectedPath]);
      else if (!result.ok || kind === "elicitation-answer-accept") expect.soft(result.diagnostics, id).toEqual([]);
      else expect.soft(encodeDocument(result), id).toBe(text(expectedFile));
    }
  });

  test("every tree renders", () => {
    for (const { id, inputFile } of json("manifest.json").fixtures.filter(
      (each) => each.decoder === "node" && each.expectedFile,
    )) {
      const { html, notes } = renderTree(decodeNode(text(inputFile)));
      expect.soft(html, id).not.toMatch(/undefined|\[object|="[^"]*NaN/);
      expect
        .soft(
          notes.filter((note) => note.includes("could not run")),
          id,
        )
        .toEqual([]);
    }
  });

  test("the 37 Markdown pairs", () => {
    const { fixtures } = json("markdown/corpus.json");
    expect(fixtures).toHaveLength(37);
    for (const { source, html } of fixtures) expect.soft(renderMarkdown(source)).toBe(html);
  });

  test("the 9 diff cases", () => {
    const { goldens, divergent } = json("diff/goldens.json");
    expect(goldens.length + divergent.length).toBe(9);
    for (const each of [...goldens, ...divergent]) {
      const [before, after] = [decodeNode(each.before).value, decodeNode(each.after).value];
      if (each.ops) expect(encode(diff(before, after))).toBe(encode(each.ops));
      for (const ops of [diff(before, after), ...(each.ops ? [each.ops] : Object.values(each.hosts))]) {
        expect(encode(applyOps(before, decodeOps(ops).value).value)).toBe(encode(after));
      }
    }
  });

  test("the defect codes and their severities", () => {
    expect(SEVERITIES).toEqual(
      new Map(json("validator/defect-vocabulary.json").codes.map(({ code, severity }) => [code, severity])),
    );
  });

  test("our vocabulary against the IDL", () => {
    const idl = json("idl.json");
    const ours = namedShapes(op, namedShapes(node));
    const records = [
      ...idl.kinds.map(({ tag, fields }) => [`NodeKind.${tag}`, fields]),
      ...idl.ops.map(({ tag, fields }) => [`TreeOp.${tag}`, fields]),
      ...idl.records.map(({ name, fields }) => [name, fields]),
      ...idl.unions.flatMap(({ name, cases }) => cases.map(({ tag, fields }) => [`${name}.${tag}`, fields])),
    ];
    const optionalOnInput = [
      "NodeKind.Tabs.activeIndex",
      "NodeKind.Chart.stacked",
      "FormFieldKind.SegmentedChoice.orientation",
    ];
    for (const [name, fields] of records) {
      const onWire = fields.filter(({ optionality }) => optionality.$type !== "hostOnly");
      const required = onWire.filter(
        (field) => field.optionality.$type === "required" && !optionalOnInput.includes(`${name}.${field.name}`),
      );
      const mine = [...(ours.get(name)?.fields ?? [])];
      expect.soft(mine.map(([key]) => key).sort(), name).toEqual(onWire.map((field) => field.name).sort());
      expect
        .soft(
          mine
            .filter(([, field]) => field.presence === "required")
            .map(([key]) => key)
            .sort(),
          name,
        )
        .toEqual(required.map((field) => field.name).sort());
    }
    for (const { name, cases } of idl.enums.filter((each) => each.name !== "Motion"))
      expect.soft(ours.get(name)?.cases.toSorted(), name).toEqual(cases.toSorted());
    for (const { name, cases } of [
      ...idl.unions,
      { name: "NodeKind", cases: idl.kinds },
      { name: "TreeOp", cases: idl.ops },
    ]) {
      expect.soft([...(ours.get(name)?.cases.keys() ?? [])].sort(), name).toEqual(cases.map(({ tag }) => tag).sort());
    }
  });
});
