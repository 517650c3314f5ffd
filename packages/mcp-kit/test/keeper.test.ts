import { Keeper } from "@core/browser";
import { expect, test } from "vitest";

const never = () => new Promise(() => {});

/** Each is numbered, frozen, and never done closing. */
function frozenBrowsers() {
  const started = [];
  const start = async () => {
    const browser = { number: started.length + 1, gone: new AbortController().signal, ping: never, close: never };
    started.push(browser);
    return browser;
  };
  return { started, start };
}

test("a retry gets a new browser while the frozen one is still closing, unless the work may not be repeated", async () => {
  const { start } = frozenBrowsers();
  const keeper = new Keeper(10);
  const lend = (mayRepeat) =>
    keeper.lend({ start, mayRepeat: () => mayRepeat }, async ({ number }) => (number === 1 ? never() : number));
  expect(await Promise.allSettled([lend(true), lend(false)])).toMatchObject([
    { value: 2 },
    { reason: { code: "BROWSER_STOPPED" } },
  ]);
});

test("closing ends the work that runs and the work that waits, and starts no other browser", async () => {
  const { started, start } = frozenBrowsers();
  const keeper = new Keeper(10_000);
  const loans = [1, 2, 3].map(() => keeper.lend({ start, mayRepeat: () => true }, never).catch(({ code }) => code));
  await expect.poll(() => started.length).toBe(1);
  keeper.close();
  expect([await Promise.all(loans), started.length]).toEqual([["CANCELLED", "CANCELLED", "CANCELLED"], 1]);
});
