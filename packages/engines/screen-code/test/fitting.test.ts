import { existsSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { invoices, project } from "./project.ts";

const depending = (...names) => ({
  "package.json": { dependencies: Object.fromEntries(names.map((name) => [name, "^3.4"])) },
});

test.each([
  ["next", "react", "app/(shop)", "app/(shop)/invoices/[number]/page.tsx", "export default routed(InvoicePage)"],
  [
    "@tanstack/react-router",
    "react",
    "src/routes/_in",
    "src/routes/_in/invoices/$number/index.tsx",
    'createFileRoute("/_in/invoices/$number/")',
  ],
  [
    "react-router",
    "react",
    "app/routes",
    "app/routes/invoices.$number._index.tsx",
    "export default routed(InvoicePage)",
  ],
  ["expo-router", "react-native", "app", "app/invoices/[number]/index.tsx", "export default routed(InvoiceScreen)"],
])("%s gets real routes, only in a routesDir, which is remembered", async (router, to, routesDir, path, code) => {
  const { run, read } = project({ ...depending(router), [`${routesDir}/keep`]: "" });
  expect((await run(invoices, { to })).written.filter((each) => !each.startsWith("out/"))).toEqual([]);
  expect((await run(invoices, { to, routesDir })).removed).toContain("out/index.tsx");
  expect(read(path)).toContain(code);
  expect(read(join(path, "..", `${/"(.*router)"/.exec(read(path).replace(/.*@tanstack.*/, ""))[1]}.tsx`))).toContain(
    "function routed",
  );
  expect((await run(invoices.replace("/invoices/:number", "/bills/:number"), { to })).removed).toEqual([path]);
  expect(read(path.replace("invoices", "bills"))).toBeDefined();
});

test.each([
  [{ style: "aria-nova" }, "React Aria"],
  [{ tsx: false }, '"tsx": false'],
  [{ tailwind: { prefix: "tw" } }, 'prefix "tw"'],
  [{ iconLibrary: "tabler" }, '"tabler"'],
])("%j is refused by name, and nothing is written", async (config, words) => {
  const { root, run } = project({ "components.json": config });
  await expect(run(invoices)).rejects.toThrow(words);
  expect(["out", ".screen"].filter((name) => existsSync(join(root, name)))).toEqual([]);
});

test("React Router's framework mode gets a list of routes, unless it finds its route files itself", async () => {
  const app = { ...depending("react-router", "@react-router/dev"), "app/root.tsx": "", "app/routes/home.tsx": "" };
  const listed = project({ ...app, "app/routes.ts": 'export default [index("routes/home.tsx")];' });
  expect((await listed.run(invoices, { outDir: "first" })).next.join()).toContain("a routesDir, such as app/routes");
  expect((await listed.run(invoices, { routesDir: "app/routes" })).next.join()).toContain("In app/routes.ts, import");
  expect(listed.read("out/route-config.ts")).toContain(
    '{ path: routes.invoice, file: "routes/invoices.$number._index.tsx" }',
  );

  const flat = project({ ...app, "app/routes.ts": "export default flatRoutes();" });
  expect((await flat.run(invoices, { routesDir: "app/routes" })).next.join()).not.toMatch(/route/i);
  expect(flat.read("out/route-config.ts")).toBeUndefined();
});

test("routesDir needs a router", () =>
  expect(project().run(invoices, { routesDir: "app" })).rejects.toThrow("has none"));

test("the project's Prettier formats the files, unless the caller forbids it", async () => {
  const { root, run, read } = project({ ".prettierrc": { semi: false, singleQuote: true } });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
  await run('page "A" { text "a" }');
  await run('page "A" { text "a" }', { outDir: "plain", runsFormatter: false });
  expect([read("out/routes.ts"), read("plain/routes.ts")]).toEqual([
    expect.stringContaining("'/a'"),
    expect.stringContaining('"/a"'),
  ]);
});

test("Tailwind 3 and safe areas are followed", async () => {
  const { run, read } = project(depending("tailwindcss", "react-native-safe-area-context"));
  await run(invoices);
  await run(invoices, { to: "react-native", outDir: "native" });
  expect(read("out/pages/invoice-page.tsx")).toContain("max-w-[45rem]");
  expect(read("native/hooks/use-insets.ts")).toContain("react-native-safe-area-context");
});
