import { join } from "node:path";
import { UserError } from "@core/diagnostics";
import { type Bounded, dependenciesOf, findUp, posixPath } from "../project.ts";
import { FRAMEWORKS, type Framework, KIT_PACKAGE, type Shell } from "../vocabulary.ts";
import { componentConnections, pageConnections } from "./connect.ts";
import { elementFiles, hostPage } from "./element.ts";
import { namesFor } from "./names.ts";
import { entryOf, spaFiles } from "./spa.ts";
import { ssrFiles } from "./ssr.ts";
import { VENDOR, vendorFiles } from "./vendor.ts";
import { type Files, refuseOthersPage, writeFiles } from "./write.ts";

export interface ScaffoldOptions extends Bounded {
  name: string;
  /** An absolute path. Nothing is written outside it. */
  outDir: string;
  force?: boolean;
}

const shellWord = (path: string) => (/^[\w/\\:.-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

export async function scaffoldApp(
  options: ScaffoldOptions & { mode?: "spa" | "ssr"; framework?: Framework; shell?: Shell },
) {
  const { outDir, force, framework, shell = "none", mode = "spa" } = options;
  const names = namesFor(options.name);
  const root = join(outDir, names.slug);
  if (mode === "spa") {
    await refuseOthersPage(join(root, entryOf(names)), names.title, options);
    const result = await writeFiles(outDir, root, { ...spaFiles(names, shell), ...(await vendorFiles()) }, force);
    const warnings = framework ? [`framework is used only with mode "ssr", so this is a static app.`] : undefined;
    return {
      ...result,
      entry: entryOf(names) as string | null,
      next: [`cd ${shellWord(root)}`, "npm start"],
      warnings,
    };
  }
  if (!framework) throw new UserError("INVALID_ARGUMENTS", `mode "ssr" needs a framework: ${FRAMEWORKS.join(", ")}.`);
  const { files, install } = ssrFiles(names, framework, shell);
  return { ...(await writeFiles(outDir, root, files, force)), entry: null, next: [install], warnings: undefined };
}

/** Where code in `outDir` finds the kit: a copy above it, the project's npm package, or else a new copy. */
async function kitFor({
  outDir,
  boundary,
}: ScaffoldOptions): Promise<{ from?: (folder: string) => string; toVendor: boolean }> {
  const found = findUp(outDir, `${VENDOR}/kit.js`, { boundary });
  const project = found ? undefined : findUp(outDir, "package.json", { boundary });
  if (project && KIT_PACKAGE in ((await dependenciesOf(project, { boundary })) ?? {})) return { toVendor: false };
  return {
    from: (folder) => posixPath(folder, join(found ?? outDir, VENDOR)).replace(/^(?!\.)/, "./"),
    toVendor: !found,
  };
}

/** A scaffolded app's root is the folder that holds its kit. */
const rootOf = (outDir: string, kit?: string) => (kit ? join(outDir, kit, "../..") : outDir);

async function writeWithKit({ outDir, force }: ScaffoldOptions, files: Files, toVendor: boolean) {
  const { written, ...result } = await writeFiles(
    outDir,
    outDir,
    { ...files, ...(toVendor && (await vendorFiles())) },
    force,
  );
  const vendored = written.filter((file) => !(file in files));
  return { ...result, written: written.filter((file) => file in files), ...(vendored.length > 0 && { vendored }) };
}

export async function scaffoldPage(options: ScaffoldOptions & { duo?: boolean }) {
  const names = namesFor(options.name);
  const { title, slug } = names;
  await refuseOthersPage(join(options.outDir, `${slug}.html`), title, options);
  const { from, toVendor } = await kitFor(options);
  const kit = from?.(options.outDir);
  const script = [
    ...(kit ? [`import "${kit}/kit.js";`] : [`import "${KIT_PACKAGE}";`, `import "${KIT_PACKAGE}/css";`]),
    ...(options.duo ? [] : [`import setup from "./${slug}.contents.js";`]),
    "",
    `const root = document.querySelector("main");`,
    `const response = await fetch("./${slug}.contents.html");`,
    `if (!response.ok) throw new Error("${slug}.contents.html did not load: " + response.status);`,
    "root.innerHTML = await response.text();",
    ...(options.duo ? [] : ["setup(root);"]),
  ];
  const head = `${kit ? `<link rel="stylesheet" href="${kit}/kit.css">\n` : ""}<script type="module">\n${script.map((line) => line && `  ${line}`).join("\n")}\n</script>`;
  const files: Files = {
    [`${slug}.html`]: hostPage(title, head, "<main></main>"),
    [`${slug}.contents.html`]: `<page-ui max-width="narrow" padding="8">
  <card-ui>
    <header><h1 slot="heading">${title}</h1></header>
    <section><text-ui role="status">Write this page in ${slug}.contents.html.</text-ui></section>${options.duo ? "" : `\n    <footer><button-ui slot="action" text="Try it" variant="primary"></button-ui></footer>`}
  </card-ui>
</page-ui>
`,
  };
  if (!options.duo) {
    files[`${slug}.contents.js`] = `/** Runs once the fragment is in the page. */
export default function setup(root) {
  root.querySelector("button-ui").addEventListener("press", () => {
    root.querySelector("[role=status]").textContent = "This came from ${slug}.contents.js.";
  });
}
`;
  }
  const next = [`adia-factory-mcp call verify_surface --path ${shellWord(join(options.outDir, `${slug}.html`))}`];
  return {
    ...(await writeWithKit(options, files, toVendor)),
    entry: `${slug}.html`,
    connect: await pageConnections(rootOf(options.outDir, kit), options, names),
    next: kit ? next : ["npm run dev"],
  };
}

export async function scaffoldComponent(options: ScaffoldOptions) {
  const names = namesFor(options.name);
  const { from, toVendor } = await kitFor(options);
  const imports = from
    ? `import { defineIfFree, UIElement } from "${from(join(options.outDir, "components", names.tag))}/kit.js";`
    : `import { UIElement } from "${KIT_PACKAGE}/core/element";\nimport { defineIfFree } from "${KIT_PACKAGE}/core/register";`;
  const starter = {
    markup: `<card-ui>\n  <section><text-ui>${names.title}</text-ui></section>\n</card-ui>`,
    setup: "",
    css: "",
  };
  const connect = await componentConnections(rootOf(options.outDir, from?.(options.outDir)), options, names);
  return { ...(await writeWithKit(options, elementFiles(names, starter, imports), toVendor)), tag: names.tag, connect };
}

/** A static app's files, for a caller that brings its own screens. Nothing is written. */
export async function appFiles(name: string) {
  const names = namesFor(name);
  return { names, entry: entryOf(names), files: { ...spaFiles(names, "none"), ...(await vendorFiles()) } };
}
