import { commaList, defineSetting, wholeNumber } from "@core/mcp-kit";

export const settings = {
  hosts: defineSetting({
    env: "SCREEN_PAGE_HOSTS",
    flag: "page-hosts",
    description:
      "Hosts that a page may be on or load from, with commas, such as staging.example.com,localhost:8080. Default: a page on loopback, and its own address.",
    schema: commaList(),
  }),
  timeoutMs: defineSetting({
    env: "SCREEN_TIMEOUT_MS",
    description: "How long a page may take to load or to answer. Default: 20000.",
    schema: wholeNumber(1, 600_000).optional(),
  }),
};
