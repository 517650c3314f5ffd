import { knownTags } from "@core/adia-ui/tags";
import { UserError } from "@core/diagnostics";
import { escapeHtml } from "@core/html";
import anyAscii from "any-ascii";

const MAX_NAME = 100;
/** HTML keeps these for SVG and MathML. */
const RESERVED = /^(annotation-xml|color-profile|font-face(-src|-uri|-format|-name)?|missing-glyph)$/;

export interface Names {
  /** The name as text that is safe in HTML, in Markdown and inside a template literal. */
  title: string;
  slug: string;
  tag: string;
  className: string;
}

export function namesFor(name: string): Names {
  const text = name.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (!text || text.length > MAX_NAME)
    throw new UserError("INVALID_NAME", `The name must have from 1 to ${MAX_NAME} characters.`);
  const slug =
    text
      .normalize()
      .replace(/[\p{L}\p{N}]+/gu, anyAscii)
      .toLowerCase()
      .slice(0, MAX_NAME)
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-|-$/g, "") || "app";
  const legal = /^\d/.test(slug) ? `app-${slug}` : slug;
  const tag = !legal.includes("-") || RESERVED.test(legal) || knownTags.has(legal) ? `${legal}-app` : legal;
  return {
    title: escapeHtml(text).replace(/[`$\\{}]/g, (character) => `&#${character.charCodeAt(0)};`),
    slug,
    tag,
    className: `UI${tag.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase())}`,
  };
}
