import { expect, test } from "vitest";
import { connect, registryOf } from "./setup.ts";
import { folder } from "./world.ts";

const CSS = "src/globals.css";
const OWN_CSS = '@import "tailwindcss";\n\n/* Ours. */\n:root {\n  --brand: teal;\n}\n';
const file = (target, content, type = "registry:file") => ({
  path: `x/${target.split("/").pop()}`,
  type,
  target,
  content,
});

async function shadcnApp(items, files = {}, settings = {}) {
  const registry = await registryOf(
    items.map((item) => ({ type: "registry:ui", files: [], ...item })),
    "registry.json",
  );
  const app = folder({
    "package.json": { dependencies: { next: "16.0.0", react: "19.0.0" } },
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    "components.json": { tailwind: { css: CSS }, aliases: { components: "@/components" }, ...settings },
    [CSS]: OWN_CSS,
    ...files,
  });
  const mcp = await connect({ cwd: app.root, args: ["--registry", registry.url] });
  const tool = (name) => async (names, more) => (await mcp.call(`${name}_components`, { names, ...more })).json;
  const [add, update, remove, diff] = ["add", "update", "remove", "diff"].map(tool);
  return { registry, app, mcp, add, update, remove, diff, item: (name) => registry.pages.get(`/r/${name}.json`) };
}

const ticker = () => ({
  name: "ticker",
  cssVars: { theme: { "animate-tick": "tick 2s" }, light: { brand: "#f00", ink: "0 0% 9%" }, dark: { ink: "#fff" } },
  css: {
    "@plugin forms": {},
    "@keyframes tick": { to: { opacity: "0" } },
    "@layer base": { h1: { "@apply text-xl": {} } },
  },
});

test.each(["\n", "\r\n"])(
  "CSS is applied beside the user's, and removing it restores the file (%j)",
  async (ending) => {
    const own = OWN_CSS.replaceAll("\n", ending);
    const { app, add, remove } = await shadcnApp([ticker(), { ...ticker(), name: "twin" }], { [CSS]: own });
    expect(await add(["ticker"])).toMatchObject({
      written: [CSS],
      applied: [{ kept: [":root > --brand (the registry has #f00)"] }],
    });
    const applied = `@import "tailwindcss";
@custom-variant dark (&:is(.dark *));
@plugin "forms";

/* Ours. */
:root {
  --brand: teal;
  --ink: hsl(0 0% 9%);
}

@theme inline {
  --color-brand: var(--brand);
  --color-ink: var(--ink);
  --animate-tick: tick 2s;
  @keyframes tick {
    to {
      opacity: 0;
    }
  }
}

.dark {
  --ink: #fff;
}

@layer base {
  h1 {
    @apply text-xl;
  }
}
`.replaceAll("\n", ending);
    expect(app.read(CSS)).toBe(applied);
    await add(["twin"]);
    await remove(["ticker"]);
    expect(app.read(CSS)).toBe(applied);
    await remove(["twin"]);
    expect([app.read(CSS), app.has(".eoria/additions.json")]).toEqual([own, false]);
  },
);

test("an update changes the values that the user left alone, and doctor misses what is gone", async () => {
  const { app, mcp, add, update, diff, item } = await shadcnApp([ticker()]);
  await add(["ticker"]);
  app.edit(CSS, "--ink: #fff", "--ink: ivory");
  app.edit(CSS, '@plugin "forms";\n', "");
  Object.assign(item("ticker").cssVars, { theme: { "animate-tick": "tick 9s" }, dark: { ink: "#eee" } });
  item("ticker").css["@layer base"] = undefined;
  expect((await diff()).items[0].files).toMatchObject([
    { status: "both", diff: expect.stringContaining("+@theme > --animate-tick: tick 9s") },
  ]);
  expect((await update()).applied).toMatchObject([
    {
      changed: ["@theme > --animate-tick"],
      kept: [expect.stringContaining(".dark > --ink")],
      removed: ["@layer base > h1 > @apply text-xl"],
    },
  ]);
  expect(app.read(CSS)).toMatch(/tick 9s[^$]*ivory;\n}\n$/);
  const { checks } = (await mcp.call("run_doctor", {})).json;
  expect(checks.find(({ id }) => id === "installed-files")).toMatchObject({
    status: "warn",
    message: expect.stringContaining("@plugin"),
  });
});

test("the app's own dark variant stays, and a stylesheet that does not parse stops an add but not a diff", async () => {
  const own = `${OWN_CSS}@custom-variant dark {\n  [data-dark] & {\n    @slot;\n  }\n}\n`;
  const { app, mcp, add, diff } = await shadcnApp([ticker()], { [CSS]: own });
  await add(["ticker"]);
  expect(app.read(CSS).match(/@custom-variant/g)).toHaveLength(1);
  app.write(CSS, "a {");
  expect((await mcp.call("add_components", { names: ["ticker"] })).text).toContain(`${CSS} does not parse`);
  expect((await diff()).items).toMatchObject([{ error: expect.stringContaining("does not parse") }]);
});

