import { join, resolve } from "node:path";
import { validateDocument } from "@core/a2ui";
import { convert, type DocumentFormat } from "@core/screen-formats";
import { patterns } from "@core/screen-patterns";
import { type Bench, succeeding } from "@core/tooling/bench";
import { tempDir } from "@core/tooling/testing";
import { validate } from "@core/wireweave";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

const NODES_A_CARD = 10;
const NODES_A_PAGE = 1000;

/** The words are short so that 100,000 nodes fit in Wireweave's 2 MB. */
const card = (at: number) =>
  `card { title "T${at}" row { text "Due" badge "New" } input "Name" checkbox "Paid" divider row { button "Save" } }`;
const page = (at: number) =>
  `page "Page ${at}" {\n${Array.from({ length: NODES_A_PAGE / NODES_A_CARD }, (_, each) => card(each)).join("\n")}\n}`;
const designOf = (nodes: number) => Array.from({ length: nodes / NODES_A_PAGE }, (_, at) => page(at)).join("\n");

async function converted(source: string, to: DocumentFormat): Promise<string> {
  const result = await convert(source, { to });
  if (!result.valid) throw new Error("The benchmark's design must convert.");
  return result.output;
}

/** In process, as the SDK's client reads a reply of many megabytes more slowly than we write it. */
export async function measureConversion(bench: Bench): Promise<void> {
  const wireframes = { small: designOf(10_000), large: designOf(100_000) };
  const a2ui = { small: await converted(wireframes.small, "a2ui"), large: await converted(wireframes.large, "a2ui") };
  for (const { from, to, small, large, check, atMost } of [
    { from: "wireweave", to: "a2ui", ...wireframes, check: validate, atMost: 8 },
    { from: "a2ui", to: "adia", ...a2ui, check: validateDocument, atMost: 5 },
  ] as const) {
    const convertSmall = () => converted(small, to);
    bench.report({
      measure: `Convert 10,000 nodes, ${from} to ${to}`,
      value: await bench.ratio(convertSmall, () => check(small), 9),
      unit: "x validating",
      atMost,
    });
    bench.report({
      measure: `Convert 100,000 nodes, ${from} to ${to}`,
      value: await bench.ratio(() => converted(large, to), convertSmall, 3),
      unit: "x 10,000",
      atMost: 15,
    });
  }
}

export async function measureTokens(bench: Bench): Promise<void> {
  const tokens = { wireframes: 0, a2ui: 0 };
  for (const { source } of patterns) {
    tokens.wireframes += countTokens(source);
    tokens.a2ui += countTokens(await converted(source, "a2ui"));
  }
  bench.report({
    measure: `Tokens of the ${patterns.length} patterns as wireframes`,
    value: tokens.wireframes / tokens.a2ui,
    unit: "x compact A2UI",
  });
}

/** `--lean` changes none of these five replies, so there is one row. */
export async function measureJob(bench: Bench): Promise<void> {
  const cwd = tempDir();
  const screen = await bench.start({ cwd });
  const wireweave = await bench.start({ folder: resolve("../wireweave") });
  const design = await succeeding(screen, "screen_patterns", { query: "a sales dashboard" });
  const source = design.json.best.output;
  const replies = [
    design,
    await succeeding(wireweave, "wireweave_validate", { source }),
    await succeeding(wireweave, "wireweave_preview", { source }),
    await succeeding(screen, "screen_export", { source, to: "adia-app", outDir: "dashboard" }),
    await succeeding(screen, "screen_compare", { source, url: join(cwd, "dashboard") }),
  ];
  if (!replies.at(-1)?.json.matches) throw new Error(`The export must match its design: ${replies.at(-1)?.text}`);
  bench.report({
    measure: "Replies to design, check, picture, export and compare",
    value: replies.reduce((sum, { text }) => sum + text.length, 0),
    unit: "characters",
  });
}
