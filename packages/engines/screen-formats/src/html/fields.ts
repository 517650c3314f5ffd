import { defined, type Node, type NodeOf } from "@core/screen";
import { INPUT_TYPES } from "@core/screen/kinds";
import type { Draft } from "../shared/recognise.ts";
import { type Document, roleOf } from "./document.ts";
import {
  attribute,
  childElements,
  closest,
  descendants,
  type Element,
  has,
  hasClass,
  isElement,
  parentOf,
  placeOf,
  rawText,
  tidy,
} from "./dom.ts";

const ROLES = /^(checkbox|switch|radio|combobox|slider|textbox|searchbox)$/;
const ERROR = /error|invalid|danger|destructive/;
const NOTE = /hint|help|form-text|description|error|invalid-feedback/;

export const isButtonInput = (element: Element) =>
  element.tagName === "input" && /^(submit|button|reset|image)$/i.test(attribute(element, "type") ?? "");
export const isControl = (element: Element) =>
  /^(input|select|textarea)$/.test(element.tagName)
    ? !isButtonInput(element) && !/^hidden$/i.test(attribute(element, "type") ?? "")
    : ROLES.test(roleOf(element) ?? "") && !element.tagName.includes("-");

const isStyledSwitch = (control: Element) =>
  attribute(control, "type") === "checkbox" &&
  [control, parentOf(control)].some((each) => each && hasClass(each, /(^|[-_])(switch|toggle)$/));

interface Captions {
  label?: string;
  hint?: string;
  error?: string;
}

/** Finds each control's label, hint and error, and takes them out of the page's flow. */
export class Fields {
  private readonly captions = new Map<Element, Captions>();

  constructor(private readonly page: Document) {
    const labels = new Map<Element, Element>();
    const controls = page.all.filter(
      (each) => (isControl(each) || /^(input|select|textarea)-ui$/.test(each.tagName)) && this.shows(each),
    );
    for (const label of page.all.filter(({ tagName }) => tagName === "label")) {
      const control = page.byId.get(attribute(label, "for") ?? "");
      if (control && !labels.has(control)) labels.set(control, label);
    }
    for (const control of controls) {
      const wrapper = closest(control, ({ tagName }) => tagName === "label");
      if (wrapper && !labels.has(control) && descendants(wrapper).find(isControl) === control)
        labels.set(control, wrapper);
    }
    const taken = new Set(labels.values());
    const neighbours = new Map<Element, [Element | undefined, Element | undefined]>();
    for (const parent of new Set(controls.flatMap((each) => parentOf(each) ?? []))) {
      const siblings = childElements(parent);
      for (const [at, each] of siblings.entries()) neighbours.set(each, [siblings[at - 1], siblings[at + 1]]);
    }
    for (const control of controls) {
      const [before, after] = neighbours.get(control) ?? [];
      const isFree = (each?: Element) =>
        !!each &&
        (each.tagName === "label" || (each === before && hasClass(each, /(^|[-_])label$/))) &&
        !taken.has(each) &&
        !descendants(each).some(isControl);
      const near = /^(checkbox|radio)$/.test(attribute(control, "type") ?? "") ? [after, before] : [before, after];
      this.captions.set(control, this.find(control, labels.get(control) ?? near.find(isFree), after));
    }
  }

  /** A styled tick box hides its real input, and shows a picture of one. */
  shows(control: Element): boolean {
    const { styles } = this.page;
    return (
      attribute(control, "aria-hidden") !== "true" &&
      (!styles.isHidden(control) || (styles.isOffScreen(control) && control.tagName === "input"))
    );
  }

  private find(control: Element, label: Element | undefined, after: Element | undefined): Captions {
    const { page } = this;
    const named = (name: string) =>
      attribute(control, name)
        ?.split(/\s+/)
        .flatMap((id) => page.byId.get(id) ?? []) ?? [];
    const described = [...named("aria-describedby"), ...named("aria-errormessage")];
    if (after && described.length === 0 && (hasClass(after, NOTE) || after.tagName === "small")) described.push(after);
    if (label) described.push(...this.notesIn(label).filter((each) => !described.includes(each)));
    const captions: Captions = {};
    const isSimple = (element: Element) =>
      !descendants(element).some((each) => isControl(each) || each.tagName === "button");
    for (const note of described.filter((each) => isSimple(each) && !descendants(each).includes(control))) {
      const [key, text] = [
        hasClass(note, ERROR) || roleOf(note) === "alert" || ERROR.test(attribute(note, "id") ?? "") ? "error" : "hint",
        page.text(note),
      ] as const;
      if (text) captions[key] = tidy(`${captions[key] ?? ""} ${text}`);
      this.noteLinks(note);
      page.used.add(note);
    }
    const own =
      label ??
      named("aria-labelledby").find((each) => each !== control && isSimple(each) && !page.styles.isHidden(each));
    if (
      !own ||
      page.used.has(own) ||
      descendants(own).some((each) => each !== control && isControl(each) && this.shows(each))
    )
      return captions;
    const text = tidy(
      rawText(own, (each) => each === control || (each !== own && page.styles.isHidden(each)) || page.used.has(each)),
    );
    this.noteLinks(own);
    this.wrappers.set(own, descendants(own).includes(control) ? control : undefined);
    page.used.add(own);
    return { ...captions, label: text || undefined };
  }

  private noteLinks(caption: Element): void {
    for (const link of descendants(caption).filter((each) => each.tagName === "a" && has(each, "href")))
      this.page.losses.add(
        "stand-in",
        { place: placeOf(link) },
        "The links in a field's label or hint are plain words.",
      );
  }

