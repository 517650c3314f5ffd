import { propertyOf } from "@core/a2ui/adia-properties";
import type { Json } from "@core/a2ui/dialects";
import { tagOf, typeOfTag } from "@core/a2ui/registry";
import { UserError } from "@core/diagnostics";
import { safeUrl } from "@core/html";
import { Draft, slug } from "../draft/index.ts";
import {
  attribute,
  childElements,
  descendants,
  type Element,
  INLINE,
  isElement,
  type Node,
  parseHtml,
  rawText,
  textIn,
  UNSEEN,
} from "./dom.ts";
import { nativeType, optionsIn, tableIn } from "./native.ts";

/** A2UI allows 50 levels, and a leaf may become three components. */
const MAX_LEVELS = 44;
const CONTROL = /^(input|select|textarea)(-ui)?$/;
const isPhrasing = (node: Node): boolean =>
  !isElement(node) ||
  (INLINE.test(node.tagName) && attribute(node, "slot") === undefined && node.childNodes.every(isPhrasing));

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

class Converter {
  readonly draft = new Draft("adia");
  /** The `<label for>` of each control that has one. */
  private readonly labels = new Map<Element, Element>();
  private readonly used = new Set<Element>();

  constructor(all: Element[]) {
    const controls = new Map(
      all.filter(({ tagName }) => CONTROL.test(tagName)).map((control) => [attribute(control, "id"), control]),
    );
    for (const label of all.filter(({ tagName }) => tagName === "label")) {
      const control = attribute(label, "for") && controls.get(attribute(label, "for"));
      if (!control || this.labels.has(control) || !label.childNodes.every(isPhrasing)) continue;
      this.labels.set(control, label);
      this.used.add(label);
    }
  }

  /** Runs of text and inline markup become one Text each. */
  children(nodes: Node[], level: number): string[] {
    const ids: string[] = [];
    let run: Node[] = [];
    for (const node of [...nodes, undefined]) {
      if (node && isPhrasing(node)) {
        run.push(node);
        continue;
      }
      const textContent = textIn(...run);
      if (textContent) ids.push(this.draft.add("text", "Text", { textContent }));
      run = [];
      if (isElement(node)) for (const id of this.element(node, level)) ids.push(id);
    }
    return ids;
  }

  private properties(element: Element, type: string): Json {
    const isCustom = element.tagName.includes("-");
    const entries = element.attrs.flatMap(({ name, value }): [string, unknown][] => {
      const key = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      const dropped = /^on/.test(name)
        ? "Event handlers (on…)"
        : name === "style"
          ? "Styles"
          : /^(href|src|action)$/.test(name) && !safeUrl(value) && !/^data:image\//.test(value)
            ? "Addresses that run code"
            : undefined;
      if (dropped) this.draft.warnings.add(`${dropped} were dropped.`);
      if (dropped || /^(id|class|child|children|component|data-chunk.*)$/.test(name)) return [];
      if (propertyOf(type, name)) return [[/^aria-/.test(name) ? name : key, typedValue(type, name, value)]];
      return isCustom || /^(slot|aria-.*)$/.test(name) ? [[name, value || true]] : [];
    });
    return Object.fromEntries(
      entries.filter(([name]) => name !== "type" || /^(Input|Button|Chart)$/.test(type) || isCustom),
    );
  }

