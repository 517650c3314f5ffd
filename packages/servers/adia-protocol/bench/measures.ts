import { MessageProcessor, STRICT_VALIDATION } from "@a2ui/web_core/processing";
import { basicCatalog } from "@a2ui/web_core/v0_9/basic_catalog";
import { validateDocument } from "@core/a2ui";
import { catalogId } from "@core/a2ui/dialects";
import { bareNode, defineBench, median, time } from "@core/tooling/bench";

const documentOf = (components: object[]) => [
  { version: "v0.9", createSurface: { surfaceId: "s", catalogId: catalogId("basic") } },
  { version: "v0.9", updateComponents: { surfaceId: "s", components } },
];

function wide(size: number) {
  const rows = Array.from({ length: size / 4 }, (_, at) => [
    { id: `r${at}`, component: "Row", children: [`f${at}`, `b${at}`] },
    { id: `f${at}`, component: "TextField", label: "Name", value: { path: `/name${at}` } },
    { id: `b${at}`, component: "Button", child: `t${at}`, action: { event: { name: "save" } } },
    { id: `t${at}`, component: "Text", text: "Save" },
  ]);
  return documentOf([{ id: "root", component: "Column", children: rows.map((_, at) => `r${at}`) }, ...rows.flat()]);
}

export default defineBench(async (bench) => {
  const firsts: number[] = [];
  for (let run = 0; run < 7; run++) {
    const mcp = await bench.start();
    const first = await time(() => mcp.call("validate_document", { messages: wide(20) }));
    firsts.push(first / (await time(bareNode)));
    await mcp.close();
  }
  bench.report({ measure: "First validation after a start", value: median(firsts), unit: "x node -e 0", atMost: 5 });

  const [small, large] = [wide(5000), wide(50_000)];
  if (!(await validateDocument(large)).valid) throw new Error("The benchmark's document is invalid.");
  const google = () =>
    new MessageProcessor([basicCatalog], undefined, { validationConfig: STRICT_VALIDATION }).processMessages(
      small as never,
    );
  const ours = () => validateDocument(small);
  bench.report({
    measure: "Validate 5,000 components",
    value: await bench.ratio(ours, google, 9),
    unit: "x @a2ui/web_core, strict",
    atMost: 1,
  });
  bench.report({
    measure: "Validate 50,000 components",
    value: await bench.ratio(() => validateDocument(large), ours, 9),
    unit: "x 5,000",
    atMost: 20,
  });
  const chain = documentOf(
    Array.from({ length: 10_000 }, (_, at) => ({ id: at ? `c${at}` : "root", component: "Card", child: `c${at + 1}` })),
  );
  bench.report({
    measure: "Refuse a chain 10,000 deep",
    value: await bench.ratio(() => validateDocument(chain), ours, 9),
    unit: "x 5,000",
    atMost: 5,
  });
});
