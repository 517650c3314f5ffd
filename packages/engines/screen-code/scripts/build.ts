// The helpers that an export writes into a project are real source files in runtime/. This puts their text in the bundle.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import { transform } from "sucrase";

const runtime = new URL("../runtime/", import.meta.url);

function filesIn(folder: string): [string, string][] {
  const names = readdirSync(new URL(folder, runtime), { recursive: true, encoding: "utf8" });
  return names
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /\.(tsx?|css)$/.test(name) && !name.endsWith(".d.ts"))
    .sort()
    .map((name) => [name, readFileSync(new URL(folder + name, runtime), "utf8").replaceAll("\r\n", "\n")]);
}

/** An Adia app has no build step, so it gets JavaScript, whose imports name their files in full. */
function asJavaScript([name, text]: [string, string]): [string, string] {
  if (!name.endsWith(".ts")) return [name, text];
  const { code } = transform(text, { transforms: ["typescript"], disableESTransforms: true });
  // The comments of a type outlive it, and stand before a blank line.
  const tidied = code.replace(/^ *\/\*\*[^\n]*\*\/\n\s*\n/gm, "\n").replace(/(from "\.[^"]*?)(\.js)?"/g, '$1.js"');
  return [name.replace(/\.ts$/, ".js"), tidied];
}

async function formatted(files: [string, string][]): Promise<Record<string, string>> {
  const done = files.map(async ([name, text]) => [name, await format(text, { filepath: name, printWidth: 100 })]);
  return Object.fromEntries(await Promise.all(done));
}

const shared = filesIn("shared/");
const sources = {
  react: [...shared, ...filesIn("web/"), ...filesIn("react/")],
  "react-native": [...shared, ...filesIn("react-native/")],
  "adia-app": [...shared.filter(([name]) => name.startsWith("lib/")), ...filesIn("web/"), ...filesIn("adia-app/")].map(
    asJavaScript,
  ),
};
const generated = new URL("../generated/", import.meta.url);
mkdirSync(generated, { recursive: true });
for (const [target, files] of Object.entries(sources)) {
  writeFileSync(new URL(`${target}.js`, generated), `export default ${JSON.stringify(await formatted(files))};\n`);
  writeFileSync(
    new URL(`${target}.d.ts`, generated),
    "declare const files: Record<string, string>;\nexport default files;\n",
  );
}
