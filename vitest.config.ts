import { defineConfig } from "vitest/config";

// Tests start real processes, browsers and databases, so the limits only catch a hang.
export default defineConfig({
  test: { root: process.cwd(), testTimeout: 120_000, hookTimeout: 180_000, maxWorkers: 2 },
});
