// The two dialects share their envelope: a surface for each page.
import { type Inspection, inspectDocument } from "@core/a2ui";
import { lastKey, type Page, type Screen, VERSION, valueAt } from "@core/screen";
import type { Reader, Writer } from "../shared/format.ts";
import type { Losses } from "../shared/losses.ts";
import { type Surface, surfacesOf } from "./surface.ts";

/** A vendor's own property makes a document invalid, but hides nothing of its screen. A misspelt one stays a fault. */
async function withoutExtras(inspection: Inspection, losses: Losses): Promise<Inspection> {
  const { errors } = inspection.verdict;
  const isExtra = ({ message, hint }: (typeof errors)[number]) =>
    / is not a property of /.test(message) && hint?.startsWith("Remove it.");
  if (errors.length === 0 || !errors.every(isExtra)) return inspection;
  const messages = structuredClone(inspection.messages);
  const extras = errors.filter(({ path }) => {
    // The messages may have come alone, or inside a wrapper.
    const pointer = [path, `/0${path}`, path.replace(/^\/\w+/, "")].find(
      (each) => valueAt(messages, each) !== undefined,
    );
    return (
      pointer &&
      Reflect.deleteProperty(Object(valueAt(messages, pointer.slice(0, pointer.lastIndexOf("/")))), lastKey(pointer))
    );
  });
  if (extras.length < errors.length) return inspection;
  const cleaned = await withoutExtras(await inspectDocument(JSON.stringify(messages)), losses);
  if (!cleaned.verdict.valid) return inspection;
  for (const { path, message } of errors)
    losses.add("unknown", { place: path }, `${message.slice(0, -1)}, so it is left out.`);
  return cleaned;
}

/** Either name reads either dialect, as `validate_document` does. */
export const read: Reader = async (text, losses) => {
  const inspection = await withoutExtras(await inspectDocument(text), losses);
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
    // Each page becomes text at once, so that its components need not be kept while the others are written.
    const messages: string[] = [];
    for (const page of screen.pages)
      for (const message of (await writePage(screen, page, losses)).toMessages())
        messages.push(JSON.stringify(message));
    return [{ path, text: `[${messages.join(",")}]\n` }];
  };
}
