import { get } from "node:http";
import { launchBrowser } from "@core/browser";
import { checkPage } from "@core/page-check";
import { start } from "@core/tooling/testing";
import { MODERN_META, openWire } from "@core/tooling/testing/wire";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { answerField, envelope } from "./examples.ts";

vi.setConfig({ testTimeout: 60_000 });
const [mcp, browser] = await Promise.all([start(), launchBrowser({ loopback: true })]);
afterAll(() => Promise.all([mcp.close(), browser.close()]));

/** Starts a question, and gives its address as the host was told it. */
async function ask(question, signal?) {
  const told = new Promise((resolve) => {
    mcp.client.fallbackNotificationHandler = async ({ params }) => resolve(/http\S+/.exec(params.data)[0]);
  });
  const call = mcp.client.callTool({ name: "fuaran_ask", arguments: { envelope: question } }, undefined, { signal });
  return {
    url: await told,
    outcome: call.then(({ structuredContent }) => JSON.parse(structuredContent.outcome), String),
  };
}
async function open(question) {
  const [{ url, outcome }, page] = await Promise.all([ask(question), browser.newPage()]);
  await page.goto(url);
  return { page, url, outcome };
}
const post = (url, body, headers = {}) =>
  fetch(`${url}resolve`, { method: "POST", body, headers: { "content-type": "application/json", ...headers } });

