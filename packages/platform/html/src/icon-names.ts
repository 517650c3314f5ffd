// biome-ignore format: a word list
const ALIASES = new Map(Object.entries({
  home: "house", "plus-square": "square-plus", "minus-square": "square-minus", "x-square": "square-x",
  "check-square": "square-check", edit: "pencil", "edit-2": "pencil", "edit-3": "pencil-line", trash: "trash-2",
  delete: "trash-2", close: "x", hamburger: "menu", dots: "more-horizontal", "dots-vertical": "more-vertical",
  cog: "settings", gear: "settings", alert: "triangle-alert", warning: "triangle-alert", "alert-triangle": "triangle-alert",
  "alert-circle": "circle-alert", error: "circle-x", "check-circle": "circle-check", refresh: "refresh-cw", add: "plus",
  help: "circle-question-mark", email: "mail", filter: "funnel",
}));

/** The names that Lucide may know an icon by, however it was spelt, the likeliest first. */
export function lucideSpellings(name: string): string[] {
  const kebab = name
    .replace(/([a-z])(?=[A-Z\d])|([A-Z])(?=[A-Z][a-z])/g, "$1$2-")
    .replace(/[_ ]/g, "-")
    .toLowerCase();
  return [name, kebab].flatMap((key) => [ALIASES.get(key) ?? key, key]);
}
