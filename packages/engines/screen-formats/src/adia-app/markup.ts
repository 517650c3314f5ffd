// Elements as indented HTML, and the Adia writer's components as elements.
import { tagOf } from "@core/a2ui/registry";
import { attributeName } from "@core/adia-ui/tags";
import { escapeHtml } from "@core/html";
import type { Json } from "@core/screen";
import type { Surface } from "../a2ui/surface.ts";
import { type Child, Element, h, type Props } from "../code/jsx.ts";

const WIDTH = 110;
const VOID = /^(hr|img)$/;
const OWN = /^(id|component|children|textContent|style)$/;

const textOf = (text: string) => text.replace(/[&<>]/g, escapeHtml);

export function html(child: Child, indent = ""): string {
  if (!(child instanceof Element)) return indent + textOf(String(child));
  const { tag, props, children } = child;
  const attributes = Object.entries(props).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeHtml(String(value))}"`,
  );
  const open = `${indent}<${tag}${attributes.join("")}>`;
  if (VOID.test(tag)) return open;
  // A break in a sentence would be a space.
  const isProse = children.some((each) => typeof each === "string");
  const line = isProse || children.length < 2 ? `${open}${children.map((each) => html(each)).join("")}</${tag}>` : "";
  if (line && (isProse || children.length === 0 || (line.length <= WIDTH && !line.includes("\n")))) return line;
  return `${open}\n${children.map((each) => html(each, `${indent}  `)).join("\n")}\n${indent}</${tag}>`;
}

/** `keep` takes the lists and objects, which a script sets, and gives the id that it finds the element by. */
export function elementOf(surface: Surface, id: string, keep: (properties: Json) => string): Element {
  const component = surface.get(id);
  const tag = tagOf(component.component) ?? "col-ui";
  const props: Props = {};
  const rich: Json = {};
  const children: Child[] = component.textContent === undefined ? [] : [String(component.textContent)];
  for (const [name, given] of Object.entries(component)) {
    const value = surface.resolve(given);
    if (OWN.test(name) || value === undefined || value === null || (value === "" && name !== "alt")) continue;
    if (tag === "select-ui" && name === "options" && Array.isArray(value))
      children.push(...value.map((option) => h("option", { value: String(option.value) }, String(option.label))));
    else if (typeof value === "object") rich[name] = value;
    else props[attributeName(name)] = value as string;
  }
  const inner = surface.childrenOf(id).map((each) => elementOf(surface, each, keep));
  return h(tag, { id: Object.keys(rich).length > 0 ? keep(rich) : undefined, ...props }, children, inner);
}
