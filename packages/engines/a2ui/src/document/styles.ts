const REFUSED: [RegExp, string][] = [
  [/@(import|charset|scope)\b/i, "@import, @charset or @scope"],
  [/(^|[{},])\s*(:root|html|body)(?![\w-])/i, "a :root, html or body selector"],
  [/url\(\s*["']?\s*(https?:)?\/\//i, "a remote url()"],
];

/** Why an Adia renderer refuses this CSS, if it does. */
export function refusedStyle(css: string): string | undefined {
  const code = css.replace(/\/\*.*?(\*\/|$)/gs, "");
  return REFUSED.find(([sign]) => sign.test(code))?.[1];
}
