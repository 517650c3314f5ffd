import { capsule, fileOf, project, write } from "../test/support.ts";

const VOCABULARY = 20_000;
const SYLLABLES = "ba ce di fo gu ha ji ko lu ma ne po ra si tu vo wa xe yo zu".split(" ");

/** The word of a given frequency rank. */
export const word = (rank) =>
  [...(rank + 8000).toString(20)].map((digit) => SYLLABLES[Number.parseInt(digit, 20)]).join("");

/** Seeded notes of 40 words, whose frequencies fall off as those of real words do (Zipf's law). */
export function notes(count) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  return Array.from({ length: count }, () =>
    Array.from({ length: 40 }, () => word(Math.floor(VOCABULARY ** random()))).join(" "),
  );
}

export function projectOf(texts) {
  const folder = project();
  for (const [n, text] of texts.entries())
    write(folder, { [fileOf(`n${n}`)]: capsule(`n${n}`, { context: { text } }) });
  return folder;
}

/** An AGENTS.md and Cursor rules of 400 words each. One rule in ten applies to every file. */
export function ruleFiles(count) {
  const items = notes(count * 10).map((text) => `- ${text}`);
  const body = (n) => `# ${word(n)}\n${items.slice(n * 10, n * 10 + 10).join("\n")}`;
  const rule = (n) => `---\nglobs: ${n % 10 === 0 ? "**/*" : `src/area${n}/**/*.ts`}\n---\n${body(n)}`;
  const rules = Array.from({ length: count - 1 }, (_, n) => [`.cursor/rules/r${n}.mdc`, rule(n + 1)]);
  return { "AGENTS.md": body(0), ...Object.fromEntries(rules) };
}
