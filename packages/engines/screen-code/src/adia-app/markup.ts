// Elements as indented HTML. A Code in them is the name of a value that the page's script gives.
import { escapeHtml } from "@core/html";
import { type Child, Code, Element, h } from "../jsx/tree.ts";

const WIDTH = 110;
const VOID = /^(hr|img)$/;

const textOf = (text: string) => text.replace(/[&<>]/g, escapeHtml);

function attribute([name, value]: [string, unknown]): string {
  if (value instanceof Code) return ` data-bind-${name}="${escapeHtml(value.text)}"`;
  // JSON reads better between single quotes.
  if (name === "data-rules") return ` ${name}='${escapeHtml(String(value)).replaceAll("&quot;", '"')}'`;
  return value === true ? ` ${name}` : ` ${name}="${escapeHtml(String(value))}"`;
}

export function html(child: Child, indent = ""): string {
  if (child instanceof Code) return html(h("span", { "data-text": child.text }), indent);
  if (!(child instanceof Element)) return indent + textOf(String(child));
  const { tag, props, children } = child;
  const [only] = children;
  if (only instanceof Code && children.length === 1) return html(child.with({ "data-text": only.text }, []), indent);
  const open = `${indent}<${tag}${Object.entries(props).map(attribute).join("")}>`;
  if (VOID.test(tag)) return open;
  // A break in a sentence would be a space.
  const isProse = children.some((each) => typeof each === "string");
  const line = isProse || children.length < 2 ? `${open}${children.map((each) => html(each)).join("")}</${tag}>` : "";
  if (line && (isProse || children.length === 0 || (line.length <= WIDTH && !line.includes("\n")))) return line;
  return `${open}\n${children.map((each) => html(each, `${indent}  `)).join("\n")}\n${indent}</${tag}>`;
}
