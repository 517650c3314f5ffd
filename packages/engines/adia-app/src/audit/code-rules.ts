import { basename, dirname } from "node:path";
import type { Node } from "@babel/types";
import type { Source } from "./parsed.ts";
import type { Flag } from "./rules.ts";
import { callOf, definitionsIn, nameOf } from "./script.ts";

const FRAMEWORK_IMPORT = /^(react|next|vue|nuxt|svelte|astro|@sveltejs\/kit|#app|\$app)($|[/:])/;
const KIT_SCRIPT = /^@adia-ai\/web-(components|modules)($|\/)(?!.*css)/;

export function isFrameworkFile({ extension, code }: Source): boolean {
  const shows = (node: Node) =>
    (node.type === "DirectiveLiteral" && node.value === "use client") ||
    (node.type === "ImportDeclaration" && FRAMEWORK_IMPORT.test(node.source.value)) ||
    /^(useEffect|onMounted|onMount)$/.test(callOf(node).name ?? "");
  return ["vue", "svelte", "astro"].includes(extension) || code.some(({ node }) => shows(node));
}

/** The object of `static properties = {…}` or of its getter. */
function propertyTable(node: Node): Node | null | undefined {
  if (node.type === "ClassProperty" && nameOf(node.key) === "properties") return node.value;
  if (node.type !== "ClassMethod" || nameOf(node.key) !== "properties") return undefined;
  return node.body.body.find((statement) => statement.type === "ReturnStatement")?.argument;
}

const fieldsOf = (node: Node | null | undefined) =>
  node?.type === "ObjectExpression" ? node.properties.filter((each) => each.type === "ObjectProperty") : [];

const exportsDefault = (node: Node) =>
  node.type === "ExportDefaultDeclaration" || (node.type === "ExportSpecifier" && nameOf(node.exported) === "default");

export function checkCode(source: Source, flag: Flag): void {
  const inFramework = isFrameworkFile(source);
  for (const { node, offset, client } of source.code) {
    if (callOf(node).name === "attachShadow") flag("SHADOW-DOM", offset);
    const text = node.type === "TemplateElement" ? node.value.raw : node.type === "StringLiteral" ? node.value : "";
    if (text.includes("::slotted(")) flag("SLOTTED", offset + text.indexOf("::slotted("));
    if (text.includes("var(--a-font)")) flag("DEAD-FONT-TOKEN", offset + text.indexOf("var(--a-font)"));
    if (
      node.type === "ImportDeclaration" &&
      node.importKind !== "type" &&
      KIT_SCRIPT.test(node.source.value) &&
      inFramework &&
      !client
    ) {
      flag("SSR-TOPLEVEL-IMPORT", offset);
    }
    for (const field of fieldsOf(propertyTable(node)).flatMap(({ value }) => fieldsOf(value))) {
      const at = offset - (node.start ?? 0) + (field.start ?? 0);
      if (nameOf(field.key) === "attr") flag("ATTR-TYPO", at);
      if (nameOf(field.key) === "default" && field.value.type === "BooleanLiteral" && field.value.value)
        flag("BOOL-DEFAULT-TRUE", at);
    }
  }
  const folder = dirname(source.path);
  for (const { tag, offset } of definitionsIn(source)) {
    if (basename(folder) !== tag || basename(dirname(folder)) !== "components") {
      flag("COMPONENT-FOLDER", offset, { fix: `Move it to components/${tag}/${tag}.js.` });
    }
  }
  if (
    source.path.endsWith(".contents.js") &&
    source.faults.length === 0 &&
    !source.code.some(({ node }) => exportsDefault(node))
  )
    flag("PAGE-FORM", 0);
}
