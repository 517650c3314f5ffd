import { stat } from "node:fs/promises";
import { extname } from "node:path";
import { errorMessage } from "@core/diagnostics";
import { isInside, readText } from "@core/files";
import type { Bounded } from "../project.ts";
import { readMarkup } from "./markup.ts";
import type { Block, Source } from "./parsed.ts";

export const CODE = ["js", "mjs", "cjs", "ts", "tsx", "jsx"];
export const MARKUP = ["html", "htm", "vue", "svelte", "astro"];
const MAX_BYTES = 2_000_000;

export const extensionOf = (path: string) => extname(path).slice(1).toLowerCase();
export const isSource = (path: string) => [...CODE, ...MARKUP, "css"].includes(extensionOf(path));

/** The two parsers are large, so each loads only when a file needs it. */
async function readBlock(source: Source, block: Block): Promise<void> {
  if (block.language === "css") (await import("./sheet.ts")).readSheet(source, block);
  else (await import("./script.ts")).readScript(source, block);
}

export async function readSource(path: string, { boundary }: Bounded): Promise<Source> {
  const extension = extensionOf(path);
  const source: Source = { path, extension, text: "", elements: [], sheets: [], code: [], faults: [] };
  try {
    if (!isInside(path, boundary)) throw new Error("it is a link that leaves the project");
    if ((await stat(path)).size > MAX_BYTES) throw new Error("it is larger than 2 MB");
    source.text = (await readText(path)) ?? "";
    if (extension === "css" || CODE.includes(extension))
      await readBlock(source, { text: source.text, offset: 0, language: extension });
    else {
      const { elements, blocks } = readMarkup(source.text, extension);
      source.elements = elements;
      for (const block of blocks) await readBlock(source, block);
    }
  } catch (error) {
    source.faults.push({ message: errorMessage(error).replace(path, "it"), offset: 0, unreadable: true });
  }
  return source;
}
