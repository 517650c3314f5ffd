import { dirname } from "node:path";
import { findUp } from "@core/files";
import { isSource, readSource } from "../audit/source.ts";
import { type Bounded, dependenciesOf, isFolder, listFiles, posixPath, readEach, readWithin } from "../project.ts";
import { FRAMEWORK_PACKAGES, FRAMEWORKS, KIT_PACKAGE } from "../vocabulary.ts";

type Axis = "framework" | "mode" | "shape" | "shell";

export interface Signal {
  axis: Axis;
  value: string;
  evidence: string;
}

export interface Orientation extends Record<Axis, string> {
  root: string;
  versions: Record<string, string>;
  signals: Signal[];
  questions: string[];
  record: string;
}

const QUESTIONS: Record<Axis, string> = {
  mode: "Is this a static single-page app (spa), or does a server render it (ssr)?",
  framework: "If a server renders it, with which framework: next, nuxt, sveltekit or astro?",
  shape: "Is it one surface, many sibling pages (rollup), or several apps on a shared foundation?",
  shell: "Which shell frames it: admin, chat, editor, simple, embed or none?",
};
const ROUTE =
  /(^|\/)(app\/(.*\/)?page\.[jt]sx?|pages\/(?!api\/|_).*\.(vue|astro|[jt]sx?)|routes\/(.*\/)?\+page\.svelte)$/;
const SHELL = "(admin|chat|editor|simple|embed)-shell";
const SHELL_TAG = new RegExp(`^${SHELL}$`);
const SHELL_NAMED = new RegExp(SHELL, "gi");
const ROLLUP_PAGES = 3;

/** What the markup shows: each shell in use, and under a framework the files that boot by themselves. */
async function survey(root: string, files: string[], hasFramework: boolean, bounds: Bounded) {
  const shells = new Map<string, string>();
  const booting: string[] = [];
  const sources = files.filter((each) => isSource(each) && !each.endsWith(".css"));
  for await (const [path, text = ""] of readEach(sources, (each) => readWithin(each, bounds).catch(() => ""))) {
    const isPage = /\.html?$/i.test(path);
    const mayBoot = hasFramework && (isPage || /-shell|defineIfFree/i.test(text));
    const mayAddShell = [...text.matchAll(SHELL_NAMED)].some(([, shell = ""]) => !shells.has(shell.toLowerCase()));
    if (!mayBoot && !mayAddShell) continue;
    const source = await readSource(path, bounds);
    const file = posixPath(root, path);
    for (const { tag } of source.elements) {
      const shell = SHELL_TAG.exec(tag)?.[1];
      if (shell && !shells.has(shell)) shells.set(shell, `<${tag}> in ${file}`);
    }
    if (!mayBoot) continue;
    const { definitionsIn } = await import("../audit/script.ts");
    const hasModule = source.elements.some(
      ({ tag, attributes }) => tag === "script" && attributes.get("type") === "module",
    );
    if (isPage ? hasModule && /adia|-ui\b/.test(text) : definitionsIn(source).length > 0 && text.includes(KIT_PACKAGE))
      booting.push(file);
  }
  return { shells, booting };
}

function shapeOf(files: string[], pages: string[]): [string, string] | undefined {
  const apps = new Set(
    pages.flatMap((page) => /^app\/(?!shared\/)([^/]+)\/(src\/)?index\.html$/.exec(page)?.[1] ?? []),
  );
  if (apps.size > 1 && files.some((file) => file.startsWith("app/shared/")))
    return ["shared-foundation", `app/shared/ beside the apps ${[...apps].join(", ")}`];
  const listed = pages.slice(0, ROLLUP_PAGES).join(", ");
  if (pages.length >= ROLLUP_PAGES) return ["rollup", `${pages.length} pages, such as ${listed}`];
  return pages.length ? ["single-surface", listed] : undefined;
}