  private element(element: Element, level: number, label?: string): string[] {
    const { tagName: tag, childNodes } = element;
    if (UNSEEN.test(tag) && !/^(meta|base)$/.test(tag)) this.draft.warnings.add(`<${tag}> elements were dropped.`);
    if (UNSEEN.test(tag) || this.used.has(element) || attribute(element, "type") === "hidden") return [];
    const known = tag.includes("-") ? typeOfTag(tagOf(tag) ?? "") : undefined;
    if (/^(svg|canvas|iframe|video|audio|object)$/.test(tag) || (tag.includes("-") && !known))
      this.draft.warnings.add(`<${tag}> has no twin in the catalog; only its text was kept.`);
    const control = tag === "label" ? childElements(element).find(({ tagName }) => CONTROL.test(tagName)) : undefined;
    if (control && childNodes.every((node) => node === control || isPhrasing(node)))
      return this.element(control, level, textIn(...childNodes.filter((node) => node !== control)));

    const isPlain = childNodes.every(isPhrasing);
    const isText = /^(h[1-6]|p|label|legend|caption|figcaption|summary|dt|dd|title)$/.test(tag) || INLINE.test(tag);
    const type = known ?? (isText && isPlain ? "Text" : /^(p|span)$/.test(tag) ? "Row" : nativeType(element));
    const properties = this.properties(element, type);
    const text = textIn(...childNodes);
    const add = (as: string, more: Json = {}) =>
      this.draft.add(attribute(element, "id")?.replace(/^root$/, "") || slug(as), as, { ...properties, ...more });

    if (type === "Text" && isPlain)
      return text
        ? [
            add(type, {
              textContent: text,
              ...(!known && /^(h\d|p)$/.test(tag) && { variant: tag === "p" ? "body" : tag }),
            }),
          ]
        : [];
    if (tag === "pre") return [add(type, { textContent: childNodes.map(rawText).join("") })];
    if (tag === "table")
      return [
        ...this.children(
          childElements(element).filter(({ tagName }) => tagName === "caption"),
          level,
        ),
        add(type, tableIn(element)),
      ];
    if (CONTROL.test(tag) && (!known || type === "Select" || label || this.labels.has(element))) {
      const own = this.labels.get(element);
      const caption = label ?? (own && textIn(own));
      const more =
        type === "Select"
          ? optionsIn(element)
          : type === "Button"
            ? { text: attribute(element, "value") ?? "Submit" }
            : text
              ? { value: text }
              : {};
      if (!caption || /^(CheckBox|Radio|Slider)$/.test(type))
        return [add(type, { ...more, ...(caption && { label: caption }) })];
      return [this.draft.add("field", "Field", { label: caption, children: [add(type, more)] })];
    }
    const textKey =
      text && (isPlain || tag === "button") && ["text", "textContent"].find((key) => propertyOf(type, key));
    if (textKey && !properties[textKey] && !/^(Modal|Drawer|Tab|AccordionItem)$/.test(type))
      return [add(type, { [textKey]: text })];
    if (type === "Progress" && !known)
      properties.value =
        Math.round((Number(attribute(element, "value")) / Number(attribute(element, "max") ?? 1)) * 100) || 0;
    if (level >= MAX_LEVELS) {
      this.draft.warnings.add(`Elements more than ${MAX_LEVELS} levels deep were flattened.`);
      return [...this.children(childNodes, level), ...(childNodes.length === 0 ? [add(type)] : [])];
    }
    const summary = tag === "details" ? childElements(element).find(({ tagName }) => tagName === "summary") : undefined;
    const children = this.children(
      childNodes.filter((node) => node !== summary),
      level + 1,
    );
    if (!known && /^(Column|Row|Grid)$/.test(type))
      return children.length > 1 || (children.length > 0 && properties.slot)
        ? [add(type, { gap: "2", children })]
        : children;
    return [add(type, { ...(summary && { text: textIn(summary) }), ...(children.length > 0 && { children }) })];
  }
}

/** HTML as Adia components. Scripts, styles and handlers are dropped with a warning, and all text is kept. */
export function htmlToDraft(html: string): Draft {
  const fragment = parseHtml(html);
  const converter = new Converter(descendants(fragment));
  const { draft } = converter;
  const tops = converter.children(fragment.childNodes, 1);
  const [only] = tops;
  if (!only) throw new UserError("EMPTY_HTML", "The HTML has nothing to show: no text, control or component.");
  const { component, ...rest } =
    tops.length === 1 ? draft.get(only) : { component: "Column", gap: "4", children: tops };
  if (tops.length === 1) draft.components.delete(only);
  draft.add("root", component, rest);
  return draft;
}
