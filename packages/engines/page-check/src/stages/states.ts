import { RULES } from "../rules/index.ts";
import type { Trial } from "../rules/rule.ts";
import { type Inspection, idOf, judged } from "./inspection.ts";

const AFTER = { empty: "empty data", failed: "failed data requests", long: "long text in the data" };
const LOOKING = RULES.filter(({ look }) => look).map(({ name }) => name);

/** Loads the page, and gives what it shows and what the rules find, on a desktop and a phone. */
async function view(check: Inspection) {
  const { tab, options } = check;
  const since = tab.log.mark();
  await check.reload();
  const { texts, isBusy } = await tab.ask("glance");
  const rules = check.lacks.styles ? ["blank-page", "junk-value"] : LOOKING;
  const findings = [...judged(RULES, (rule) => rule.hear?.(since())), ...(await check.look(rules))];
  await tab.resize(options.widths?.length ? Math.min(...options.widths) : 390);
  return { texts, isBusy, findings: [...findings, ...(await check.look(rules))] };
}

/** Answers the page's requests for data again: empty, failed, and with long text. */
export async function checkStates(check: Inspection): Promise<void> {
  const { tab, findings } = check;
  const { gate } = tab;
  if (!gate || !findings.wants("states")) return;
  check.begin("states");
  const usual = await view(check);
  const known = new Set(usual.findings.map(idOf));
  for (const state of ["empty", "failed", "long"] as const) {
    check.begin(AFTER[state]);
    Object.assign(gate, { state, altered: 0 });
    const seen = await view(check).finally(() => Object.assign(gate, { state: undefined }));
    check.isUsed = true;
    if (gate.altered === 0) continue;
    check.counts.states.add(state);
    const [before, after] = [new Set(usual.texts), new Set(seen.texts)];
    const trial: Trial = {
      state,
      isBusy: seen.isBusy && !usual.isBusy,
      findings: seen.findings.filter((each) => !known.has(idOf(each))).map((each) => ({ ...each, fix: undefined })),
      gainedTexts: seen.texts.filter((text) => !before.has(text)),
      lostTexts: usual.texts.filter((text) => !after.has(text)),
    };
    await check.tell(
      judged(findings.rules, (rule) => rule.afterTrial?.(trial)),
      { after: AFTER[state] },
    );
  }
}
