import { expect, test } from "vitest";
import { escapeHtml, safeUrl, scriptJson } from "./index.ts";

test("markup and quotes become entities", () => {
  expect(escapeHtml(`<a b="c" d='e'>&`)).toBe("&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;");
});

test("script JSON holds no tag and reads back the same", () => {
  const value = { text: "</script><!--" };
  expect(scriptJson(value)).not.toContain("<");
  expect(JSON.parse(scriptJson(value))).toEqual(value);
});

test.each(["https://example.com/a", "/docs", "#top", "mailto:a@example.com"])("%s is a safe link", (address) => {
  expect(safeUrl(address)).toBe(address);
});

test.each(["javascript:void(0)", " JaVa\tScript:1", "data:text/html,x", "file:///a"])("%j is not", (address) => {
  expect(safeUrl(address)).toBeUndefined();
});
