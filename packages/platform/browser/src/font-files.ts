/// <reference path="./woff2.d.ts" />
import cyrillic from "@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2?inline";
import greek from "@fontsource-variable/inter/files/inter-greek-wght-normal.woff2?inline";
import latinExtended from "@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2?inline";
import latin from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline";
import vietnamese from "@fontsource-variable/inter/files/inter-vietnamese-wght-normal.woff2?inline";

/** Inter's subsets as data URLs, each with the text that calls for it. */
export const SUBSETS: [needed: RegExp, dataUrl: string][] = [
  [/\p{Script=Cyrillic}/u, cyrillic],
  [/\p{Script=Greek}/u, greek],
  [/[\u01a0-\u01b0\u1ea0-\u1ef9]/, vietnamese],
  [/[\u0100-\u02ff\u1e00-\u1eff\u20a0-\u20ab\u20ad-\u20c0]/, latinExtended],
  [/^/, latin],
];
