import { join } from "node:path";
import { start } from "@core/tooling/testing";
import { beforeAll, expect, test } from "vitest";
import { project } from "./project.ts";

let mcp;
beforeAll(async () => {
  mcp = await start();
});

test.each([
  ["a.js", "// attachShadow\nel.attachShadow({});", "SHADOW-DOM:2"],
  ["a.css", "/* ::slotted(a) #fff 9px */\n::slotted(a) {}", "SLOTTED:2"],
  ["a.css", "\uFEFF#fade {\r\n color:\r\n #fff;\r\n fill: var(--a, #000); mask: url(#abc) }", "RAW-COLOR:2"],
  ["a.css", "@media (width > 600px) { a {\n gap: 8px;\n top: 2px;\n left: 9px; /* logo */ } }", "RAW-PX:2"],
  ["styles/a.css", "a { color: #fff; gap: 8px;\n font: var(--a-font) }", "DEAD-FONT-TOKEN:2"],
  ["a.html", "<p>\n<style>\n:scope { width: 100% } :scope > a { width: 1rem }</style>", "SCOPE-EXTENT:3"],
  [
    "a.ts",
    "const o = { default: true };\nclass A { static properties = { a: { default: true },\n b: { attr: 'b' } } }",
    "BOOL-DEFAULT-TRUE:2 ATTR-TYPO:3",
  ],
  ["a.HTML", "<!-- <button> -->\n<BUTTON\n>a</BUTTON><input\n slot=x>", "NATIVE-PRIMITIVE:2"],
  ["a.html", '<modal-ui\n open></modal-ui><drawer-ui text="open"></drawer-ui>', "HARDCODED-OPEN:1"],
  ["a.svelte", "<modal-ui open={a ? b : c}/><Button/>\n<aside-ui/>", "LEGACY-SHELL:2"],
  [
    "a.tsx",
    '"use client";\nimport "@adia-ai/web-components";\nimport "@adia-ai/web-components/css";\n<router-ui />;',
    "SSR-TOPLEVEL-IMPORT:2 SSR-DOUBLE-ROUTER:4",
  ],
  [
    "a.astro",
    '---\nimport "@adia-ai/web-components";\n---\n<script>import "@adia-ai/web-components";</script>',
    "SSR-TOPLEVEL-IMPORT:2",
  ],
  ["a.vue", '<template><modal-ui :open="a"/><router-link/>\n<buton-ui/></template>', "UNKNOWN-TAG:2"],
  [
    "a.html",
    '<button-ui varient="a"></button-ui>\n<badge-ui variant="red"></badge-ui><sl-tooltip></sl-tooltip>',
    "UNKNOWN-ATTR:1 BAD-ENUM:2",
  ],
  [
    "a.js",
    'customElements.define("my-ui", A);\na.innerHTML = `<my-ui></my-ui>\n<crad-ui>`;',
    "COMPONENT-FOLDER:1 UNKNOWN-TAG:3",
  ],
  ["a.contents.js", "// export default\n", "PAGE-FORM:1"],
  ["a.contents.html", "<p>", "PAGE-FORM:1"],
  ["package.json", "{}", "FOUR-AXIS:1"],
  ["a.css", "a {}\nb { color", "SYNTAX-ERROR:2"],
  ["a.js", Buffer.from([0xff, 0xfe, 0x61, 0]), "UNREADABLE-FILE:1"],
])("audits %s, case %#", async (file, contents, expected) => {
  const path = await project({ [file]: contents, "node_modules/a.js": "(", ".cache/a.js": "(" });
  const { findings } = (await mcp.call("audit_structure", { path })).json;
  expect(findings.map(({ rule, line }) => `${rule}:${line}`).join(" ")).toBe(expected);
  expect(findings.every(({ fix }) => fix)).toBe(true);
});

test("the audit narrows by rule, and refuses an unknown rule or path", async () => {
  const path = join(await project({ "a.css": "a { color: #fff; gap: 8px }" }), "a.css");
  expect((await mcp.call("audit_structure", { path, rules: ["raw-px"] })).json.counts).toEqual({
    error: 0,
    warning: 1,
  });
  expect((await mcp.call("audit_structure", { path, rules: ["RAW-COLOUR"] })).json.suggestions).toEqual(["RAW-COLOR"]);
  expect((await mcp.call("audit_structure", { path: `${path}x` })).json.code).toBe("NOT_FOUND");
});

const manifest = (name) => `\uFEFF${JSON.stringify({ dependencies: { [name]: "1.0.0" } })}`;
test.each([
  [{ "package.json": manifest("next"), "app/page.tsx": "<admin-shell />" }, "ssr next single-surface admin"],
  [
    { "package.json": manifest("nuxt"), "pages/a.vue": "<!-- <chat-shell> -->", "pages/b.vue": "", "pages/c.vue": "" },
    "ssr nuxt rollup none",
  ],
  [
    { "package.json": manifest("astro"), "public/a.html": "<script type=module></script><card-ui>" },
    "hybrid astro unknown none",
  ],
  [{ "index.html": "<embed-shell>" }, "spa none single-surface embed"],
  [
    { "app/a/src/index.html": "", "app/b/src/index.html": "", "app/shared/a.js": "" },
    "spa none shared-foundation none",
  ],
  [{}, "unknown unknown unknown unknown"],
])("orients in project %#", async (files, expected) => {
  const { mode, framework, shape, shell, questions } = (await mcp.call("orient_app", { path: await project(files) }))
    .json;
  expect([mode, framework, shape, shell].join(" ")).toBe(expected);
  expect(questions).toHaveLength(expected.split("unknown").length - 1);
});

test("the pattern index lists every pattern", async () => {
  const { contents } = await mcp.client.readResource({ uri: "adia://factory/pattern-index" });
  expect(contents[0].text.match(/^## /gm)).toHaveLength(43);
});
