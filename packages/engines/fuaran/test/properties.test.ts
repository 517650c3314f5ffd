import fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../src/check/check.ts";
import { decodeNode } from "../src/codec/decode.ts";
import { encode } from "../src/codec/encode.ts";
import { applyOps } from "../src/edit/apply.ts";
import { diff } from "../src/edit/diff.ts";
import { renderPreview, runInspect, runValidate } from "../src/index.ts";
import { anyTree, relatedTree } from "./trees.ts";

const holds = (...property) => fc.assert(fc.property(...property), { seed: 3, numRuns: 400, endOnFailure: true });
const SLOW = 60_000;

test(
  "decoding an encoded tree gives it back",
  () => {
    holds(anyTree, ({ value }) => void expect(decodeNode(encode(value)).value).toEqual(value));
  },
  SLOW,
);

test(
  "applying a diff gives its target",
  () => {
    holds(anyTree, anyTree, (a, b) => {
      const after = { ...b.value, id: a.value.id, accessibility: a.value.accessibility };
      expect(encode(applyOps(a.value, diff(a.value, decodeNode(after).value)).value)).toBe(encode(after));
    });
  },
  SLOW,
);

test("related trees differ by small ops", () => {
  holds(relatedTree, relatedTree, (before, after) => {
    const ops = diff(before, after);
    expect(ops.map(({ $type }) => $type)).not.toContain("ReplaceRoot");
    expect(applyOps(before, ops).value).toEqual(after);
  });
});

test(
  "any tree can be checked, inspected and drawn, and its text stays text",
  () => {
    holds(anyTree, (decoded) => {
      expect(check(decoded).every(({ path, fix }) => path.startsWith("$") && fix)).toBe(true);
      expect(runInspect({ json: decoded.value }).ok).toBe(true);
      expect(renderPreview(encode(decoded.value).replaceAll("<b>", "<blink>")).html).not.toContain("<blink");
    });
  },
  SLOW,
);

test(
  "a tree with any one part damaged gets a verdict",
  () => {
    holds(
      anyTree,
      fc.nat(),
      fc.constantFrom(null, 1, "x", [], {}, [null], true, undefined),
      ({ value }, pick, junk) => {
        let parts = 0;
        JSON.stringify(value, (_key, part) => (parts++ < 0 ? 0 : part));
        let at = 0;
        const json = JSON.stringify(value, (_key, part) => (at++ === pick % parts ? junk : part)) ?? "";
        const { valid, diagnostics } = runValidate({ json });
        expect(valid).toBe(diagnostics.length === 0);
        const wrapped = `{"$profile":"core@1.1","$payload":${json.replace(/"Static"|"State"/, '"Hologram"') || 1}}`;
        expect(renderPreview(wrapped).ok).toBe(runInspect({ json: wrapped }).ok);
      },
    );
  },
  SLOW,
);