test("a theme replaces values and gives them back, and Tailwind 3 gets its own form", async () => {
  const own = "@tailwind base;\n\n@layer base {\n  :root {\n    --brand: 1 2% 3%;\n  }\n}\n";
  const theme = { name: "rose", type: "registry:theme", cssVars: { light: { brand: "9 8% 7%" } } };
  const { app, add, remove } = await shadcnApp([theme], { [CSS]: own });
  await add(["rose"]);
  expect(app.read(CSS)).toBe(own.replace("1 2% 3%", "9 8% 7%"));
  await remove(["rose"]);
  expect(app.read(CSS)).toBe(own);
});

test("missing env keys are appended, and no value of the user's is replaced, shadowed, shown or recorded", async () => {
  const mail = {
    name: "mail",
    envVars: { PORT: "1", NOTE: "a #b" },
    files: [file("~/.env.local", "# Mail\nDB_URL=\nMAIL_URL=\nMAIL_FROM=\n")],
  };
  const own = 'export DB_URL="my-own\nMAIL_URL=inside"';
  const { app, add, update, remove, diff, item } = await shadcnApp([mail], {
    ".env.local": own,
    ".env": "PORT=my-own",
  });
  const replies = [await diff(["mail"]), await add(["mail"], { overwrite: true })];
  expect(replies[0].items[0].files.map((each) => each.diff).join("")).toBe("+NOTE\n+MAIL_URL\n+MAIL_FROM");
  expect(app.read(".env.local")).toBe(`${own}\nNOTE='a #b'\nMAIL_URL=\nMAIL_FROM=\n`);
  app.edit(".env.local", "MAIL_FROM=", "MAIL_FROM=my-own");
  item("mail").envVars.LATER = "1";
  replies.push(await update(), await diff(), app.read(".eoria/additions.json"));
  expect(app.read(".env.local")).toContain("LATER=1");
  replies.push(await remove(["mail"]));
  expect([app.read(".env.local"), app.read(".env")]).toEqual([`${own}\nMAIL_FROM=my-own\n`, "PORT=my-own"]);
  expect(JSON.stringify(replies)).not.toContain("my-own");
});

test("a JavaScript project gets JavaScript, by the aliases of its jsconfig.json", async () => {
  const content =
    'import { cn, type Name } from "@/lib/utils"\n\ninterface Props {\n  c?: Name\n}\n\nexport const Tag = (p: Props) => <b className={cn(p.c!)} />\n';
  const jsconfig = { compilerOptions: { paths: { "@/*": ["./web/*"] } } };
  const files = { "tsconfig.json": undefined, "jsconfig.json": jsconfig, "web/lib/utils.js": "" };
  const { app, add, update } = await shadcnApp([{ name: "tag", files: [{ path: "ui/tag.tsx", content }] }], files, {
    tsx: false,
  });
  expect(await add(["tag"])).toEqual({
    written: ["web/components/ui/tag.jsx"],
    skipped: [],
    unchanged: [],
    installCommand: null,
  });
  expect(app.read("web/components/ui/tag.jsx")).toBe(
    'import { cn } from "@/lib/utils"\n\nexport const Tag = (p) => <b className={cn(p.c)} />\n',
  );
  expect((await update()).files).toMatchObject([{ action: "unchanged" }]);
});

test.each([
  ["next", "src/pages/_app.tsx", ["src/pages/orders/[id].tsx", "src/pages/index.tsx"], false],
  ["next", "app/layout.tsx", ["app/(shop)/orders/[id]/page.tsx", "app/page.tsx"], false],
  ["expo-router", "src/app/_layout.tsx", ["src/app/(shop)/orders/[id].tsx", "src/app/index.tsx"], false],
  ["@react-router/dev", "app/root.tsx", ["app/routes/orders/[id].tsx", "app/routes/index.tsx"], true],
])("with %s and %s, a page lands where the router wants it", async (framework, existing, written, needsRoute) => {
  const files = ["app/(shop)/orders/[id]/page.tsx", "app/page.tsx"].map((target) => file(target, "", "registry:page"));
  const { add } = await shadcnApp([{ name: "orders", files }], {
    "package.json": { dependencies: { [framework]: "1" } },
    [existing]: "",
  });
  const result = await add(["orders"]);
  expect([result.written, "notApplied" in result]).toEqual([written, needsRoute]);
});

test("a registry's reason for a refusal is passed on, without the token that it echoes", async () => {
  const { registry, app, mcp } = await shadcnApp([]);
  const registries = { "@kit": { url: `${registry.url}/{name}.json`, headers: { authorization: "Bearer tok-123" } } };
  app.write("components.json", { registries });
  registry.intercept = (_request, response) =>
    response.writeHead(403).end('{"error":"Forbidden","message":"The plan of tok-123 has ended."}');
  expect((await mcp.call("view_component", { name: "@kit/card" })).text).toContain("The plan of [redacted] has ended.");
});