  /** What follows a label's first words as a note, or on a line of its own. */
  private notesIn(label: Element): Element[] {
    const { page } = this;
    const worded = label.childNodes.filter((each) => !(isElement(each) && isControl(each)) && page.text(each));
    const [first, ...rest] = worded;
    if (isElement(first) && rest.length === 0) return this.notesIn(first);
    const isBelow = (each: Element) =>
      /^(block|flex)$/.test(page.styles.of(each).display ?? (/^(div|p)$/.test(each.tagName) ? "block" : "")) &&
      !/^(inline-)?flex$/.test(page.styles.of(label).display ?? "");
    return rest
      .filter(isElement)
      .filter((each) => hasClass(each, NOTE) || each.tagName === "small" || isBelow(each))
      .filter((each) => !/^\P{L}*(optional|required)?\P{L}*$/iu.test(page.text(each)));
  }

  /** For a label that was taken, the control inside it. */
  readonly wrappers = new Map<Element, Element | undefined>();

  labelOf = (control: Element) => this.captions.get(control)?.label;

  read(control: Element): Node {
    const { page } = this;
    const { label: given, hint, error } = this.captions.get(control) ?? {};
    const required = has(control, "required") || attribute(control, "aria-required") === "true" || undefined;
    const label = required ? given?.replace(/(?<!\s)\s*\*$/, "") : given;
    const aria = label ? undefined : (attribute(control, "aria-label") ?? attribute(control, "title"));
    const common = {
      label,
      aria,
      hint,
      error,
      required,
      name: attribute(control, "name") || undefined,
      disabled: has(control, "disabled") || undefined,
    };
    return page.node({ ...common, ...defined(this.draft(control, label ?? aria)) } as Draft, control);
  }

  private draft(control: Element, label = ""): Draft {
    const number = (name: string) =>
      [
        Number.parseFloat(
          attribute(control, name) ?? attribute(control, `aria-value${name === "value" ? "now" : name}`) ?? "",
        ),
      ].find(Number.isFinite);
    const text = (name: string) => attribute(control, name) || undefined;
    const type =
      roleOf(control) === "switch" || isStyledSwitch(control)
        ? "switch"
        : control.tagName === "input"
          ? text("type")?.toLowerCase()
          : (roleOf(control) ?? control.tagName);
    const isOn = has(control, "checked") || attribute(control, "aria-checked") === "true" || undefined;
    const typed = {
      placeholder: text("placeholder"),
      readonly: has(control, "readonly") || undefined,
      minLength: number("minlength"),
      maxLength: number("maxlength"),
      pattern: text("pattern"),
    };
    const inner = tidy(rawText(control)) || undefined;
    if (control.tagName === "select") return this.select(control);
    switch (type) {
      case "checkbox":
      case "switch":
        return { kind: type, value: isOn, label: label ? undefined : inner };
      case "radio": {
        const value = text("value") ?? (label || inner) ?? "";
        return {
          kind: "radio",
          options: [{ label: label || (inner ?? value), value }],
          value: isOn && value,
          label: "",
          aria: "",
        };
      }
      case "range":
      case "slider":
        return { kind: "slider", min: number("min"), max: number("max"), step: number("step"), value: number("value") };
      case "combobox":
        return { kind: "select", options: [], placeholder: inner };
      case "textarea":
      case "textbox":
        return { kind: "textarea", ...typed, rows: number("rows"), value: inner };
      default: {
        const known = INPUT_TYPES.find((each) => each === type?.replace("-local", ""));
        return {
          kind: "input",
          ...typed,
          type: known === "text" ? undefined : known,
          value: known === "password" ? undefined : text("value"),
          ...(known === "number" && { min: number("min"), max: number("max") }),
        };
      }
    }
  }

  private select(select: Element): Draft {
    const entries = descendants(select)
      .filter(({ tagName }) => tagName === "option")
      .map((option) => {
        const group = parentOf(option) === select ? undefined : attribute(parentOf(option) ?? option, "label");
        const label =
          tidy(option.childNodes.map((node) => rawText(node)).join("")) || (attribute(option, "label") ?? "");
        return {
          label: group ? `${group}: ${label}` : label,
          value: attribute(option, "value") ?? label,
          isChosen: has(option, "selected"),
        };
      });
    const prompt = entries[0]?.value === "" ? entries.shift() : undefined;
    const loose = tidy(select.childNodes.map((node) => ("value" in node ? node.value : "")).join(" "));
    const options = entries.map(({ label, value }) => ({ label, value }));
    const chosen = entries.filter(({ isChosen }) => isChosen).map(({ value }) => value);
    if (has(select, "multiple")) return { kind: "checklist", options, value: chosen };
    return {
      kind: "select",
      options,
      value: chosen[0],
      placeholder: tidy(`${prompt?.label ?? ""} ${loose}`) || undefined,
    };
  }
}

/** Radios that follow each other and share a name are one field. */
export function joinRadios(nodes: Node[]): Node[] {
  const joined: Node[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (node.kind === "radio") for (const key of ["label", "aria"] as const) if (node[key] === "") delete node[key];
    if (
      node.kind !== "radio" ||
      last?.kind !== "radio" ||
      last.name !== node.name ||
      node.label ||
      last.label ||
      node.hint ||
      node.error
    )
      joined.push(node);
    else
      Object.assign(
        last,
        defined<Partial<NodeOf<"radio">>>({
          options: [...last.options, ...node.options],
          value: node.value,
          required: node.required,
        }),
      );
  }
  return joined;
}
