import { errorCode, UserError } from "@core/diagnostics";
import { MOST_ELEMENTS, type Tab } from "@core/page-check/driver";
import type { Page } from "@core/screen";
import { Losses } from "@core/screen-formats";
import { readPage } from "@core/screen-formats/html";
import { controlsOf } from "./in-page/controls.ts";
import { find, type Spot } from "./in-page/find.ts";
import { iconOf } from "./in-page/icons.ts";
import { looksOf } from "./in-page/looks.ts";
import { serialise } from "./in-page/serialise.ts";

const LIMITS = { elements: MOST_ELEMENTS, characters: 12_000_000 };

/** A call as text, with the probe as its first argument. A bundler that keeps names wraps inner functions in `__name`. */
function call(run: (...values: never[]) => unknown, ...values: unknown[]): string {
  const given = values.map((each) => (typeof each === "function" ? each : JSON.stringify(each)));
  return `{ const __name = (each) => each; (${run})(screenProbe, ${given.join()}) }`;
}

/** What shows now, or the part of it that `within` selects, less `ignore`. Each node's `place` is its element's key. */
export async function readShown(
  tab: Tab,
  scope: { within?: string; ignore?: string[] } = {},
  losses = new Losses(),
): Promise<Page> {
  const html = await tab.run<string | null>(call(serialise, looksOf, controlsOf, iconOf, { ...LIMITS, ...scope }));
  if (html === null)
    throw new UserError(
      "TOO_LARGE",
      `${tab.options.url} shows more than ${LIMITS.elements} elements or ${LIMITS.characters} characters. Give a page with less data.`,
    );
  try {
    return readPage(html, losses, Number.POSITIVE_INFINITY);
  } catch (error) {
    if (errorCode(error) === "EMPTY_HTML") return { id: "default", children: [] };
    throw error;
  }
}

/** The keys of the elements at these spots. */
export async function keysAt(tab: Tab, spots: Spot[]): Promise<(number | undefined)[]> {
  const each = (keys: never, locate: typeof find, all: Spot[]) => all.map((spot) => locate(keys, spot));
  return (await tab.run<(number | null)[]>(call(each, find, spots))).map((key) => key ?? undefined);
}
