import kit from "../generated/browser.js";

export const { script: kitScript, css: kitCss, notices: kitNotices } = kit;

/** The icons of each shipped weight: all of them, or only those named and those that components use. */
export function iconSets(only?: Iterable<string>): Record<string, [name: string, svg: string][]> {
  const wanted = only && new Set([...kit.builtInIcons, ...[...only].map((name) => name.replace(/-fill$/, ""))]);
  const pick = (set: Record<string, string>) =>
    [...(wanted ?? Object.keys(set))].flatMap((name): [string, string][] =>
      Object.hasOwn(set, name) ? [[name, set[name] ?? ""]] : [],
    );
  return Object.fromEntries(Object.entries(kit.icons).map(([weight, set]) => [weight, pick(set)]));
}

/**
 * Statements that give the kit its icons, so that a page asks no server for them.
 * They need `installIconLoaders` in scope. A weight that is not shipped draws as regular.
 */
export function iconScript(only?: Iterable<string>): string {
  return `const iconSets = ${JSON.stringify(iconSets(only))};
const iconFiles = (weight) => (iconSets[weight] ?? iconSets.regular).map(([name, svg]) =>
  ["/" + name + (weight === "regular" ? "" : "-" + weight) + ".svg", svg]);
installIconLoaders(Object.fromEntries(["regular", "thin", "light", "bold", "fill", "duotone"].map((weight) =>
  [weight, Object.fromEntries(iconFiles(weight))])));
`;
}
