import { expect, test } from "vitest";
import { iconScript, kitCss, kitNotices, kitScript } from "./browser.ts";
import { componentByTag, components } from "./catalog.ts";
import { chunks, patterns } from "./corpus.ts";
import { attributeName, cssOnlyTags } from "./tags.ts";
import { traits } from "./traits.ts";

test("holds the whole published catalog and corpus", () => {
  expect([components.length, traits.length, patterns.length, chunks.length]).toEqual([142, 56, 43, 148]);
  expect(componentByTag("table-ui")?.properties.columns?.type).toBe("array");
});

test("tells layout-only tags from defined ones", () => {
  expect(cssOnlyTags).toEqual(expect.arrayContaining(["header-ui", "admin-content"]));
  expect(cssOnlyTags).not.toContain("admin-shell");
});

test("the browser kit has no unlicensed runtime and names no CDN", () => {
  expect(kitNotices).toContain("@phosphor-icons/core");
  expect(kitNotices).not.toContain("a2ui-runtime");
  expect(kitScript + kitCss + iconScript()).not.toMatch(/cdn\.jsdelivr|unpkg\.com|url\(["']?https?:/);
});

test("ships only the icons asked for", () => {
  expect(iconScript(["acorn"])).toContain('"acorn"');
  expect(iconScript([])).not.toContain('"acorn"');
});

test("spells properties as attributes", () => {
  expect(["maxWidth", "maxLength", "aria-label"].map(attributeName)).toEqual(["max-width", "maxlength", "aria-label"]);
});
