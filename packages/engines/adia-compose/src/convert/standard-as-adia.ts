import { asList, isObject, type Json } from "@core/a2ui/dialects";
import { UserError } from "@core/diagnostics";
import { Draft, valueAt } from "../draft/index.ts";
import { absolute, evaluate } from "./values.ts";

const MAX_DRAWN = 5000;
const JUSTIFY: Json = { spaceBetween: "space-between", spaceAround: "space-around", spaceEvenly: "space-evenly" };
/** The standard's icon names, where Phosphor's differ by more than their spelling. */
const ICONS = new Map(
  `accountCircle:user-circle add:plus arrowBack:arrow-left arrowForward:arrow-right attachFile:paperclip calendarToday:calendar call:phone
  event:calendar favorite:heart favoriteOff:heart-break help:question locationOn:map-pin moreVert:dots-three-vertical moreHoriz:dots-three
  notifications:bell notificationsOff:bell-slash payment:credit-card person:user photo:image print:printer send:paper-plane-right
  skipNext:skip-forward skipPrevious:skip-back starOff:star visibility:eye visibilityOff:eye-slash volumeDown:speaker-low
  volumeMute:speaker-none volumeOff:speaker-slash volumeUp:speaker-high`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/** What a standard surface shows now, as Adia components: templates are expanded and values are filled in. */
export function standardAsAdia(source: Draft): Draft {
  const draft = new Draft("adia", source.surfaceId);
  let drawn = 0;

  function convert(id: unknown, scope: string, above: string[]): string[] {
    if (typeof id !== "string" || !source.components.has(id) || above.includes(id)) return [];
    if (++drawn > MAX_DRAWN)
      throw new UserError(
        "TOO_LARGE",
        `With its templates filled in, the surface has more than ${MAX_DRAWN} components.`,
      );
    const component = source.get(id);
    const get = (value: unknown) => evaluate(value, source.model, scope);
    const text = (value: unknown) => String(get(value) ?? "");
    const inner = (child: unknown, at = scope) => convert(child, at, [...above, id]);
    const style = typeof component.weight === "number" ? `flex: ${component.weight} 1 0; min-width: 0` : undefined;
    const make = (type: string, properties: Json) => [draft.add(id, type, { style, ...properties })];
    const part = (type: string, properties: Json) => draft.add(`${id}_${type.toLowerCase()}`, type, properties);
    const field = (type: string, properties: Json) =>
      make("Field", { label: text(component.label), children: [part(type, properties)] });
    const { children, variant, value } = component;
    const members = () => {
      if (!isObject(children)) return asList(children).flatMap((child) => inner(child));
      const path = absolute(String(children.path), scope);
      return asList(valueAt(source.model, path)).flatMap((_, at) => inner(children.componentId, `${path}/${at}`));
    };

    switch (component.component) {
      case "Text": {
        const [, hashes, words = ""] =
          /^(#{1,5} )?(.*)$/s.exec(text(component.text).replace(/\*\*(.+?)\*\*/g, "$1")) ?? [];
        return make("Text", { textContent: words, variant: variant ?? (hashes ? `h${hashes.length - 1}` : "body") });
      }
      case "Row":
      case "Column":
      case "List": {
        const isRow = component.component === "Row" || component.direction === "horizontal";
        return make(isRow ? "Row" : "Column", {
          gap: "3",
          justify: JUSTIFY[String(component.justify)] ?? component.justify,
          align: component.align ?? "stretch",
          children: members(),
        });
      }
      case "Card":
        return make("Card", { children: [part("Section", { children: inner(component.child) })] });
      case "Button": {
        const content = source.subtree(String(component.child)).map((each) => source.get(each));
        const caption = content
          .map((each) => text(each.text))
          .join(" ")
          .trim();
        const icon = content.map((each) => text(each.name)).find(Boolean);
        return make("Button", {
          text: caption,
          icon: icon && iconName(icon),
          variant: variant === "primary" ? "primary" : variant === "borderless" ? "ghost" : "outline",
        });
      }
      case "TextField":
        return field(variant === "longText" ? "Textarea" : "Input", {
          value: text(value),
          type: variant === "obscured" ? "password" : variant === "number" ? "number" : undefined,
        });
      case "CheckBox":
        return make("CheckBox", { label: text(component.label), checked: get(value) === true });
      case "ChoicePicker": {
        const chosen = [get(value)].flat();
        const options = asList(component.options)
          .filter(isObject)
          .map((option) =>
            part(variant === "multipleSelection" ? "CheckBox" : "Radio", {
              label: text(option.label),
              name: id + scope,
              checked: chosen.includes(option.value),
            }),
          );
        const title = part("Text", { textContent: text(component.label), size: "sm", color: "subtle" });
        return make("Column", {
          gap: "2",
          children: [title, part("Row", { gap: "4", wrap: true, children: options })],
        });
      }
      case "Slider":
        return make("Slider", {
          label: text(component.label),
          min: component.min,
          max: component.max,
          value: get(value),
        });
      case "DateTimeInput":
        return component.enableTime
          ? field("Input", { type: component.enableDate ? "datetime-local" : "time", value: text(value) })
          : field("CalendarPicker", { value: text(value).slice(0, 10) });
      case "Tabs": {
        const tabs = asList(component.tabs)
          .filter(isObject)
          .map((tab, at) => part("Tab", { value: `tab-${at}`, text: text(tab.title), children: inner(tab.child) }));
        return make("Tabs", { value: "tab-0", children: tabs });
      }
      case "Modal": {
        const title = source
          .subtree(String(component.content))
          .map((each) => text(source.get(each).text))
          .find(Boolean);
        return make("Row", {
          children: [
            ...inner(component.trigger),
            part("Modal", { "aria-label": title, children: inner(component.content) }),
          ],
        });
      }
      case "Icon":
        return make("Icon", { name: iconName(text(component.name)) });
      case "Divider":
        return make("Divider", { vertical: component.axis === "vertical" });
      case "Image":
      case "Video":
      case "AudioPlayer":
        if (variant === "avatar" || variant === "icon") return make("Avatar", { icon: "user", size: "lg" });
        return make("Image", {
          src: text(component.url) || undefined,
          alt: text(component.description) || component.component,
          height: "10rem",
          radius: "md",
        });
      default:
        draft.warnings.add(`${component.component} is not in the basic catalog, so a placeholder stands for it.`);
        return make("Column", {
          children: [
            part("Alert", { text: String(component.component) }),
            ...source.childrenOf(id).flatMap((child) => inner(child)),
          ],
        });
    }
  }

  const contained = new Set([...source.components.keys()].flatMap((id) => source.childrenOf(id)));
  const tops = source.components.has(source.root)
    ? [source.root]
    : [...source.components.keys()].filter((id) => !contained.has(id));
  const converted = tops.flatMap((id) => convert(id, "", []));
  draft.root =
    converted.length === 1 ? (converted[0] ?? "") : draft.add("root", "Column", { gap: "3", children: converted });
  return draft;
}

const iconName = (name: string) => ICONS.get(name) ?? name.replace(/[A-Z]/g, "-$&").toLowerCase();
