import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { previewPage } from "@core/adia-compose/render";
import { launchBrowser } from "@core/browser";
import { runBin, start, tempDir } from "@core/tooling/testing";
import { isolated } from "@core/tooling/testing/process";
import { afterAll, expect, onTestFinished, test } from "vitest";

const mcp = await start();
afterAll(() => mcp.close());
const json = async (name, args) => (await mcp.call(name, args)).json;
const componentsOf = ({ messages }) =>
  messages.flatMap((message) => (message.updateComponents ?? message).components ?? []);
const alignment = ({ validation }) => validation.checks.find(({ name }) => name === "intentAlignment");

const UNSTORED = {
  executionId: null,
  validation: { valid: true },
  warnings: expect.arrayContaining([expect.stringContaining("was not stored")]),
};
const BOOKING = {
  items: [
    { kind: "input", label: "Name", required: true },
    { kind: "dialog", label: "Sure?", trigger: "Book", items: [{ kind: "button", label: "Confirm", tone: "primary" }] },
  ],
};

test("a wireframe's radio buttons start as it says, and its page's name is no warning", async () => {
  const quiz = (checked) => `page "Quiz" { radio "Ten" name=answer  radio "Thirteen" name=answer ${checked} }`;
  const answerOf = ({ messages }) => messages.find(({ type }) => type === "updateDataModel").value.answer;
  const open = await json("generate_ui", { wireframe: quiz("") });
  expect(answerOf(open)).toBe("");
  expect(open.warnings ?? []).toEqual([]);
  expect(answerOf(await json("generate_ui", { wireframe: quiz("checked") }))).toBe("Thirteen");
});

test("a wireframe needs no intent, and its faults come with their lines", async () => {
  const made = await json("generate_ui", { wireframe: 'page "Join" { input "Email" required button "Join" primary }' });
  expect(made).toMatchObject({ engine: "wireframe", confidence: "high", validation: { valid: true } });
  expect(JSON.stringify(await json("generate_ui", { wireframe: 'page {\n  buton "Go"\n}' }))).toMatch(/line.{1,3}2/i);
  expect((await json("generate_ui", {})).error).toMatch(/wireframe.*intent.*screen/);
});

test("a doubtful screen is low, scores less, and its wireframe can be sent back", async () => {
  const [sure, unsure] = [
    await json("generate_ui", { intent: "kanban board" }),
    await json("generate_ui", { intent: "kanban board with a burndown forecast and swimlane voting" }),
  ];
  expect([sure.confidence, unsure.confidence]).toEqual(["high", "low"]);
  expect(unsure.leftOut.join()).toContain("swimlane voting");
  expect(alignment(unsure).score).toBeLessThan(alignment(sure).score);
  expect((await json("get_training_gaps")).gaps.map(({ intent }) => intent).join()).toContain("swimlane");
  const wireframe = unsure.wireframe.replace(/\}\s*$/, '  button "Vote"\n}');
  expect(JSON.stringify((await json("generate_ui", { wireframe })).messages)).toContain('"Vote"');
});

test.each(["the schedule should be a table, not cards", "make it pop"])(
  "%s is refused, and nothing changes",
  async (intent) => {
    const { executionId, messages } = await json("generate_ui", { intent: "Show Schedule 4 and Crew 9 as stats" });
    const result = await json("refine_ui", { executionId, intent });
    expect(result.code ?? result.changes).toSatisfy((each) => typeof each === "string" || each.length === 0);
    expect(result.messages ?? messages).toEqual(messages);
  },
);

test("a sidebar is added as links, and not as fields", async () => {
  const { executionId } = await json("generate_ui", { intent: "Show Berths 4 and Crew 9 as stats" });
  const result = await json("refine_ui", { executionId, intent: "add a sidebar with Home, Boats and Settings" });
  expect(JSON.stringify(result.messages)).toContain("Boats");
  expect(componentsOf(result).filter(({ component }) => /Input|Field/.test(component))).toEqual([]);
});

