import postcss, { CssSyntaxError } from "postcss";
import type { Block, Source } from "./parsed.ts";

export function readSheet(source: Source, { text, offset }: Block): void {
  try {
    source.sheets.push({ root: postcss.parse(text, { map: false }), offset });
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    const before = text.split("\n", (error.line ?? 1) - 1);
    source.faults.push({ message: error.reason, offset: offset + before.join("").length + before.length });
  }
}
