// A brief is prose about a product. Its sentences say what it is, what it has, or how it should be made.

/** A sentence or a bullet. In "Goal: log meals", the key is "goal". */
export interface Sentence {
  key?: string;
  text: string;
  isBullet?: boolean;
}

const BREAK = /\n+|(?<=[\p{L}\p{N})"”'’][.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.) +(?=[\p{Lu}-])|(?<! ) +(?=- +\p{Lu})/u;
const KEYED = /^(\p{Lu}[\p{L} ]{1,24}?): +(.+)/u;
const MANNER_KEY = /^(style|aesthetic|stack|tech|theme|ux|ui|design|vibe|tone|colou?rs?|constraints?|layout)$/;
const MANNER =
  /^(?:use (?!(?:\w+ ){0,2}(?:tabs|an? (?:table|chart))\b)|(?:ensure|make (?:sure|it)|keep it|prioriti[sz]e|focus|avoid|optimi[sz]e|persist|output|be|all data|no|when|if|once|after|on)\b|(?:the|this|its) (?:ui|design|task|output|outlook|result|artifact|background|look|text|style|target audience)\b|this should)/i;

export const isOnManner = (sentence: string) => MANNER.test(sentence) && sentence.split(" ").length > 2;

/** Those that say what the screen is or has, without those on its style and its making. */
export function sentencesIn(text: string): Sentence[] {
  const all = text.split(BREAK).flatMap((line): Sentence | [] => {
    const plain = line.trim().replace(/^(?:[-*•]|\d[.)]) +|[.!]$/g, "");
    const [, key, rest] = KEYED.exec(plain) ?? [];
    const isKey = key && rest && key.split(" ").length <= 2 && !/^(create|build|make|design|show)\b/i.test(key);
    return isKey
      ? { key: key.toLowerCase(), text: rest }
      : plain
        ? { text: plain, isBullet: /^(?:[-*•]|\d[.)]) /.test(line.trim()) }
        : [];
  });
  return all.filter(({ key = "", text }, at) => !MANNER_KEY.test(key) && (at === 0 || !isOnManner(text)));
}
