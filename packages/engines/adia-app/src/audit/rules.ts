const error = (why: string, fix: string) => ({ severity: "error" as const, why, fix });
const warning = (why: string, fix: string) => ({ severity: "warning" as const, why, fix });

export const RULES = {
  "SHADOW-DOM": error(
    "Adia's styles and tokens are written for the light DOM.",
    "Remove attachShadow and render into the element itself.",
  ),
  SLOTTED: error(
    "::slotted matches nothing without a shadow root.",
    'Select the child directly, as in :scope > [slot="name"].',
  ),
  "RAW-COLOR": warning(
    "A literal colour ignores the theme and dark mode.",
    "Use a token, such as var(--a-fg) or var(--a-primary-bg).",
  ),
  "RAW-PX": warning(
    "A pixel size ignores the density scale.",
    "Use var(--a-space-N) or rem, or comment the line to say why not.",
  ),
  "DEAD-FONT-TOKEN": error("--a-font is not defined.", "Use var(--a-font-family-ui)."),
  "SCOPE-EXTENT": warning(
    "A component that sizes itself cannot adapt to where it is put.",
    "Let the parent set the size.",
  ),
  "BOOL-DEFAULT-TRUE": warning(
    "An attribute cannot switch off a boolean that starts as true.",
    "Invert its meaning, and default to false.",
  ),
  "ATTR-TYPO": error('A property definition ignores the key "attr".', 'Write "attribute".'),
  "NATIVE-PRIMITIVE": warning("A native control does not take the kit's look.", "Use the kit's element."),
  "HARDCODED-OPEN": error(
    "An overlay that starts open blocks the page.",
    "Remove open, and set the property from an event.",
  ),
  "LEGACY-SHELL": error(
    "The shells no longer read this markup.",
    "Use the shell's own parts: see adia://factory/shell-selection.",
  ),
  "SSR-DOUBLE-ROUTER": error(
    "Two routers fight over the address bar.",
    "Remove router-ui and use the framework's router.",
  ),
  "SSR-TOPLEVEL-IMPORT": error(
    "The kit needs a DOM, and this import also runs on the server.",
    "Use import() inside a mount hook.",
  ),
  "FOUR-AXIS": warning("An app root holds spec/, plan/ and app/.", "Add the missing folders."),
  "PAGE-FORM": error(
    "A page is a host, a fragment and an optional setup script.",
    "Export the setup function: export default function setup(root) {}.",
  ),
  "COMPONENT-FOLDER": warning("Each element has a folder of its own.", "Move it to components/<tag>/."),
  "UNKNOWN-TAG": error("Neither the kit nor this project defines the tag.", "Use a tag of the kit, or define it."),
  "UNKNOWN-ATTR": warning("The element's schema does not declare the attribute.", "Remove it."),
  "BAD-ENUM": warning("The attribute does not take this value.", "Use a declared value."),
  "MISSING-FILE": error("The file that this line names does not exist.", "Correct the path, or restore the file."),
  "SYNTAX-ERROR": error("The code does not parse.", "Correct the syntax at this line."),
  "UNREADABLE-FILE": error(
    "The file was not checked.",
    "Make it a readable UTF-8 file, or move generated code into dist/ or vendor/.",
  ),
};

export type Rule = keyof typeof RULES;

/** Records a finding. `detail` replaces the rule's general words. */
export type Flag = (rule: Rule, offset: number, detail?: { why?: string; fix?: string }) => void;
