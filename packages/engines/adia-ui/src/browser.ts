import kit from "../generated/browser.js";

export const { script: kitScript, css: kitCss, notices: kitNotices } = kit;

/**
 * Statements that give the kit its icons, so that a page asks no server for them: all of them, or only those named
 * and those that components use. They need `installIconLoaders` in scope. A weight that is not shipped draws as regular.
 */
export function iconScript(only?: Iterable<string>): string {
  const wanted = only && new Set([...kit.builtInIcons, ...[...only].map((name) => name.replace(/-fill$/, ""))]);
  const pick = (set: Record<string, string>) => Object.entries(set).filter(([name]) => wanted?.has(name) ?? true);
  const sets = Object.fromEntries(Object.entries(kit.icons).map(([weight, set]) => [weight, pick(set)]));
  return `const iconSets = ${JSON.stringify(sets)};
const iconFiles = (weight) => (iconSets[weight] ?? iconSets.regular).map(([name, svg]) =>
  ["/" + name + (weight === "regular" ? "" : "-" + weight) + ".svg", svg]);
installIconLoaders(Object.fromEntries(["regular", "thin", "light", "bold", "fill", "duotone"].map((weight) =>
  [weight, Object.fromEntries(iconFiles(weight))])));
`;
}
