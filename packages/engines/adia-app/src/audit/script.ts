import { type ParserPlugin, parse } from "@babel/parser";
import type { JSXOpeningElement, Node } from "@babel/types";
import { readMarkup } from "./markup.ts";
import type { Block, Element, Source } from "./parsed.ts";

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

export function literalText(node: Node | null | undefined): string | undefined {
  if (node?.type === "StringLiteral") return node.value;
  return node?.type === "TemplateLiteral" && node.expressions.length === 0 ? node.quasis[0]?.value.raw : undefined;
}

/** The last name of `a`, `x.a` or `"a"`. */
export function nameOf(node: Node): string | undefined {
  if (node.type === "MemberExpression" || node.type === "OptionalMemberExpression") return nameOf(node.property);
  return node.type === "Identifier" ? node.name : literalText(node);
}

/** The function that a node calls, and its first argument if that is plain text. */
export function callOf(node: Node): { name?: string; first?: string } {
  const isCall = node.type === "CallExpression" || node.type === "OptionalCallExpression";
  return isCall ? { name: nameOf(node.callee), first: literalText(node.arguments[0]) } : {};
}

function jsxElement({ name, attributes }: JSXOpeningElement, offset: number): Element {
  const entries = attributes.flatMap((attribute): [string, string | undefined][] => {
    if (attribute.type !== "JSXAttribute" || attribute.name.type !== "JSXIdentifier") return [];
    const value = attribute.value?.type === "JSXExpressionContainer" ? attribute.value.expression : attribute.value;
    return [
      [attribute.name.name, !value || (value.type === "BooleanLiteral" && value.value) ? "" : literalText(value)],
    ];
  });
  return { tag: name.type === "JSXIdentifier" ? name.name : "", attributes: new Map(entries), offset };
}

/** The elements that a node makes: JSX, `createElement`, or markup in a text. */
function elementsOf(node: Node, script: string, base: number): Element[] {
  const start = node.start ?? 0;
  if (node.type === "JSXOpeningElement") return [jsxElement(node, base + start)];
  const { name, first } = callOf(node);
  if (name === "createElement" && first)
    return [{ tag: first, attributes: new Map(), offset: base + start, inString: true }];
  if (node.type !== "TemplateLiteral" && node.type !== "StringLiteral") return [];
  let markup = node.type === "StringLiteral" ? node.value : "";
  if (node.type === "TemplateLiteral") {
    // Each `${…}` is blanked to its own length, which keeps the offsets true.
    for (const part of node.quasis)
      markup = markup.padEnd((part.start ?? 0) - start, "\0") + script.slice(part.start ?? 0, part.end ?? 0);
  }
  if (!/<[a-z]/.test(markup)) return [];
  return readMarkup(markup, "html").elements.map((element) => ({
    ...element,
    offset: base + start + element.offset,
    inString: true,
  }));
}

export function readScript(source: Source, { text, offset, language, client = false }: Block): void {
  const syntax: ParserPlugin[] =
    language === "ts" ? ["typescript"] : language === "tsx" ? ["typescript", "jsx"] : ["jsx"];
  const stack: Node[] = [];
  try {
    const { program } = parse(text, {
      sourceType: "unambiguous",
      plugins: [...syntax, "decorators-legacy", "decoratorAutoAccessors"],
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
      sourceFilename: source.path,
      ...(source.path.endsWith(".d.ts") && { plugins: [["typescript", { dts: true }]] }),
    });
    stack.push(program);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    source.faults.push({
      message: error.message.replace(/\.? \(\d+:\d+\)$/, ""),
      offset: offset + ((error as { pos?: number }).pos ?? 0),
    });
  }
  for (let node = stack.pop(); node; node = stack.pop()) {
    source.code.push({ node, offset: offset + (node.start ?? 0), client });
    for (const element of elementsOf(node, text, offset)) source.elements.push(element);
    for (const child of Object.values(node).flat()) if (isNode(child)) stack.push(child);
  }
}

/** The custom elements that a file defines. */
export function definitionsIn({ code }: Source): { tag: string; offset: number }[] {
  return code.flatMap(({ node, offset }) => {
    const { name = "", first = "" } = callOf(node);
    return /^(define|defineIfFree|register|customElement)$/.test(name) && /^[a-z][\w.]*-[\w.-]*$/.test(first)
      ? [{ tag: first, offset }]
      : [];
  });
}
