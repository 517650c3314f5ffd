import { asList, type Component } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { attributeName } from "@core/adia-ui/tags";
import { escapeHtml, safeUrl } from "@core/html";
import type { Surface } from "@core/screen-formats/a2ui";

const STRUCTURE = new Set(["id", "component", "children", "child", "textContent"]);
const TEXT_TAG = /^(text-ui|kbd-ui|code-ui|h[1-6]|p|small)$/;
const ADDRESS = /^(href|src|action|formaction|poster|fallback|avatar|url)$/;

function tagFor({ component, variant, slot }: Component): string | undefined {
  const tag = tagOf(component);
  if (tag !== "text-ui" || slot) return tag;
  return /^h[1-6]$/.test(String(variant))
    ? String(variant)
    : variant === "body"
      ? "p"
      : variant === "caption"
        ? "small"
        : tag;
}

function attribute(name: string, value: unknown): string {
  if (
    value === false ||
    value === null ||
    value === undefined ||
    !/^[a-z][\w-]*$/.test(name) ||
    /^(on|srcdoc)/.test(name)
  )
    return "";
  if (value === true && !name.startsWith("aria-")) return ` ${name}`;
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  const isUnsafe = ADDRESS.test(name) && !safeUrl(text) && !/^data:image\//.test(text);
  return isUnsafe ? "" : ` ${name}="${escapeHtml(text)}"`;
}

/** An Adia surface as markup for the web components. Lists and objects are JSON attributes, and `marked` adds ids. */
export function renderHtml(surface: Surface, { marked = false } = {}): string {
  const drawn = new Set<string>();
  function draw(id: string): string {
    const component = surface.get(id);
    if (drawn.has(id) || component.component === "ContextBindings") return "";
    drawn.add(id);
    const tag = tagFor(component);
    const inner = surface.childrenOf(id).map(draw).join("");
    if (!tag)
      return `<col-ui><alert-ui variant="warning"${attribute("text", `Unknown type ${component.component}`)}></alert-ui>${inner}</col-ui>`;

    const isText = TEXT_TAG.test(tag);
    const text = surface.resolve(component.textContent ?? (isText ? component.text : undefined));
    const options =
      tag === "select-ui" && Array.isArray(surface.resolve(component.options))
        ? asList(surface.resolve(component.options))
        : undefined;
    const isOwn = (name: string) =>
      STRUCTURE.has(name) ||
      (isText && name === "text") ||
      (name === "options" && options) ||
      (name === "variant" && isText && !tag.endsWith("-ui"));
    const attributes = Object.entries(component)
      .filter(([name]) => !isOwn(name))
      .map(([name, value]) => attribute(attributeName(name), surface.resolve(value)));
    if (!isText && component.text === undefined) attributes.push(attribute("text", text));
    if (marked) attributes.push(attribute("id", id), attribute("data-a2ui-id", id), attribute("data-source", id));
    const listed = (options ?? []).map((option) => {
      const { label = option, value = label } = typeof option === "object" ? Object(option) : {};
      return `<option${attribute("value", String(value))}>${escapeHtml(String(label))}</option>`;
    });
    return `<${tag}${attributes.join("")}>${isText ? escapeHtml(String(text ?? "")) : ""}${listed.join("")}${inner}</${tag}>`;
  }
  return surface.tops().map(draw).join("");
}
