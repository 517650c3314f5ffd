import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { tempDir } from "@core/tooling/testing";
import tailwind from "@tailwindcss/vite";
import axe from "axe-core";
import { build, preview } from "vite";

const HERE = dirname(fileURLToPath(import.meta.url));
// biome-ignore format: a word list
const COMPONENTS = `accordion avatar badge button card chart checkbox dialog dropdown-menu input label popover radio-group sheet switch table tabs
textarea tooltip`.split(/\s+/);
const STAND_IN_THEME = `@import "tailwindcss";
@theme { --color-background: white; --color-foreground: black; --color-popover: white; --color-primary: black; --color-primary-foreground: white;
  --color-muted: whitesmoke; --color-muted-foreground: dimgray; --color-accent: gainsboro; }`;
const OPTIONS = {
  module: "esnext",
  moduleResolution: "bundler",
  jsx: "react-jsx",
  strict: true,
  noUnusedLocals: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
};

/**
 * A new project for one target. Put each export in `src/<name>`.
 * For `react` it has a stand-in for the shadcn/ui components.
 */
export function hostProject(target) {
  const root = tempDir();
  const isWeb = target === "react";
  const put = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof text === "string" ? text : JSON.stringify(text));
  };
  symlinkSync(join(HERE, "node_modules"), join(root, "node_modules"), "junction");
  cpSync(join(HERE, "package.json"), join(root, "package.json"));
  const lib = isWeb ? ["es2022", "dom"] : ["es2022"];
  put("tsconfig.json", {
    compilerOptions: { ...OPTIONS, lib, paths: { "@/*": ["./src/*"] } },
    include: ["src"],
  });
  if (isWeb) {
    put("components.json", { aliases: { ui: "@/components/ui", utils: "@/lib/utils" } });
    cpSync(join(HERE, "../../../../engines/screen-code/runtime/stand-in.tsx"), join(root, "src/stand-in.tsx"));
    put("src/index.css", STAND_IN_THEME);
    for (const path of ["lib/utils", ...COMPONENTS.map((name) => `components/ui/${name}`)])
      put(`src/${path}.tsx`, 'export * from "@/stand-in";');
  }

  return {
    root,
    /** What strict `tsc` says against all the exports. */
    typeErrors() {
      const run = spawnSync(process.execPath, [join(HERE, "node_modules/typescript/bin/tsc")], {
        cwd: root,
        encoding: "utf8",
      });
      return run.status === 0 ? [] : `${run.stdout}${run.stderr}`.split("\n").slice(0, 20);
    },
    /** Builds the named exports with React's warnings on, and serves each at `<url><name>.html`, beside `files`. */
    async serve(names, files = {}) {
      for (const name of names) {
        if (!existsSync(join(root, "src", name, "index.tsx"))) throw new Error(`src/${name} has no export.`);
        const frame = isWeb ? "" : ' style="display: flex; position: fixed; inset: 0"';
        put(
          `${name}.tsx`,
          `${isWeb ? 'import "./src/index.css";' : ""}import { createRoot } from "react-dom/client"; import App from "./src/${name}";
createRoot(document.getElementById("root")).render(<App />);`,
        );
        put(
          `${name}.html`,
          `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<title>App</title><div id="root"${frame}></div><script type="module" src="/${name}.tsx"></script>`,
        );
      }
      const config = {
        root,
        configFile: false,
        logLevel: "error",
        plugins: isWeb ? [tailwind()] : [],
        define: { "process.env.NODE_ENV": '"development"', global: "window" },
        oxc: { jsx: { runtime: "automatic", development: true } },
        resolve: { alias: { "@": join(root, "src"), "react-native": "react-native-web" } },
        build: { minify: false, rolldownOptions: { input: names.map((name) => join(root, `${name}.html`)) } },
        preview: { host: "127.0.0.1", port: 0 },
      };
      await build(config);
      for (const [path, content] of Object.entries(files)) put(`dist/${path}`, content);
      const server = await preview(config);
      return { url: server.resolvedUrls.local[0], close: () => server.close() };
    },
  };
}

/** The serious and critical findings of axe on a page. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => /serious|critical/.test(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
