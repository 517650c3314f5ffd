import { stat } from "node:fs/promises";
import { extname } from "node:path";
import { errorMessage } from "@core/diagnostics";
import { isInside, readText } from "@core/files";
import postcss, { CssSyntaxError } from "postcss";
import type { Bounded } from "../project.ts";
import { readMarkup } from "./markup.ts";
import type { Source } from "./parsed.ts";
import { readScript } from "./script.ts";

export const CODE = ["js", "mjs", "cjs", "ts", "tsx", "jsx"];
export const MARKUP = ["html", "htm", "vue", "svelte", "astro"];
const MAX_BYTES = 2_000_000;

export const extensionOf = (path: string) => extname(path).slice(1).toLowerCase();
export const isSource = (path: string) => [...CODE, ...MARKUP, "css"].includes(extensionOf(path));

function readSheet(source: Source, css: string, offset: number) {
  try {
    source.sheets.push({ root: postcss.parse(css, { map: false }), offset });
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    const before = css.split("\n", (error.line ?? 1) - 1);
    source.faults.push({ message: error.reason, offset: offset + before.join("").length + before.length });
  }
}

export async function readSource(path: string, { boundary }: Bounded): Promise<Source> {
  const extension = extensionOf(path);
  const source: Source = { path, extension, text: "", elements: [], sheets: [], code: [], faults: [] };
  try {
    if (!isInside(path, boundary)) throw new Error("it is a link that leaves the project");
    if ((await stat(path)).size > MAX_BYTES) throw new Error("it is larger than 2 MB");
    source.text = (await readText(path)) ?? "";
    if (extension === "css") readSheet(source, source.text, 0);
    else if (CODE.includes(extension)) readScript(source, { text: source.text, offset: 0, language: extension });
    else {
      const { elements, blocks } = readMarkup(source.text, extension);
      source.elements = elements;
      for (const block of blocks) {
        if (block.language === "css") readSheet(source, block.text, block.offset);
        else readScript(source, block);
      }
    }
  } catch (error) {
    source.faults.push({ message: errorMessage(error).replace(path, "it"), offset: 0, unreadable: true });
  }
  return source;
}
