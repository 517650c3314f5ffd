import { defineSetting, optionalText, wholeNumber } from "@core/mcp-kit";

export const settings = {
  registry: defineSetting({
    env: "EORIA_REGISTRY",
    flag: "registry",
    description: "The registry's URL or folder. Default: that of eoria.json, else the public one.",
    schema: optionalText(),
  }),
  docsUrl: defineSetting({
    env: "EORIA_DOCS_URL",
    flag: "docs-url",
    description: "The docs site's URL or folder. Default: the registry's URL without /r.",
    schema: optionalText(),
  }),
  timeoutMs: defineSetting({
    env: "EORIA_TIMEOUT_MS",
    description: "How long to wait for one reply of the registry. Default: 8000.",
    schema: wholeNumber(1, 600_000).optional(),
  }),
};
