import type { Options } from "prettier";
import type { Config } from "../project/config.ts";
import { ProjectPrettier } from "./project-prettier.ts";
import { plain, sameText } from "./text.ts";

/** Prettier takes about a second for this much. */
const LONGEST_TEXT = 200_000;
/** Where the project's own Prettier comes this close to a file, no other format is looked for. */
const CLOSE_ENOUGH = 0.15;
const FORMATTED = /\.([cm]?[jt]sx?|json|s?css)$/;
/** No line is broken, so that two layouts of one program print alike. */
const CANONICAL: Options = { printWidth: 100_000, objectWrap: "collapse" };
/** What teams set in Prettier or Biome, the most telling first. */
const CHOICES: Options[][] = [
  [
    { useTabs: false, tabWidth: 2 },
    { useTabs: false, tabWidth: 4 },
    { useTabs: true, tabWidth: 2 },
    { useTabs: true, tabWidth: 4 },
  ],
  [{ semi: true }, { semi: false }],
  [{ singleQuote: false }, { singleQuote: true }],
  [80, 100, 120, 90, 110, 140, 160].map((printWidth) => ({ printWidth })),
  (["all", "es5", "none"] as const).map((trailingComma) => ({ trailingComma })),
  [{ jsxSingleQuote: false }, { jsxSingleQuote: true }],
  [{ bracketSameLine: false }, { bracketSameLine: true }],
  [{ bracketSpacing: true }, { bracketSpacing: false }],
  [{ arrowParens: "always" }, { arrowParens: "avoid" }],
];

/** Gives a registry's text the look of a file in the project. */
export type Restyle = (text: string) => Promise<string>;

const printed = async (path: string, text: string, options: Options) =>
  (await import("./bundled.ts")).printed(path, plain(text), options);
const isFormatted = (path: string, ...texts: string[]) =>
  FORMATTED.test(path) && texts.every(({ length }) => length < LONGEST_TEXT);

/** The share of two texts' lines that only one of them has, from 0 to 1. */
export function distance(a: string, b: string): number {
  const [left, right] = [plain(a).split("\n"), plain(b).split("\n")];
  const counts = new Map<string, number>();
  for (const line of left) counts.set(line, (counts.get(line) ?? 0) + 1);
  for (const line of right) counts.set(line, (counts.get(line) ?? 0) - 1);
  return [...counts.values()].reduce((sum, count) => sum + Math.abs(count), 0) / (left.length + right.length);
}

/** Tells formatting from edits, for one command. */
export class Formats {
  private readonly own: ProjectPrettier | undefined;
  private lastOptions: Options = Object.assign({}, ...CHOICES.map(([usual]) => usual));

  constructor(root: string, { installed }: Config, mayRunPrettier = true) {
    // Prettier runs its config, which must therefore never be one that a registry wrote.
    const isPlanted = [...installed.values()].some((files) =>
      [...files.keys()].some((path) => /prettier|package\.(json|yaml)$/i.test(path)),
    );
    this.own = mayRunPrettier && !isPlanted ? new ProjectPrettier(root) : undefined;
  }

  /** Whether the file is the registry's text, formatted or not. */
  async isSame(path: string, local: string, text: string): Promise<boolean> {
    if (sameText(local, text)) return true;
    const isLaidOutAs = async (other: string) => {
      if (!isFormatted(path, local, other)) return false;
      const canonical = await printed(path, local, CANONICAL);
      return canonical !== undefined && canonical === (await printed(path, other, CANONICAL));
    };
    if (await isLaidOutAs(text)) return true;
    const own = await this.own?.format(path, plain(text));
    return own !== undefined && (sameText(local, own) || isLaidOutAs(own));
  }

  /** The ways to print the registry's old and new text, the closest to the file first. Leaving them alone wins a tie. */
  async stylesOf(path: string, local: string, base: string, next = base): Promise<[Restyle, ...Restyle[]]> {
    const asItIs: Restyle = async (text) => text;
    if (sameText(local, base)) return [asItIs];
    const styles = [asItIs];
    const own = await this.own?.format(path, plain(base));
    if (own !== undefined) styles.push(async (text) => (await this.own?.format(path, plain(text))) ?? text);
    if (
      isFormatted(path, base, next) &&
      !(own !== undefined && distance(own, local) < Math.min(CLOSE_ENOUGH, distance(base, local)))
    ) {
      const { options } = await this.infer(path, local, base);
      styles.push(async (text) => (await printed(path, text, options)) ?? text);
    }
    const fits = [];
    // The new text counts too: after a conflict, the base is already in the file's format.
    for (const restyle of styles)
      fits.push({ restyle, away: distance(await restyle(base), local) + distance(await restyle(next), local) });
    return fits.sort((a, b) => a.away - b.away).map(({ restyle }) => restyle) as [Restyle, ...Restyle[]];
  }

  /** The file itself shows its options, so it does not matter which formatter, config or editor set them. */
  private async infer(path: string, local: string, base: string) {
    const fitOf = async (options: Options) => {
      const text = await printed(path, base, options);
      return { options, away: text === undefined ? Number.POSITIVE_INFINITY : distance(text, local) };
    };
    let best = await fitOf(this.lastOptions);
    // A line that differs in two options matches only once both are right, so a second round may gain more.
    for (let before = Number.POSITIVE_INFINITY; best.away < before; ) {
      before = best.away;
      for (const choice of CHOICES.flat()) {
        const isTried = Object.entries(choice).every(([key, value]) => best.options[key] === value);
        const fit = isTried || best.away === 0 ? best : await fitOf({ ...best.options, ...choice });
        if (fit.away < best.away) best = fit;
      }
    }
    this.lastOptions = best.options;
    return best;
  }
}
