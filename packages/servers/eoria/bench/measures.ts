import { setTimeout as sleep } from "node:timers/promises";
import { bareNode, defineBench } from "@core/tooling/bench";
import { folder, item, manifest, mockRegistry } from "../test/world.ts";

const WORDS = "button card dialog list picker sheet input menu badge chart avatar banner slider toggle grid".split(" ");
const word = (at: number) => WORDS[at % WORDS.length];

export default defineBench(async (bench) => {
  // Four levels deep, as a block's dependencies are.
  const items = Array.from({ length: 20 }, (_, at) => item(`part-${at}`, at < 15 ? [`part-${at + 5}`] : []));
  const slow = await mockRegistry(items);
  slow.intercept = () => sleep(50);
  const mcp = await bench.start({ args: ["--registry", slow.url] });
  const names = items.map(({ name }) => name);
  const add = (asked: string[]) => async () => {
    const project = folder({ "package.json": manifest(), "eoria.json": { registry: slow.url } }).root;
    const { json } = await mcp.call("add_components", { names: asked, project });
    if (json.written.length !== 20) throw new Error("All 20 items must be written.");
  };
  const oneByOne = async () => {
    for (const name of names) await (await fetch(`${slow.url}/${name}.json`)).text();
  };
  const unit = "x fetching them one by one";
  bench.report({
    measure: "Add 20 named items, 50 ms a request",
    value: await bench.ratio(add(names), oneByOne, 5),
    unit,
    atMost: 0.25,
  });
  bench.report({
    measure: "Add 5 items that need 15 more, 4 levels deep",
    value: await bench.ratio(add(names.slice(0, 5)), oneByOne, 5),
    unit,
    atMost: 0.25,
  });
  slow.stop();

  const large = await mockRegistry(
    Array.from({ length: 5000 }, (_, at) =>
      item(`${word(at)}-${word(Math.floor(at / 15))}-${at}`, [], {
        description: `A ${word(at * 7)} with a ${word(at * 11 + 3)} and themed states.`,
      }),
    ),
  );
  const searcher = await bench.start({ args: ["--registry", large.url] });
  const search = async () => {
    const { json } = await searcher.call("search_components", { query: "a dialgo with a picker" });
    if (json.items.length === 0) throw new Error("The search must find something.");
  };
  bench.report({
    measure: "Search 5,000 items, warm, fetch included",
    value: await bench.ratio(search, bareNode),
    unit: "x node -e 0",
    atMost: 1,
  });
  large.stop();
});
