interface Checked {
  checks?: { passed: boolean }[];
}

/** A verdict with only the checks that failed. */
export const failedChecks = <Verdict extends Checked>(verdict: Verdict) => ({
  ...verdict,
  checks: verdict.checks?.filter(({ passed }) => !passed),
});

export const leanOutcome = <Outcome extends { messages: unknown; validation?: Checked }>(outcome: Outcome) => ({
  ...outcome,
  validation: outcome.validation && failedChecks(outcome.validation),
});