test("the deploy question is answered from the keyboard", async () => {
  const { page, url, outcome } = await open(envelope());
  await expect.poll(mcp.stderr).toContain(`fuaran_ask: open ${url} to answer "deploy-target"`);
  for (const key of ["Tab", "p", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await outcome).toEqual({
    $type: "Answered",
    answer: { choice: "production" },
    elicitationId: "deploy-target",
  });
  await page.getByText("Your answer was sent").waitFor();
});

test("untouched optional fields stay out, and the default is filled in", async () => {
  const keep = { $type: "enum", values: ["delete", "keep"] };
  const { page, outcome } = await open(
    envelope(
      [
        answerField("n", { $type: "intRange", min: 0, max: 9 }),
        answerField("e", keep),
        answerField("s", { $type: "anyString" }),
        answerField("d", keep),
      ],
      { default: { d: "keep" } },
    ),
  );
  await page.getByText("Send answer").click();
  expect((await outcome).answer).toEqual({ d: "keep" });
});

test("the tree's controls feed the contract, and a misfit is refused in place", async () => {
  const field = (id, label, kind) => ({ id, label, kind, required: false });
  const fields = [
    field("replicas", "How many replicas?", { $type: "Number" }),
    field("notify", "Tell the team", { $type: "Toggle" }),
    field("pin", "Pin it", { $type: "Checkbox" }),
    field("size", "Size", { $type: "SegmentedChoice", options: ["s", "m"] }),
  ];
  const tree = {
    id: "ask-note",
    kind: { $type: "Form", fields, submitLabel: "Deploy", onSubmit: { $type: "Dispatch" } },
  };
  const yesNo = { $type: "enum", values: ["no", "yes"] };
  const contract = [
    { ...answerField("replicas", { $type: "intRange", min: 1, max: 5 }, true), name: "count" },
    answerField("notify", yesNo),
    answerField("pin", yesNo),
    answerField("size", { $type: "anyString" }),
    answerField("releaseNote", { $type: "anyString" }),
  ];
  const { page, outcome } = await open(envelope(contract, { tree }));
  expect([await page.locator("form").count(), await page.locator(".field").count()]).toEqual([1, 5]);
  await page.getByLabel("How many replicas?").fill("9");
  await page.getByLabel("Tell the team").check();
  await page.getByLabel("m", { exact: true }).check();
  await page.getByRole("button", { name: "Deploy" }).click();
  await page.getByText("That does not fit. Give a whole number from 1 to 5.").waitFor();
  await page.getByLabel("How many replicas?").fill("3");
  await page.keyboard.press("Enter");
  expect((await outcome).answer).toEqual({ count: 3, notify: "yes", size: "m" });
});

test("bad requests and a busy port leave the question and the server running", async () => {
  const { page, url, outcome } = await open(envelope(undefined, { timeoutMs: 3_000_000_000 }));
  const good = '{"answer":{"choice":"staging"}}';
  const replies = [
    post(url, "not json"),
    post(url, '{"answer":5}'),
    post(url, '{"answer":{"choice":"moon"}}'),
    post(url, good, { "content-type": "text/plain" }),
    post(url, good, { origin: "http://other.test" }),
    post(url, " ".repeat(2 << 20)),
    fetch(new URL("/", url)),
  ];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([400, 400, 422, 415, 403, 413, 404]);
  expect(
    await new Promise((resolve) =>
      get(url, { headers: { host: "other.test" } }, ({ statusCode }) => resolve(statusCode)),
    ),
  ).toBe(403);
  expect(await mcp.call("fuaran_ask", { envelope: envelope(), port: Number(new URL(url).port) })).toMatchObject({
    isError: true,
    json: { code: "PORT_UNAVAILABLE" },
  });
  await page.getByText("Decline").click();
  expect(await outcome).toEqual({ $type: "Declined", elicitationId: "deploy-target" });
});

test("cancelling closes the page; a timeout and a bad envelope are results", async () => {
  const cancel = new AbortController();
  const { url } = await ask(envelope(), cancel.signal);
  cancel.abort();
  await vi.waitFor(() => expect(fetch(url)).rejects.toThrow(), 10_000);
  expect((await (await ask(envelope(undefined, { timeoutMs: 30 }))).outcome).$type).toBe("TimedOut");
  expect((await mcp.call("fuaran_ask", { envelope: envelope([]) })).json).toMatchObject({
    ok: false,
    error: { code: "CONTRACT_EMPTY" },
  });
});

test("a host that can open pages is asked to", async () => {
  const host = await start({ capabilities: { elicitation: { url: {} } } });
  host.client.fallbackRequestHandler = async ({ params }) => {
    setTimeout(() => post(params.url, '{"answer":{"choice":"staging"}}'), 50);
    return { action: "accept" };
  };
  expect((await host.call("fuaran_ask", { envelope: envelope() })).json.outcome).toContain('"choice":"staging"');
  host.client.fallbackRequestHandler = async () => ({ action: "decline" });
  expect((await host.call("fuaran_ask", { envelope: envelope() })).json.outcome).toContain("Declined");
  host.client.fallbackRequestHandler = async () => ({ action: "cancel" });
  host.client.fallbackNotificationHandler = ({ params }) =>
    post(/http\S+/.exec(params.data)[0], '{"answer":{"choice":"production"}}');
  expect((await host.call("fuaran_ask", { envelope: envelope() })).json.outcome, "dismissed").toContain("production");
  await host.close();
});

test("a 2026 client is asked to open the page, and gets the answer when it calls again", async () => {
  const wire = openWire();
  onTestFinished(() => wire.end());
  const _meta = { ...MODERN_META, "io.modelcontextprotocol/clientCapabilities": { elicitation: { url: {} } } };
  const call = { name: "fuaran_ask", arguments: { envelope: envelope(undefined, { timeoutMs: 20_000 }) }, _meta };
  const { result } = await wire.request("tools/call", call);
  expect(result).toMatchObject({ resultType: "input_required" });
  const [[key, { params }]] = Object.entries(result.inputRequests);
  const inputResponses = { [key]: { action: "accept" } };
  const again = wire.request("tools/call", { ...call, requestState: result.requestState, inputResponses });
  await post(params.url, '{"answer":{"choice":"staging"}}');
  expect((await again).result.structuredContent.outcome).toContain('"choice":"staging"');
});

const form = (id, submitLabel, ...fields) => ({
  id,
  kind: {
    $type: "Form",
    submitLabel,
    onSubmit: { $type: "Dispatch" },
    fields: fields.map(([name, kind]) => ({ id: name, label: name, kind, required: false })),
  },
});
const region = [
  "region",
  {
    $type: "Choice",
    options: [
      { label: "Europe", value: "eu-1" },
      { label: "Asia", value: "ap-1" },
    ],
  },
];
const regionField = answerField("region", { $type: "enum", values: ["eu-1", "ap-1"] }, true);
const stepper = (activeStep) =>
  envelope([regionField, answerField("notify", { $type: "enum", values: ["yes", "no"] }, true)], {
    default: activeStep > 0 ? { region: "ap-1", notify: "no" } : undefined,
    tree: {
      id: "ask-note",
      kind: {
        $type: "Stepper",
        activeStep: { $type: "Static", value: activeStep },
        children: [form("one", "Next", region), form("two", "Deploy", ["notify", { $type: "Checkbox" }])],
      },
    },
  });

test("Next checks its step and opens the next, a reload keeps both, and only the last step sends", async () => {
  const { page, outcome } = await open(stepper(0));
  await page.getByRole("button", { name: "Next" }).click();
  const fault = page.getByText("This needs an answer. Choose one of: Europe, Asia.");
  await fault.waitFor();
  await page.keyboard.press("e");
  expect(await fault.count()).toBe(0);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Deploy" }).waitFor();
  await page.keyboard.press("Space");
  await page.reload();
  await page.getByRole("button", { name: "Deploy" }).click();
  expect((await outcome).answer).toEqual({ region: "eu-1", notify: "yes" });
});

test("a value that was never on screen is shown before it is sent", async () => {
  const { page, outcome } = await open(stepper(1));
  await page.getByRole("button", { name: "Deploy" }).click();
  await page.getByLabel("region").selectOption("Europe");
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("button", { name: "Deploy" }).click();
  expect((await outcome).answer).toEqual({ region: "eu-1", notify: "no" });
});

test("a Switch follows its choice, and what it hides is not sent", async () => {
  const cases = [{ match: "eu-1", child: form("extra", "Send", ["vat", { $type: "Text" }]) }];
  const otherwise = { id: "none", kind: { $type: "Markdown", text: "No tax is due." } };
  const children = [
    form("one", "Send", region),
    { id: "switch", kind: { $type: "Switch", stateKey: "region", cases, default: otherwise } },
  ];
  const tree = { id: "ask-note", kind: { $type: "SummaryList", children } };
  const { page, outcome } = await open(envelope([regionField, answerField("vat", { $type: "anyString" })], { tree }));
  await page.getByLabel("region").selectOption("Europe");
  await page.getByLabel("vat").fill("DE1");
  expect(await page.getByText("No tax is due.").isVisible()).toBe(false);
  await page.getByLabel("region").selectOption("Asia");
  await page.getByText("No tax is due.").click();
  await page.getByRole("button", { name: "Send" }).click();
  expect((await outcome).answer).toEqual({ region: "ap-1" });
});

test("a space is no answer, offline is not closed, and the time left is shown until it ends", async () => {
  const { page, outcome, url } = await open(
    envelope([answerField("why", { $type: "anyString" }, true)], { timeoutMs: 600_000 }),
  );
  await page.getByText(/closes in (10:00|9:\d\d)/).waitFor();
  await page.getByLabel("Why").fill(" ");
  await page.keyboard.press("Enter");
  await page.getByText("This needs an answer.").waitFor();
  await page.context().setOffline(true);
  await page.getByLabel("Why").fill("late");
  await page.keyboard.press("Enter");
  await page.getByText("You are offline").waitFor();
  await page.clock.setFixedTime(Date.now() + 601_000);
  await page.getByText("The time for this question ran out").waitFor();
  await post(url, '{"answer":{"why":"done"}}');
  await outcome;
});

test("bound text, formats and unused controls show what will be sent, and never the tree's own default", async () => {
  const bound = (key, defaultValue) => ({ $type: "State", key, defaultValue });
  const text = (key, defaultValue) => ({ $type: "Bound", binding: bound(key, defaultValue) });
  const price = {
    $type: "LabelValueRow",
    label: "Budget",
    value: bound("budget", 1),
    format: { $type: "Currency", code: "USD" },
  };
  const review = [
    { id: "where", kind: { $type: "Fact", label: "Where", value: text("region", "ap-1") } },
    { id: "price", kind: price },
    { id: "said", kind: { $type: "Markdown", text: text("why") } },
    form("copy", "Send", ["again", { $type: "Text", value: bound("why", "old") }]),
  ];
  const children = [
    form("one", "Next", region, ["budget", { $type: "Number" }], ["why", { $type: "Text" }]),
    { id: "review", kind: { $type: "SummaryList", heading: "Review", children: review } },
  ];
  const tree = { id: "ask-note", kind: { $type: "Stepper", activeStep: bound("step", 0), children } };
  const fields = [
    regionField,
    answerField("budget", { $type: "intRange", min: 1, max: 9000 }),
    answerField("why", { $type: "anyString" }),
  ];
  const { page, outcome } = await open(envelope(fields, { tree }));
  const shown = async () =>
    `${await page.locator(".summary").innerText()} ${await page.getByLabel("again").inputValue()}`.replace(/\s+/g, " ");
  await page.getByRole("tab", { name: "Review" }).click();
  expect(await shown()).toBe("Review Where Budget again ");
  await page.getByRole("button", { name: "Back" }).click();
  await page.getByLabel("region").selectOption("Europe");
  await page.getByLabel("budget").fill("1200");
  await page.getByLabel("why").pressSequentially("<b>x");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Send" }).waitFor();
  expect(await shown()).toBe("Review Where eu-1 Budget $1,200 <b>x again <b>x");
  await page.reload();
  await expect.poll(shown).toContain("eu-1 Budget $1,200");
  await page.getByRole("button", { name: "Send" }).click();
  expect((await outcome).answer).toEqual({ region: "eu-1", budget: 1200, why: "<b>x" });
});

test("the wizard recipe reviews its answers", async () => {
  const tree = JSON.parse((await mcp.call("fuaran_recipe", { query: "ui.stepper" })).json.match.treeJson);
  const fields = ["team", "plan"].map((name) => ({
    ...answerField(name, { $type: "anyString" }, true),
    nodeId: `${name}-form`,
  }));
  const { page, outcome } = await open(envelope(fields, { tree }));
  await page.getByLabel("Team name").fill("Otters");
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByLabel("Pro").check();
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("button", { name: "Send answer" }).waitFor();
  expect(await page.locator(".fact .value").allInnerTexts()).toEqual(["Otters", "Pro"]);
  await page.getByRole("button", { name: "Back" }).waitFor();
  await page.getByRole("button", { name: "Send answer" }).click();
  expect((await outcome).answer).toEqual({ team: "Otters", plan: "Pro" });
});

test("a doubled Enter or click acts once, and another tab learns of the answer", async () => {
  const { page, url, outcome } = await open(stepper(0));
  const other = await browser.newPage();
  await other.goto(url);
  // The page's clock stands still, so that a slow machine still presses twice in quick succession.
  await page.evaluate(() => Object.assign(performance, { now: () => 0 }));
  await page.getByLabel("region").selectOption("Asia");
  await page.getByRole("button", { name: "Next" }).press("Enter");
  await page.locator("input:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Back" }).dblclick();
  await page.getByRole("button", { name: "Next" }).dblclick();
  await page.getByLabel("notify").check();
  await page.keyboard.press("Enter");
  expect((await outcome).answer).toEqual({ region: "ap-1", notify: "yes" });
  await page.getByText("Your answer was sent").waitFor();
  await other.getByText("This question was answered in another tab.").waitFor();
});

test.each([
  ["one field", envelope()],
  ["steps", stepper(0)],
])("screen_check finds no error on a question of %s", async (_, question) => {
  const cancel = new AbortController();
  onTestFinished(() => cancel.abort());
  const { url } = await ask(question, cancel.signal);
  const { faults, checked } = await checkPage({ url, only: ["health", "layout", "controls", "access"] });
  expect([faults.filter(({ severity }) => severity === "error"), checked.presses > 1]).toEqual([[], true]);
});
