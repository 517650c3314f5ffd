import { componentByTag } from "@core/adia-ui/catalog";
import { attributeName, knownTags } from "@core/adia-ui/tags";
import { closest } from "@core/diagnostics";
import type { Element, Source } from "./parsed.ts";
import type { Flag } from "./rules.ts";

const TWINS = new Map(
  Object.entries({
    button: "button-ui",
    input: "input-ui",
    select: "select-ui",
    textarea: "textarea-ui",
    dialog: "modal-ui",
  }),
);
const LEGACY = /^data-(chat-(messages|input|empty|name)|editor-body|canvas|sidebar|pane-(side|grow))$/;
const KIT_SHAPED = /-ui$|^(admin|chat|editor|simple)-/;
/** HTML's own attributes, those of frameworks, and those that the kit's style sheet reads on any element. */
const ANYWHERE =
  /^((data|aria)-.*|on.*|v-.*|id|class|style|slot|hidden|title|role|tabindex|lang|dir|part|inert|popover|autofocus|draggable|key|ref|is|traits|span|grow|size|density|radius|gap|padding|margin|color|weight|theme|nomargin)$/;

function checkAttributes({ tag, attributes, offset }: Element, flag: Flag) {
  const properties = componentByTag(tag)?.properties;
  if (!properties) return;
  const declared = new Map(Object.entries(properties).map(([name, property]) => [attributeName(name), property]));
  for (const [name, value] of attributes) {
    if (!/^[a-z][a-z-]*$/.test(name)) continue;
    const allowed = declared.get(name)?.enum?.map(String);
    if (allowed && value && !allowed.includes(value)) {
      const guess = closest(value, allowed);
      flag("BAD-ENUM", offset, {
        why: `${name} of <${tag}> cannot be "${value}".`,
        fix: `Use ${guess ? `"${guess}"` : `one of: ${allowed.filter(Boolean).join(", ")}`}.`,
      });
    } else if (!declared.has(name) && !ANYWHERE.test(name)) {
      const guess = closest(name, declared.keys());
      flag("UNKNOWN-ATTR", offset, {
        why: `<${tag}> declares no "${name}".`,
        fix: guess ? `Use "${guess}".` : `Remove it. Declared: ${[...declared.keys()].join(", ") || "none"}.`,
      });
    }
  }
}

/** `defined` holds the project's own tags. Another library's tags pass, unless they are a slip for a known one. */
export function checkMarkup(
  source: Source,
  flag: Flag,
  { defined, inFramework }: { defined: ReadonlySet<string>; inFramework: boolean },
): void {
  const guesses = new Map<string, string | undefined>();
  for (const element of source.elements) {
    const { tag, attributes, offset, inString } = element;
    const twin = TWINS.get(tag);
    if (twin && !inString && !attributes.has("slot") && attributes.get("type") !== "hidden")
      flag("NATIVE-PRIMITIVE", offset, { fix: `Use <${twin}>.` });
    if (/^(modal|drawer)-ui$/.test(tag) && attributes.get("open") !== undefined) flag("HARDCODED-OPEN", offset);
    if (
      tag === "aside-ui" ||
      (tag === "dialog" && attributes.has("data-command")) ||
      [...attributes.keys()].some((name) => LEGACY.test(name))
    ) {
      flag("LEGACY-SHELL", offset);
    }
    if (tag === "router-ui" && inFramework) flag("SSR-DOUBLE-ROUTER", offset);
    if (knownTags.has(tag)) checkAttributes(element, flag);
    else if (/^[a-z][a-z\d]*-[a-z\d-]*$/.test(tag) && !defined.has(tag)) {
      if (!guesses.has(tag)) guesses.set(tag, closest(tag, [...defined, ...knownTags]));
      const guess = guesses.get(tag);
      // A framework's own components may be spelt like a shell's parts, or like the kit's routers and links.
      const isOurs = inFramework ? tag.endsWith("-ui") : KIT_SHAPED.test(tag) || guess;
      if (isOurs)
        flag("UNKNOWN-TAG", offset, {
          why: `Neither the kit nor this project defines <${tag}>.`,
          ...(guess && { fix: `Use <${guess}>.` }),
        });
    }
  }
}
