// The two dialects share their envelope: a surface for each page.
import { inspectDocument } from "@core/a2ui";
import { type Page, type Screen, VERSION } from "@core/screen";
import type { Reader, Writer } from "../shared/format.ts";
import type { Losses } from "../shared/losses.ts";
import { type Surface, surfacesOf } from "./surface.ts";

/** Either name reads either dialect, as `validate_document` does. */
export const read: Reader = async (text, losses) => {
  const inspection = await inspectDocument(text);
  const { valid, errors, dialect } = inspection.verdict;
  if (!valid) return { valid: false, diagnostics: errors };
  const { readPage } = await (dialect === "adia" ? import("../adia/read.ts") : import("./read.ts"));
  const pages = surfacesOf(inspection).map((surface) => readPage(surface, losses, dialect !== "v0.9"));
  return {
    valid: true,
    screen: { version: VERSION, pages: pages.length > 0 ? pages : [{ id: "default", children: [] }] },
  };
};

export function writerOf(
  writePage: (screen: Screen, page: Page, losses: Losses) => Surface | Promise<Surface>,
  path: string,
): Writer {
  return async (screen, losses) => {
    const messages = [];
    for (const page of screen.pages) messages.push((await writePage(screen, page, losses)).toMessages());
    return [{ path, text: `${JSON.stringify(messages.flat())}\n` }];
  };
}
