import { propertyOf } from "@core/a2ui/adia-properties";
import { tagOf, typeOfTag } from "@core/a2ui/registry";
import { defined, type Json, type Node, slug } from "@core/screen";
import { Properties } from "../a2ui/intake.ts";
import { readComponent } from "../adia/read-component.ts";
import { attribute, childElements, closest, type Element, has, parentOf, placeOf } from "./dom.ts";
import { isPhrasing } from "./inline.ts";
import type { Reader } from "./reader.ts";

const isKit = ({ tagName }: Element) => tagName.includes("-") && !!tagOf(tagName);

/** The Adia type of one of the kit's tags, or of a native element that is a part of one. */
export function adiaTypeOf(element: Element): string | undefined {
  const { tagName } = element;
  if (isKit(element)) return typeOfTag(tagOf(tagName) ?? "");
  const parent = parentOf(element);
  if (/^(header|section|footer)$/.test(tagName) && parent && isKit(parent)) return typeOfTag(tagName);
  if (!has(element, "slot") || !closest(element, isKit)) return undefined;
  return /^(h[1-6]|p|span|small|strong)$/.test(tagName) && childElements(element).every((each) => !isKit(each))
    ? "Text"
    : /^(div|span)$/.test(tagName)
      ? "Column"
      : undefined;
}

function typedValue(type: string, name: string, text: string): unknown {
  const wanted = propertyOf(type, name)?.type;
  if (wanted === "boolean") return true;
  if (wanted === "number" && text.trim() && Number.isFinite(Number(text))) return Number(text);
  try {
    return wanted === "array" ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

export function readAdiaTag(element: Element, type: string, reader: Reader): Node {
  const { page } = reader;
  const entries = element.attrs.flatMap(({ name, value }): [string, unknown][] => {
    if (
      /^(on|(id|class|style|child|children|component|data-chunk.*)$)/.test(name) ||
      (/^(href|src|action)$/.test(name) && !page.address(element, name))
    )
      return [];
    if (!propertyOf(type, name)) return [[name, value || true]];
    return [
      [
        /^aria-/.test(name) ? name : name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
        typedValue(type, name, value),
      ],
    ];
  });
  const properties: Json = Object.fromEntries(entries);
  const options = type === "Select" ? childElements(element).filter(({ tagName }) => tagName === "option") : [];
  if (options.length > 0)
    properties.options = options.map((option) => ({
      value: attribute(option, "value") ?? page.text(option),
      label: page.text(option),
    }));
  for (const option of options) page.used.add(option);
  const label = reader.fields.labelOf(element);
  if (label) properties.label ??= label;
  if (/^h[1-6]$/.test(element.tagName)) properties.variant = element.tagName;
  const text = element.childNodes.every((child) => isPhrasing(child, page)) && page.text(...element.childNodes);
  const key =
    text &&
    !/^(Modal|Drawer|Tab|AccordionItem)$/.test(type) &&
    (type === "Text" ? "textContent" : ["text", "textContent"].find((each) => propertyOf(type, each)));
  const takesText = key && !properties[key] && !(type === "Text" && properties.text);
  if (takesText) properties[key] = text;
  const id = page.idOf(element, slug(type));
  const component = defined({ ...properties, id, component: type });
  return readComponent(
    new Properties(component),
    id,
    takesText ? [] : reader.children(element),
    { data: {}, names: page.names },
    placeOf(element),
  );
}