test("a change of dialect, there and back, keeps ids, events and paths", async () => {
  const components = [
    { id: "root", component: "Column", children: ["mail", "pay"] },
    { id: "mail", component: "TextField", label: "Email", value: { path: "/user/mail" } },
    { id: "pay", component: "Button", child: "words", action: { event: { name: "checkout.start" } } },
    { id: "words", component: "Text", text: "Pay" },
  ];
  let messages = [
    {
      version: "v0.9",
      createSurface: { surfaceId: "s", catalogId: "https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json" },
    },
    { version: "v0.9", updateComponents: { surfaceId: "s", components } },
  ];
  for (const dialect of ["adia", "v0.9"]) {
    const result = await json("refine_ui", { previousMessages: messages, intent: "fix it", dialect });
    messages = result.messages;
    expect([result.dialect, result.validation.valid]).toEqual([dialect, true]);
    for (const kept of ["checkout.start", "/user/mail", "mail", "pay"])
      expect(JSON.stringify(messages)).toContain(`"${kept}"`);
  }
});

test("a confirm dialog's button carries the form's data", async () => {
  const name = { path: "/name" };
  const basic = componentsOf(await json("generate_ui", { screen: BOOKING, dialect: "v0.9" }));
  expect(basic.find(({ id }) => id === "button-confirm").action.event.context).toEqual({ name });
  expect(basic.find(({ id }) => id === "dialog-sure_trigger").checks).toMatchObject([
    { condition: { call: "required", args: { value: name } } },
  ]);
  const { messages } = await json("generate_ui", { screen: BOOKING });
  expect(messages.at(-1).actions.find(({ handler }) => handler === "emit-event").config.detail).toMatchObject({ name });
});

test.each(["adia", "v0.9"])("in %s, an empty required field stops the dialog", async (dialect) => {
  const { messages } = await json("generate_ui", { screen: BOOKING, dialect });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setContent((await previewPage(messages)).html);
  await page.waitForFunction("window.drawn");
  const isOpen = () => page.locator("modal-ui").evaluate((modal) => modal.open === true);
  await page.locator("button-ui[text=Book]").click();
  expect(await isOpen()).toBe(false);
  await page.getByRole("textbox").first().click();
  await page.keyboard.type("Tern");
  await page.locator("button-ui[text=Book]").click();
  await expect.poll(isOpen).toBe(true);
});

test.each([
  ["has no folder", "data"],
  ["is damaged", "data/adia-ui/records.db"],
])("a screen is still given when its history %s", async (_, file) => {
  const home = tempDir();
  mkdirSync(dirname(join(home, file)), { recursive: true });
  writeFileSync(join(home, file), "garbage ".repeat(999));
  const broken = await start({ env: { MCP_KIT_DATA_DIR: join(home, "data") } });
  onTestFinished(() => broken.close());
  const { json: result } = await broken.call("generate_ui", { intent: "kanban board" });
  expect(result).toMatchObject(UNSTORED);
});

test.skipIf(process.platform === "win32")("a screen is still given when its history cannot grow", () => {
  const { command, args, ...options } = isolated({ args: ["call", "generate_ui", "--intent", "a Save button"] });
  // A limit on the size of files fails a write as a full disk does.
  const limited = ["-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh", command, ...args];
  expect(JSON.parse(execFileSync("sh", limited, options))).toMatchObject(UNSTORED);
});

test("--lean leaves out the checks that passed, and nothing else", async () => {
  const lean = await start({ args: ["--lean"] });
  onTestFinished(() => lean.close());
  const args = { intent: "kanban board with swimlane voting" };
  const [short, whole] = [(await lean.call("generate_ui", args)).json, await json("generate_ui", args)];
  expect(whole.validation.checks).toHaveLength(18);
  const validation = { ...whole.validation, checks: [alignment(whole)] };
  expect(short).toEqual({ ...whole, validation, executionId: short.executionId });
});

test("init writes --lean, and leaves an entry without it as it is", async () => {
  const cwd = tempDir();
  const init = async (...more) => (await runBin(["init", "--client", "claude", ...more], { cwd })).stdout;
  await init();
  const path = join(cwd, ".mcp.json");
  const config = JSON.parse(readFileSync(path, "utf8"));
  expect(Object.values(config.mcpServers)[0].args.pop()).toBe("--lean");
  writeFileSync(path, JSON.stringify(config));
  expect(await init()).toContain("already has");
});
