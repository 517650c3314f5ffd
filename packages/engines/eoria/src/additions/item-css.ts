import { isObject } from "@core/json";
import { objectOr } from "../project/jsonc.ts";
import type { Item } from "../registry/registry.ts";
import type { Addition } from "./addition.ts";
import { additionsIn } from "./stylesheet.ts";

const DEEPEST_BLOCK = 20;
const BARE_HSL = /^[\d.]+ [\d.]+% [\d.]+%$/;
const COLOUR = /^(#|(hsl|rgb|oklch|oklab|lch|lab|hwb)a?\(|color(-mix)?\(|var\(--color-)/;
/** Tailwind's radii, as multiples of the theme's one. */
const RADII = { sm: 0.6, md: 0.8, lg: 1, xl: 1.4, "2xl": 1.8, "3xl": 2.2, "4xl": 2.6 };

type Variables = [name: string, value: string][];

const variablesOf = (group: unknown): Variables =>
  Object.entries(objectOr(group)).map(([name, value]) => [name.replace(/^--/, ""), String(value)]);
const block = (head: string, variables: Variables) =>
  `${head} { ${variables.map(([name, value]) => `--${name}: ${value};`).join(" ")} }`;
const selectorOf = (mode: string) => (mode === "light" ? ":root" : `.${mode}`);

/** The format writes CSS as nested objects. An empty one is a statement, and a text under a selector is its body. */
function cssOf(rules: Record<string, unknown>, depth = 0): string {
  if (depth > DEEPEST_BLOCK) throw new Error(`it is nested more than ${DEEPEST_BLOCK} levels deep`);
  const lines = Object.entries(rules).map(([written, body]) => {
    const head = written.replace(/^@plugin ([^"'\s]+)$/, '@plugin "$1"');
    if (isObject(body))
      return Object.keys(body).length > 0
        ? `${head} { ${cssOf(body, depth + 1)} }`
        : head.startsWith("@")
          ? `${head};`
          : "";
    if (head.startsWith("@") && !String(body).includes(":")) return `${head} ${body};`;
    const isProperty =
      depth > 0 && /^[\w-]+$/.test(head) && (head.startsWith("--") || !/^\s*[\w-]+\s*:/.test(String(body)));
    return isProperty ? `${head}: ${body};` : `${head} { ${body} }`;
  });
  return lines.join("\n");
}

/** Tailwind 4 makes utilities only from `@theme`, so each variable needs an entry there. */
function themeEntries([name, value]: Variables[number]): Variables {
  if (name !== "radius") return [[COLOUR.test(value) ? `color-${name}` : name, `var(--${name})`]];
  return Object.entries(RADII).map(([size, times]) => [
    `radius-${size}`,
    times === 1 ? "var(--radius)" : `calc(var(--radius) * ${times})`,
  ]);
}

/** An item's `cssVars` and `css`, where its version of Tailwind wants them. It throws if they are not CSS. */
export function cssAdditions({ type, css, cssVars }: Item, tailwind: 3 | 4): Addition[] {
  const { theme, ...groups } = cssVars ?? {};
  const inVersion4 = ([name, value]: Variables[number]): Variables[number] => [
    name === "sidebar-background" ? "sidebar" : name,
    BARE_HSL.test(value) ? `hsl(${value})` : value,
  ];
  const modes = Object.entries(groups).map(([mode, group]): [string, Variables] => [
    selectorOf(mode),
    tailwind === 4 ? variablesOf(group).map(inVersion4) : variablesOf(group),
  ]);
  const blocks = modes.map((mode) => block(...mode)).join("\n");
  const variables =
    tailwind === 4
      ? block("@theme inline", variablesOf(theme)) + blocks
      : `@layer base { ${block(":root", variablesOf(theme))} ${blocks} }`;
  const hasDarkMode = variablesOf(groups.dark).length > 0;
  const derived = `${hasDarkMode ? "@custom-variant dark (&:is(.dark *));" : ""} ${block(
    "@theme inline",
    modes.flatMap(([, all]) => all.flatMap(themeEntries)),
  )}`;
  const rules = Object.entries(css ?? {}).map(([head, body]) => {
    const text = cssOf({ [head]: body });
    return tailwind === 4 && head.startsWith("@keyframes ") ? `@theme inline { ${text} }` : text;
  });
  const replaces = /^registry:(theme|style|base)$/.test(type);
  const all = [
    ...(tailwind === 4 ? additionsIn(derived).map((addition) => ({ ...addition, isDerived: true })) : []),
    ...additionsIn(variables).map((addition) => ({ ...addition, replaces })),
    ...additionsIn(rules.join("\n")),
  ];
  return [...new Map(all.map((addition) => [addition.key, addition])).values()];
}
