const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Safe between tags and inside a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** JSON that cannot end the `<script>` element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

const LINK_SCHEMES = new Set(["http:", "https:", "mailto:", "tel:"]);

/** The address, if following it cannot run code. Relative addresses pass. */
export function safeUrl(address: string): string | undefined {
  const base = "https://relative.invalid/";
  // The URL parser drops the tabs and line breaks that hide a scheme, as a browser does.
  return URL.canParse(address, base) && LINK_SCHEMES.has(new URL(address, base).protocol) ? address : undefined;
}

export { lucideSpellings } from "./icon-names.ts";
