// This runs in the page, as text. It can use nothing from outside itself.

/** What a control is and holds now, which its markup may not say. */
export function controlsOf() {
  const CUSTOM_SELECT = "[role=combobox]:not(select, [type=search]), [aria-haspopup=listbox]:not(select, input)";
  const isInput = (element: Element): element is HTMLInputElement => element.localName === "input";
  const isOption = (element: Element): element is HTMLOptionElement => element.localName === "option";
  const words = (element: Element) => (element.textContent ?? "").replace(/\s+/g, " ").trim();

  /** The options of a select, or of a custom one whose list is in the document. Otherwise undefined. */
  function optionsOf(element: Element): { label: string; value: string; isChosen: boolean }[] | undefined {
    const isNative = element.localName === "select";
    if (!isNative && (!element.matches(CUSTOM_SELECT) || element.querySelector("input:not([type=hidden])")))
      return undefined;
    const around = element.parentElement;
    const isAlone = around?.querySelectorAll(CUSTOM_SELECT).length === 1;
    const list = isNative
      ? element
      : (document.getElementById(element.getAttribute("aria-controls") ?? element.getAttribute("aria-owns") ?? "") ??
        element.querySelector("[role=listbox]") ??
        (element.nextElementSibling?.matches("select[aria-hidden], [role=listbox]")
          ? element.nextElementSibling
          : undefined) ??
        (isAlone ? around.querySelector("[role=listbox]") : undefined));
    const options = [...(list?.querySelectorAll("option, [role=option]") ?? [])].map((option) => ({
      label: words(option),
      value: isOption(option)
        ? option.hidden || (option.disabled && option.index === 0)
          ? ""
          : option.value
        : words(option),
      isChosen: isOption(option) ? option.selected : option.ariaSelected === "true",
    }));
    const prompt = element.getAttribute("placeholder") ?? words(element);
    return isNative || options.length > 0 ? options : [{ label: prompt, value: "", isChosen: false }];
  }

  /** The native type of a field that is built of other elements, such as an editable span or a web component. */
  function typeOf(element: Element): string | undefined {
    if (element.matches("input, textarea, select, button")) return undefined;
    const own = element.getAttribute("type") ?? element.querySelector("input")?.type;
    const isTyped = element.matches("[role=textbox], [role=searchbox], [role=spinbutton]");
    if (isTyped || element.matches("[contenteditable]:not([contenteditable=false])")) {
      const isTall = element.getBoundingClientRect().height > 60 && !own;
      if (element.ariaMultiLine === "true" || isTall) return "textarea";
      return own ?? (element.role === "spinbutton" ? "number" : "text");
    }
    if (
      !Reflect.get(element.constructor, "formAssociated") ||
      /^(checkbox|switch|radio|slider)$/.test(element.role ?? "")
    )
      return undefined;
    const named = /datetime|date|calendar|time|color|upload|file|slider|otp|search/.exec(element.localName)?.[0];
    return (
      named &&
      ({ datetime: "datetime-local", calendar: "date", upload: "file", slider: "range", otp: "text" }[named] ?? named)
    );
  }

  /** A styled tick box or file picker hides its real input behind its label. */
  const isBehindLabel = (element: Element) =>
    isInput(element) &&
    /^(checkbox|radio|file)$/.test(element.type) &&
    [...(element.labels ?? [])].some((label) => label.checkVisibility({ visibilityProperty: true }));

  function isSwitch(input: HTMLInputElement): boolean {
    const drawn = input.offsetWidth > 1 && getComputedStyle(input).opacity !== "0" ? input : input.nextElementSibling;
    const { width = 0, height = 0 } = drawn?.getBoundingClientRect() ?? {};
    return !!drawn && !words(drawn) && height > 8 && width >= height * 1.5 && width <= 72;
  }

  /** The attributes that stand for its state. Null removes one. */
  function stateOf(element: Element): Record<string, string | null> {
    if (element.matches("[role=radio]") && element.closest("[role=radiogroup][aria-required=true]"))
      return { required: "" };
    const built = typeOf(element);
    if (built)
      return {
        role: null,
        type: built,
        value: built === "password" ? null : String(Reflect.get(element, "value") ?? words(element)) || null,
      };
    if (/(^|-)icon(-|$)/.test(element.localName)) return { "data-lucide": element.getAttribute("name") };
    if (!isInput(element)) return {};
    const { type, value, checked } = element;
    if (type === "checkbox" && isSwitch(element)) return { role: "switch", checked: checked ? "" : null };
    if (type === "checkbox" || type === "radio") return { checked: checked ? "" : null };
    return { value: type === "password" || type === "file" ? null : value || null };
  }

  /** It takes clicks through a script alone. */
  const isScripted = (element: Element, style: CSSStyleDeclaration) =>
    (style.cursor === "pointer" || element.hasAttribute("onclick")) &&
    !!element.parentElement &&
    getComputedStyle(element.parentElement).cursor !== "pointer" &&
    !element.closest("label, summary, button, a[href]") &&
    !element.querySelector("a, button, input, select, textarea, [role]");

  return { optionsOf, typeOf, isBehindLabel, stateOf, isScripted };
}
