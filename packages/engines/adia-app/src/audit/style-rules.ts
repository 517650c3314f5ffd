import type { Declaration, Node } from "postcss";
import valueParser from "postcss-value-parser";
import type { Source } from "./parsed.ts";
import type { Flag } from "./rules.ts";

const FOUNDATION =
  /(^|\/)(styles|tokens)\/|(^|[/._-])((token|theme|foundation|palette|reset|scheme|color)s?|host)([._-][^/]*)?\.css$/i;

/** A comment on the declaration's own line gives the reason for an exception. */
function isCommented(declaration: Declaration): boolean {
  const next = declaration.next();
  const trailing = next?.type === "comment" && next.source?.start?.line === declaration.source?.end?.line;
  return trailing || !!declaration.raws.value?.raw.includes("/*");
}

function valueParts(value: string) {
  const functions: string[] = [];
  const words: string[] = [];
  valueParser(value).walk((node) => {
    if (node.type === "word") words.push(node.value);
    if (node.type !== "function") return true;
    functions.push(node.value.toLowerCase());
    return node.value.toLowerCase() !== "url";
  });
  return { functions, words };
}

/** `file` is the path from the audited folder, so that the folders above it do not count. */
export function checkStyles(source: Source, flag: Flag, file: string): void {
  const isFoundation = FOUNDATION.test(file) || source.text.slice(0, 1000).includes("adia-lint: foundation");
  for (const { root, offset } of source.sheets) {
    const at = (node: Node) => offset + (node.source?.start?.offset ?? 0);
    root.walkRules(/::slotted\(/i, (rule) => flag("SLOTTED", at(rule)));
    root.walkDecls((declaration) => {
      const { functions, words } = valueParts(declaration.value);
      const { parent, prop } = declaration;
      if (words.includes("--a-font")) flag("DEAD-FONT-TOKEN", at(declaration));
      const onScope =
        parent?.type === "rule" &&
        parent.selectors.some((each) => /^(:scope|:where\(:scope\))(\[[^\]]*\])*$/.test(each));
      if (onScope && /^(width|height|inline-size|block-size)$/i.test(prop)) flag("SCOPE-EXTENT", at(declaration));
      if (isFoundation) return;
      const hasColor =
        words.some((word) => /^#[\da-f]{3,8}$/i.test(word)) ||
        functions.some((name) => /^(rgba?|hsla?|(ok)?l(ch|ab))$/.test(name));
      if (hasColor && !functions.includes("var") && !functions.includes("light-dark"))
        flag("RAW-COLOR", at(declaration));
      if (words.some((word) => Number(/^-?(\d+)px$/i.exec(word)?.[1]) >= 3) && !isCommented(declaration))
        flag("RAW-PX", at(declaration));
    });
  }
}
