import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type DefaultTreeAdapterTypes as Dom, parseFragment } from "parse5";
import type { Chunk } from "../src/types.ts";
import { readText } from "./emit.ts";

const attribute = (element: Dom.Element, name: string) => element.attrs.find((each) => each.name === name)?.value;

function descendants(node: Dom.ParentNode): Dom.Element[] {
  return node.childNodes.flatMap((child) => ("tagName" in child ? [child, ...descendants(child)] : []));
}

function toChunk(element: Dom.Element, name: string, source: string, page: string): Chunk {
  const inner = descendants(element);
  const { startOffset = 0, endOffset = 0, startCol = 1 } = element.sourceCodeLocation ?? {};
  const kind = attribute(element, "data-chunk-kind");
  const spaced = (text: string) => text.replaceAll("-", " ");
  return {
    name,
    kind: kind === "page" || kind === "panel" ? kind : "block",
    primary: element.tagName,
    domain: attribute(element, "data-chunk-domain") ?? "general",
    description: attribute(element, "data-chunk-description") ?? `${spaced(name)}, from the ${spaced(page)} pattern.`,
    keywords: attribute(element, "data-chunk-keywords")?.split(/[\s,]+/) ?? name.split("-"),
    html: source.slice(startOffset, endOffset).replace(new RegExp(`\\n {1,${Math.max(1, startCol - 1)}}`, "g"), "\n"),
    slots: inner.flatMap((each) => attribute(each, "data-chunk-slot") ?? []),
    nested: inner.flatMap((each) => attribute(each, "data-chunk") ?? []),
    pages: [page],
  };
}

export function readPatterns(folder: string): { patterns: string[]; chunks: Chunk[] } {
  const pageOf = (name: string) => join(folder, name, `${name}.examples.html`);
  const patterns = readdirSync(folder).sort();
  const chunks = new Map<string, Chunk>();
  for (const page of patterns.filter((name) => existsSync(pageOf(name)))) {
    const source = readText(pageOf(page));
    for (const element of descendants(parseFragment(source, { sourceCodeLocationInfo: true }))) {
      const name = attribute(element, "data-chunk");
      if (name && chunks.has(name)) chunks.get(name)?.pages.push(page);
      else if (name) chunks.set(name, toChunk(element, name, source, page));
    }
  }
  return { patterns, chunks: [...chunks.values()] };
}
