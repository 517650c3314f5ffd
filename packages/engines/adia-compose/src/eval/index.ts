import { validateDocument } from "@core/a2ui";
import { designFor, thingsOf } from "@core/screen-text";
import { type EvalCase, evalCases, judge } from "@core/screen-text/eval";
import { messagesFor } from "../generate/index.ts";

export { evalCases };

const named = ({ kind, label = "" }: { kind: string; label?: string }) => `${kind} ${label}`.trim();

/** A case passes when its screen has every widget and no stray one, and both dialects are valid and show every label. */
async function run({ id, intent, expected }: EvalCase) {
  const { sketch, page } = await designFor(intent);
  const { stray, ...verdict } = judge(sketch ?? { items: thingsOf(page) }, expected);
  const missing = new Set(verdict.missing);
  let valid = true;
  for (const dialect of ["adia", "v0.9"] as const) {
    const { messages } = await messagesFor([page], dialect);
    const text = JSON.stringify(messages).toLowerCase();
    const isShown = (words: string) => text.includes(JSON.stringify(words).slice(1, -1).toLowerCase());
    for (const each of expected) if (![each.label, ...each.details].every(isShown)) missing.add(each);
    valid &&= (await validateDocument(messages)).valid;
  }
  return {
    id,
    intent,
    passed: valid && missing.size + stray.length === 0,
    valid,
    score: valid ? Math.round((100 * (expected.length - missing.size)) / (expected.length + stray.length)) : 0,
    ...(missing.size > 0 && { missing: [...missing].map(named) }),
    ...(stray.length > 0 && { stray: stray.map(named) }),
  };
}

export async function runEval(cases: EvalCase[]) {
  const results = [];
  for (const each of cases) results.push(await run(each));
  const sum = results.reduce((total, { score }) => total + score, 0);
  return {
    total: results.length,
    passed: results.filter(({ passed }) => passed).length,
    avgScore: results.length > 0 ? Math.round((sum / results.length) * 10) / 10 : null,
    note: "These intents are model-written, and the rules are tuned to them. The score does not predict new requests.",
    results,
  };
}
