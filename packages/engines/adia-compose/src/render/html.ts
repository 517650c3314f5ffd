import { asList, type Component } from "@core/a2ui/dialects";
import { tagOf } from "@core/a2ui/registry";
import { attributeName } from "@core/adia-ui/tags";
import { escapeHtml, safeUrl } from "@core/html";
import type { Draft } from "../draft/index.ts";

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

/** An Adia draft as markup for the web components. Lists and objects are JSON attributes, and `marked` adds ids. */
export function renderHtml(draft: Draft, { marked = false } = {}): string {
  const drawn = new Set<string>();
  function draw(id: string): string {
    const component = draft.get(id);
    if (drawn.has(id) || component.component === "ContextBindings") return "";
    drawn.add(id);
    const tag = tagFor(component);
    const inner = draft.childrenOf(id).map(draw).join("");
    if (!tag)
      return `<col-ui><alert-ui variant="warning"${attribute("text", `Unknown type ${component.component}`)}></alert-ui>${inner}</col-ui>`;

    const isText = TEXT_TAG.test(tag);
    const text = draft.resolve(component.textContent ?? (isText ? component.text : undefined));
    const options =
      tag === "select-ui" && Array.isArray(draft.resolve(component.options))
        ? asList(draft.resolve(component.options))
        : undefined;
    const isOwn = (name: string) =>
      STRUCTURE.has(name) ||
      (isText && name === "text") ||
      (name === "options" && options) ||
      (name === "variant" && isText && !tag.endsWith("-ui"));
    const attributes = Object.entries(component)
      .filter(([name]) => !isOwn(name))
      .map(([name, value]) => attribute(attributeName(name), draft.resolve(value)));
    if (!isText && component.text === undefined) attributes.push(attribute("text", text));
    if (marked) attributes.push(attribute("id", id), attribute("data-a2ui-id", id), attribute("data-source", id));
    const listed = (options ?? []).map((option) => {
      const { label = option, value = label } = typeof option === "object" ? Object(option) : {};
      return `<option${attribute("value", String(value))}>${escapeHtml(String(label))}</option>`;
    });
    return `<${tag}${attributes.join("")}>${isText ? escapeHtml(String(text ?? "")) : ""}${listed.join("")}${inner}</${tag}>`;
  }
  const contained = new Set([...draft.components.keys()].flatMap((id) => draft.childrenOf(id)));
  const tops = draft.components.has(draft.root)
    ? [draft.root]
    : [...draft.components.keys()].filter((id) => !contained.has(id));
  return tops.map(draw).join("");
}
