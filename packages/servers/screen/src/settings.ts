import { defineSetting, pageSettings, wholeNumber } from "@core/mcp-kit";

export const settings = {
  ...pageSettings,
  timeoutMs: defineSetting({
    env: "SCREEN_TIMEOUT_MS",
    description: "How long a page may take to load or to answer. Default: 20000.",
    schema: wholeNumber(1, 600_000).optional(),
  }),
  budgetMs: defineSetting({
    env: "SCREEN_BUDGET_MS",
    description: "How long a check or a comparison may take before it ends with what it has found. Default: 45000.",
    schema: wholeNumber(1, 3_600_000).optional(),
  }),
};
