import fc from "fast-check";
import { expect, test } from "vitest";
import { start } from "../src/testing/index.ts";
import { prepareTour } from "../src/testing/tour.ts";

const RUNS = 40;
const PICTURE_RUNS = 8;

// No text here is an address or a path out of the test's folder: a tool would really use it.
const AWKWARD = [
  "",
  " ",
  "\0",
  "a\0b",
  "\ufeff",
  "\r\n",
  "\ud800",
  "😀",
  "部署",
  "__proto__",
  "constructor",
  "toString",
  "null",
  "{}",
  "[]",
  "[null]",
  '{"a":',
  '"',
  "'; --",
  "<script>",
  "%",
  "$&",
  "(c++",
  "-1",
  "1e999",
  "x".repeat(70_000),
  "[".repeat(20_000),
  `${"[".repeat(9000)}${"]".repeat(9000)}`,
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.stringMatching(/^[\w ,:{}"-]{0,24}$/));
const number = fc.oneof(fc.integer({ min: -2, max: 50 }), fc.constantFrom(0.5, 1e9, -1e9, 2 ** 53, 1e308));
const { anything } = fc.letrec((again) => ({
  anything: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(text, number, fc.boolean(), fc.constant(null)),
    fc.array(again("anything"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("id", "type", "kind", "name", "children", "constructor"), again("anything"), {
      maxKeys: 3,
    }),
  ),
}));

function fitting(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === "array") return fc.array(fitting(schema.items), { maxLength: 4 });
  if (schema.type === "object" && !schema.properties)
    return fc.dictionary(
      text.filter((key) => key.length < 99),
      anything,
      { maxKeys: 3 },
    );
  if (schema.type !== "object") return { string: text, boolean: fc.boolean() }[schema.type] ?? number;
  const fields = Object.entries(schema.properties).map(([name, property]) => [name, fitting(property)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
}

/** A working value with one part cut off or swapped, which gets further into a tool than noise does. */
function damaged(value) {
  if (typeof value === "string" && value.length > 20 && !/^(\w+:)?[\\/]/.test(value)) {
    const cut = fc
      .tuple(fc.nat(value.length), fc.nat(12), text)
      .map(([at, length, put]) => value.slice(0, at) + put + value.slice(at + length));
    return /^\s*[[{]/.test(value) && isJson(value)
      ? fc.oneof(
          cut,
          damaged(JSON.parse(value)).map((each) => JSON.stringify(each)),
        )
      : cut;
  }
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return anything;
  return fc
    .constantFrom(...Object.keys(value))
    .chain((key) =>
      fc
        .oneof(anything, { arbitrary: damaged(value[key]), weight: 3 })
        .map((part) => Object.assign(structuredClone(value), { [key]: part })),
    );
}

function isJson(candidate) {
  try {
    return Boolean(JSON.parse(candidate));
  } catch {
    return false;
  }
}

test("no arguments make a tool crash, hang, show a stack trace or write to stdout", async () => {
  const tour = await prepareTour(process.cwd());
  const mcp = await start(tour.options);
  const faults = [];
  mcp.client.onerror = (error) => faults.push(`Not protocol: ${error.message}`);
  const calls = await tour.run(mcp.call);
  for (const { name, inputSchema } of (await mcp.client.listTools()).tools) {
    const known = fc.constantFrom(...calls.filter((call) => call.name === name).map((call) => call.args));
    const wrong = fc.record(Object.fromEntries(Object.keys(inputSchema.properties).map((key) => [key, anything])), {
      requiredKeys: [],
    });
    const mixed = fc.tuple(fitting(inputSchema), known).map(([made, working]) => ({ ...made, ...working }));
    const broken = known.chain((args) => (Object.keys(args).length > 0 ? damaged(args) : wrong));
    const takesPictures = calls.some((call) => call.name === name && call.answer.pictures.length > 0);
    const samples = fc.sample(fc.oneof(fitting(inputSchema), wrong, mixed, broken, broken), {
      seed: 7,
      numRuns: takesPictures ? PICTURE_RUNS : RUNS,
    });
    for (const sample of samples) {
      const args = { ...sample, ...tour.pinned[name] };
      const shown = `${name} ${JSON.stringify(args, (_, value) => (value?.length > 300 && value.slice ? value.slice(0, 300) : value))}`;
      const answer = await mcp.call(name, args).catch((error) => expect.fail(`${shown}: ${error.message}`));
      if (/Unexpected failure|\n\s+at .*:\d+:\d+/.test(answer.text))
        faults.push(`${shown}: ${answer.text.slice(0, 200)}`);
    }
  }
  expect(faults).toEqual([]);
  expect(tour.unexpected(mcp.stderr())).toEqual([]);
  await mcp.close();
  await tour.stop();
});
