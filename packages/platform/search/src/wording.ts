import { stem, words } from "./words.ts";

/** Everyday words that say the same thing in a request for a piece of interface. The first stands for its line. */
const WORDING = `
choose pick chose chosen
picker selector chooser
delete remove erase wipe trash bin discard
photo picture pic image img
user person people member customer someone somebody
several multiple many few
write wrote compose jot
enter type fill
tap press click touch
small little tiny mini
big large huge
increase raise bump increment
decrease lower reduce decrement
change edit update modify
create make
vibrate vibration buzz rumble
disappear vanish fade
hide hidden conceal obscure
screen page
numeral two three four five six seven eight nine ten
gray grey
color colour
round circle circular
beside alongside
forgot forget forgotten lost
terms conditions
`;

const LEADERS = new Map(
  WORDING.trim()
    .split("\n")
    .map((line) => line.split(" ").map(stem))
    .flatMap((line) => line.map((word) => [word, line[0] ?? word])),
);

/** One key for a word, its other forms and its everyday equivalents: `wiping`, `erased` and `delete` share one. */
export function senseOf(word: string): string {
  const stemmed = stem(/^\d+$/.test(word) ? "numeral" : word);
  return LEADERS.get(stemmed) ?? stemmed;
}

export const sensesOf = (text: string) => words(text).map(senseOf);
