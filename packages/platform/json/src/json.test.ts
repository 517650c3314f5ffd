import fc from "fast-check";
import { expect, test } from "vitest";
import { pointerPart, valueAt } from "./index.ts";
import { parseEdited, syntaxFault } from "./syntax.ts";

test("any key is found by its pointer, and an inherited one is not", () => {
  const found = (key) => valueAt({ list: [{ [key]: 1 }] }, `/list/0/${pointerPart(key)}`) === 1;
  fc.assert(fc.property(fc.stringMatching(/^[~/01a]{1,6}$/), found), { seed: 1 });
  expect(valueAt({}, "/constructor")).toBeUndefined();
});

test("a text has a fault exactly when JSON.parse refuses it", () => {
  const agrees = (json, cut) => {
    const text = json.slice(0, cut);
    if (syntaxFault(text)) expect(() => JSON.parse(text)).toThrow();
    else JSON.parse(text);
  };
  fc.assert(fc.property(fc.json(), fc.nat(40), agrees), { seed: 1 });
});

test("an edited file may have comments and trailing commas, and a fault has its line", () => {
  expect(parseEdited('{\r\n// ours\r\n"a": [1,],\r\n}')).toEqual({ value: { a: [1] } });
  expect(parseEdited('{\r\n"a": 1\r\n"b": 2}')).toEqual({ fault: "comma expected on line 3" });
  expect(parseEdited("[".repeat(100_000)).fault).toContain("too deeply");
});
