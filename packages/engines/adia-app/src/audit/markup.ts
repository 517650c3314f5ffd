import { Parser } from "htmlparser2";
import type { Block, Element } from "./parsed.ts";

/** Browsers stop nesting here too. The parser's work for each tag grows with the depth. */
const MAX_DEPTH = 512;
/** The parser keeps these on a second stack, which only their own closing tag shortens. */
const FOREIGN = /^(svg|math|m[inos]|mtext|annotation-xml|foreignobject|desc|title)$/;
const MAX_UNCLOSED_FOREIGN = 10_000;

function blockLanguage({ tag, attributes }: Element, extension: string): string | undefined {
  const language = attributes.get("lang");
  if (tag === "style") return !language || /^(post)?css$/.test(language) ? "css" : undefined;
  if (!/^(module|(text|application)\/javascript|)$/i.test(attributes.get("type") ?? "")) return undefined;
  return language ?? (extension === "astro" ? "ts" : "js");
}

/** Reads HTML, or the template of a Vue, Svelte or Astro file. */
export function readMarkup(file: string, extension: string): { elements: Element[]; blocks: Block[] } {
  const isHtml = extension.startsWith("htm");
  const elements: Element[] = [];
  const blocks: Block[] = [];
  const front = extension === "astro" ? /^(\s*---)([\s\S]*?)\n---/.exec(file) : null;
  if (front) blocks.push({ text: front[2] ?? "", offset: front[1]?.length ?? 0, language: "ts" });
  const text = front ? " ".repeat(front[0].length) + file.slice(front[0].length) : file;
  let contentStart = 0;
  let openBraces = 0;
  let depth = 0;
  let unclosedForeign = 0;

  const parser: Parser = new Parser(
    {
      onopentagname(tag) {
        if (++depth > MAX_DEPTH)
          throw new Error(`its tags nest more than ${MAX_DEPTH} deep. Look for some that are not closed.`);
        elements.push({ tag, attributes: new Map(), offset: parser.startIndex });
        openBraces = 0;
      },
      onattribute(name, value) {
        // An HTML parser splits `open={a ? b : c}` at its spaces; the pieces are not attributes.
        const isPiece = openBraces > 0;
        const written = isHtml ? "" : name + value;
        openBraces += written.split("{").length - written.split("}").length;
        if (!isPiece) elements.at(-1)?.attributes.set(name, /\{|\0|<%/.test(value) ? undefined : value);
      },
      onopentag(tag, _, isImplied) {
        contentStart = parser.endIndex + 1;
        if (isImplied && elements.at(-1)?.tag === tag) elements.pop();
      },
      onclosetag(tag, isImplied) {
        depth--;
        if (isImplied && FOREIGN.test(tag) && ++unclosedForeign > MAX_UNCLOSED_FOREIGN)
          throw new Error(`more than ${MAX_UNCLOSED_FOREIGN} tags such as <${tag}> are not closed.`);
        const element = elements.at(-1);
        const language = !isImplied && /^(script|style)$/.test(tag) && element && blockLanguage(element, extension);
        if (language)
          blocks.push({
            text: text.slice(contentStart, parser.startIndex),
            offset: contentStart,
            language,
            client: extension === "astro",
          });
      },
    },
    // In a framework, `<Button>` is a component and not the native element.
    { lowerCaseTags: isHtml, lowerCaseAttributeNames: isHtml, recognizeSelfClosing: !isHtml },
  );
  parser.end(text);
  return { elements, blocks };
}