/** Says what kind of app a folder holds, with the evidence for each answer and a question where there is none. */
export async function orientApp(path: string, task?: string, bounds: Bounded = {}): Promise<Orientation> {
  const root = (await isFolder(path)) ? path : (findUp(dirname(path), "package.json", bounds) ?? dirname(path));
  const paths = await listFiles(root);
  const files = paths.map((each) => posixPath(root, each));
  // A folder of sources belongs to the package above it; an empty one says nothing.
  const home = paths.some(isSource) ? (findUp(root, "package.json", bounds) ?? root) : root;
  const dependencies = (await dependenciesOf(home, bounds)) ?? {};
  const manifest = posixPath(root, `${home}/package.json`);
  const frameworks = FRAMEWORKS.filter((name) => FRAMEWORK_PACKAGES[name] in dependencies);
  const hosts = files.filter((file) => /(?<!\.contents)\.html?$/i.test(file));
  const { shells, booting } = await survey(root, paths, frameworks.length > 0, bounds);

  const signals: Signal[] = [];
  const add = (axis: Axis, value: string, evidence: string) => signals.push({ axis, value, evidence });
  const depends = frameworks.map((name) => `${manifest} depends on ${FRAMEWORK_PACKAGES[name]}`);
  for (const [at, name] of frameworks.entries()) add("framework", name, depends[at] ?? "");
  const nested = files.filter((file) => file.endsWith("/package.json"));
  if (depends[0])
    add(
      "mode",
      booting[0] ? "hybrid" : "ssr",
      booting[0] ? `${depends[0]}, and ${booting[0]} boots by itself` : depends[0],
    );
  else if (hosts.some((host) => !nested.some((file) => host.startsWith(`${dirname(file)}/`)))) {
    add("mode", "spa", `${hosts.find((host) => host.endsWith("index.html")) ?? hosts[0]} is a static host page`);
    add("framework", "none", "no server framework is a dependency");
  }
  const shape = shapeOf(
    files,
    frameworks.length ? files.filter((file) => ROUTE.test(file) || file.endsWith("app.vue")) : hosts,
  );
  if (shape) add("shape", ...shape);
  for (const [shell, evidence] of shells) add("shell", shell, evidence);
  if (shells.size === 0 && signals.length > 0)
    add("shell", "none", `no shell tag in ${paths.filter(isSource).length} source files`);

  const questions: string[] = [];
  const answer = (axis: Axis) => {
    const [only, ...others] = signals.filter((signal) => signal.axis === axis);
    if (only && others.length === 0) return only.value;
    questions.push(
      only
        ? `The ${axis} could be ${[only, ...others].map(({ value }) => value).join(" or ")}: which one is this task about?`
        : QUESTIONS[axis],
    );
    return "unknown";
  };
  const axes = { mode: answer("mode"), framework: answer("framework"), shape: answer("shape"), shell: answer("shell") };
  if (axes.mode === "unknown" && nested.length)
    questions.unshift(`Which package is the app: ${nested.slice(0, 8).map(dirname).join(", ")}?`);
  const named = new Set<string>(Object.values(FRAMEWORK_PACKAGES));
  const versions = Object.fromEntries(
    Object.entries(dependencies).filter(([name]) => name.startsWith("@adia-ai/") || named.has(name)),
  );
  const vendored = /@adia-ai\/web-components (\S+):/.exec(
    (await readWithin(`${home}/vendor/adia/LICENSES.txt`, bounds)) ?? "",
  )?.[1];
  if (vendored) versions[KIT_PACKAGE] ??= vendored;

  const evidenceFor = (axis: string) =>
    signals
      .filter((signal) => signal.axis === axis)
      .map(({ evidence }) => evidence)
      .join("; ");
  const record = [
    ...(task ? [`task: ${task}`] : []),
    ...Object.entries(axes).map(([axis, value]) => `${axis}: ${value} (${evidenceFor(axis) || "no evidence"})`),
    ...questions.map((question) => `ask: ${question}`),
  ].join("\n");
  return { root, ...axes, versions, signals, questions, record };
}
