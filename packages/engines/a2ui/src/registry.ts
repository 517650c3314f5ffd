import { componentTags, moduleTags } from "@core/adia-ui/tags";

/** Names beside the schemas' titles. A name here overrides a title. */
const NAMES: Record<string, string> = {
  "col-ui": "Column",
  "check-ui": "CheckBox",
  "input-ui": "TextField text-field-ui",
  "textarea-ui": "TextArea",
  "switch-ui": "Toggle toggle-ui",
  "select-ui": "ChoicePicker",
  "calendar-picker-ui": "DateTimeInput DatePicker datetime-ui",
  "progress-ui": "LoadingIndicator",
  "card-ui": "ErrorContainer",
  "pane-ui": "Panel panel-ui",
  "modal-ui": "Dialog dialog-ui",
  "swiper-ui": "Slideshow Carousel",
  "link-ui": "Anchor Hyperlink NavLink",
  "segmented-ui": "SegmentedControl segmented-control-ui",
  "kbd-ui": "Keyboard",
  "command-ui": "CommandPalette",
  "otp-input-ui": "OTP",
  "richtext-ui": "Richtext",
  "option-card-ui": "Option",
  header: "Header",
  section: "Section",
  footer: "Footer",
  form: "FormContainer",
  "col-def": "ColDef",
  "admin-sidebar": "Sidebar",
};

/** Adia's own renderer knows these two only by their longer names. */
const PREFERRED: Record<string, string> = { "col-ui": "Column", "check-ui": "CheckBox" };

const pascal = (tag: string) => tag.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());

export const shellTypes: Record<string, string> = Object.fromEntries(
  moduleTags
    .filter((tag) => /^(admin|chat|editor|simple|embed|gen|theme)-/.test(tag) && !tag.endsWith("-ui"))
    .map((tag) => [pascal(tag), tag]),
);

const tags = new Map(Object.entries({ ...componentTags, ...shellTypes }));
for (const [tag, names] of Object.entries(NAMES)) for (const name of names.split(" ")) tags.set(name, tag);
for (const tag of [...tags.values(), ...Object.values(componentTags)]) tags.set(tag, tag);

export const typeNames = [...tags.keys()];

/** The element that a type, an alias or a tag is drawn as. */
export function tagOf(type: string): string | undefined {
  return tags.get(type);
}

/** The tag that a type's schema is filed under: `Header` is drawn as `header` and described as `header-ui`. */
export function schemaTagOf(type: string): string | undefined {
  return tagOf(type)?.replace(/^(header|section|footer)$/, "$1-ui");
}

export interface RegistryEntry {
  type: string;
  tag: string;
  aliases: string[];
}

const entries = new Map<string, RegistryEntry>();
for (const [name, tag] of tags) {
  const entry = entries.get(tag) ?? { type: PREFERRED[tag] ?? name, tag, aliases: [] };
  if (name !== entry.type && name !== tag) entry.aliases.push(name);
  entries.set(tag, entry);
}

export function typeOfTag(tag: string): string | undefined {
  return entries.get(tag)?.type;
}

export function registryMap() {
  const all = [...entries.values()];
  return {
    totalTypes: all.reduce((sum, { aliases }) => sum + 1 + aliases.length, 0),
    totalTags: all.length,
    entries: all,
  };
}
