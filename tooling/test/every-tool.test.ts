import { expect, test } from "vitest";
import { assertAllTimed } from "../src/bench/every-tool.ts";

test("a tool that the tour never calls stops the benchmark", () => {
  expect(() => assertAllTimed("hello", ["greet", "wave"], ["greet"])).toThrow("has no input for wave");
});
