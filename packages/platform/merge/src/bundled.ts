import type { Options } from "prettier";
import * as babel from "prettier/plugins/babel";
import * as estree from "prettier/plugins/estree";
import * as postcss from "prettier/plugins/postcss";
import { format } from "prettier/standalone";

/** The text as our own copy of Prettier prints it. `undefined` where that cannot read it. */
export function printed(path: string, text: string, options: Options): Promise<string | undefined> {
  const parser = /\.[cm]?tsx?$/.test(path) ? "babel-ts" : undefined;
  return format(text, {
    ...options,
    parser,
    filepath: path,
    plugins: [babel, estree, postcss] as Options["plugins"],
  }).catch(() => undefined);
}
