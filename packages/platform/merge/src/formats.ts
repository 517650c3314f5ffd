import type { Options } from "prettier";
import type { Formatter } from "./project-formatter.ts";
import { distance, plain, sameText } from "./text.ts";
import { type Merge, type MergeOptions, mergeThreeWays } from "./three-way.ts";

/** Prettier takes about a second for this much. */
const LONGEST_TEXT = 200_000;
/** Where the project's own formatter comes this close to a file, no other format is looked for. */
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
  // Many lines show both, and match only once both are right.
  [true, false].flatMap((semi) => [false, true].map((singleQuote) => ({ semi, singleQuote }))),
  [80, 100, 120, 90, 110, 140, 160].map((printWidth) => ({ printWidth })),
  (["all", "es5", "none"] as const).map((trailingComma) => ({ trailingComma })),
  [{ jsxSingleQuote: false }, { jsxSingleQuote: true }],
  [{ bracketSameLine: false }, { bracketSameLine: true }],
  [{ bracketSpacing: true }, { bracketSpacing: false }],
  [{ arrowParens: "always" }, { arrowParens: "avoid" }],
];

/** Gives a text the look of a file in the project. */
type Restyle = (text: string) => Promise<string>;

/** The text as the bundled Prettier prints it, or `undefined` where that cannot read it. */
export const prettify = async (path: string, text: string, options: Options) =>
  (await import("./bundled.ts")).printed(path, plain(text), options);
const isFormatted = (path: string, ...texts: string[]) =>
  FORMATTED.test(path) && texts.every(({ length }) => length < LONGEST_TEXT);

/** Tells formatting from edits, for one command. */
export class Formats {
  private lastOptions: Options = Object.assign({}, ...CHOICES.map(([usual]) => usual));

  /** @param own The project's formatter. Without it, a bundled Prettier works out each file's options from the file. */
  constructor(private readonly own?: Formatter) {}

  /** Merges in the file's own format. Where that clashes, another format may show that the clash was only of layout. */
  async merge(path: string, yours: string, base: string, theirs: string, options?: MergeOptions) {
    let closest: Merge | undefined;
    for (const restyle of await this.stylesOf(path, yours, base, theirs)) {
      const merge = mergeThreeWays(yours, await restyle(base), await restyle(theirs), options);
      if (merge?.conflicts.length === 0) return merge;
      closest ??= merge;
    }
    return closest;
  }

  /** Whether the file is this text, formatted or not. */
  async isSame(path: string, local: string, text: string): Promise<boolean> {
    if (sameText(local, text)) return true;
    const isLaidOutAs = async (other: string) => {
      if (!isFormatted(path, local, other)) return false;
      const canonical = await prettify(path, local, CANONICAL);
      return canonical !== undefined && canonical === (await prettify(path, other, CANONICAL));
    };
    if (await isLaidOutAs(text)) return true;
    const own = await this.own?.format(path, plain(text));
    return own !== undefined && (sameText(local, own) || isLaidOutAs(own));
  }

  /** The ways to print an old and a new text, the closest to the file first. Leaving them alone wins a tie. */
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
      styles.push(async (text) => (await prettify(path, text, options)) ?? text);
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
      const text = await prettify(path, base, options);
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
