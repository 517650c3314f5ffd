import { readIntent } from "@core/screen-text";
import { type EvalCase, evalCases, unmet } from "@core/screen-text/eval";
import { generate } from "../generate/index.ts";

export { evalCases };

/** A case passes when its screen has every widget, and both dialects are valid and show every label. */
async function judge({ id, intent, expected }: EvalCase) {
  const missing = new Set(unmet(readIntent(intent).screen, expected));
  let valid = true;
  for (const dialect of ["adia", "v0.9"] as const) {
    const { messages, validation } = (await generate(intent, { dialect })).outcome;
    const text = JSON.stringify(messages).toLowerCase();
    const isShown = (words: string) => text.includes(JSON.stringify(words).slice(1, -1).toLowerCase());
    for (const each of expected) if (![each.label, ...each.details].every(isShown)) missing.add(each);
    valid &&= validation.valid;
  }
  return {
    id,
    intent,
    passed: valid && missing.size === 0,
    valid,
    score: valid ? Math.round(100 * (1 - missing.size / expected.length)) : 0,
    ...(missing.size > 0 && { missing: [...missing].map(({ kind, label }) => `${kind} ${label}`.trim()) }),
  };
}

export async function runEval(cases: EvalCase[]) {
  const results = [];
  for (const each of cases) results.push(await judge(each));
  const sum = results.reduce((total, { score }) => total + score, 0);
  return {
    total: results.length,
    passed: results.filter(({ passed }) => passed).length,
    avgScore: results.length > 0 ? Math.round((sum / results.length) * 10) / 10 : null,
    results,
  };
}
