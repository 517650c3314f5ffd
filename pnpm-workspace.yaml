packages:
  - apps/*
  - packages/mcp-kit
  - packages/mcp-kit/test
  - packages/servers/*
  - packages/servers/screen/test/host
  - packages/engines/*
  - packages/platform/*
  - examples/*
  - tooling

# One version of each library that several packages use.
catalog:
  "@a2ui/web_core": 0.18.0
  "@hono/node-server": 2.1.13
  hono: 4.13.28
  jsonc-parser: ^3.3.1
  libsql: 0.5.29
  pg: ^8.16.3
  playwright-core: 1.66.1
  zod: 4.6.7

onlyBuiltDependencies:
  - esbuild

# The Adia runtime has no licence, and nothing here uses Adia's model clients, so none of them is installed.
overrides:
  "@adia-ai/a2ui-runtime": "-"
  "@adia-ai/agent": "-"
  "@adia-ai/llm": "-"
  "@adia-ai/persona": "-"

# .npmrc silences npm, not pnpm.
loglevel: info
