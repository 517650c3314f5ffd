import { afterAll, expect, test } from "vitest";
import { WarmBrowser } from "../src/drive/warm-browser.ts";
import { checkPage } from "../src/index.ts";
import { page, site } from "./site.ts";

const browser = new WarmBrowser();
afterAll(() => browser.close());
const check = async (body, more, others) =>
  checkPage({ url: (await site({ "/": page(body), ...others })).url, browser, widths: [1280], ...more });
const never = () => {};

test.for([
  [
    "opens alerts and windows",
    '<h1>Home</h1><script>alert(1); confirm(2); window.open("/"); onbeforeunload = () => "Stay"</script>',
    "pass",
  ],
  [
    "polls without end",
    '<h1>Home</h1><script>(function poll() { fetch("/status/200").then(poll) })()</script>',
    "pass",
  ],
  ["waits for an answer that never comes", '<h1>Home</h1><script>fetch("/never")</script>', "pass"],
  [
    "has a strict content policy",
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'"><h1>Home</h1>`,
    "pass",
  ],
  ["goes to another of its pages", '<script>location.replace("/other")</script>', "pass"],
  [
    "goes to another host",
    '<h1>Home</h1><script>setTimeout(() => location.assign("http://elsewhere.invalid/"), 700)</script>',
    "incomplete",
  ],
  ["shows only a spinner", '<p>Loading…</p><script>fetch("/never")</script>', "incomplete"],
  ["has too many elements", `<h1>Home</h1>${"<i></i>".repeat(30_001)}`, "incomplete"],
])("a page that %s gets an answer", async ([, body, verdict]) => {
  const { pictures, ...answer } = await check(
    body,
    { timeoutMs: 8000 },
    { "/never": never, "/other": page("<h1>Other</h1>") },
  );
  expect(answer.verdict, JSON.stringify(answer)).toBe(verdict);
});

test("a press that never returns is a fault, and the next call works", async () => {
  const { faults } = await check('<button onclick="for (;;);">Total</button>', {
    timeoutMs: 3000,
    only: ["controls", "health"],
  });
  expect(faults).toMatchObject([{ rule: "page-hangs", after: 'press "Total"' }]);
  expect((await check("<h1>Home</h1>", { only: ["health"] })).verdict).toBe("pass");
});

test("captions that share a place are drawn on a page whose rules animate everything", async () => {
  const style = "<style>* { transition-duration: 0.01ms !important }</style>";
  const script = '<script>throw new Error("No tide table")</script><script>throw new Error("No harbour")</script>';
  const { faults, pictures } = await check(`${style}<h1>Home</h1>${script}`, { only: ["health"] });
  expect([faults.length, pictures.length]).toEqual([2, 1]);
});

test("a rule that was left out does not let a blank page pass", async () => {
  expect(await check("", { only: ["layout"] })).toMatchObject({
    verdict: "incomplete",
    notChecked: [{ why: "The page is blank." }],
  });
});

test("an exception is traced through its source map", async () => {
  const map = { version: 3, sources: ["../src/cart.ts"], names: [], mappings: "AAyCA" };
  const script = (response) =>
    response.writeHead(200, { "content-type": "text/javascript" }).end("cart.total\n//# sourceMappingURL=app.js.map");
  const { faults } = await check(
    '<h1>Cart</h1><script src="/assets/app.js"></script>',
    { only: ["health"] },
    { "/assets/app.js": script, "/assets/app.js.map": map },
  );
  expect(faults).toMatchObject([{ rule: "uncaught-exception", source: "src/cart.ts:42" }]);
});
