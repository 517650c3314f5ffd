import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type Bounded, posixPath, readWithin } from "../project.ts";
import type { Names } from "./names.ts";

/** A line that the caller must add, as the app's own files may have been edited and are never rewritten. */
export interface Connection {
  file: string;
  where: string;
  add: string;
}

type Place = Bounded & { outDir: string };

const address = (from: string, to: string) => encodeURI(posixPath(from, to)).replace(/^(?!\.\.?\/)/, "./");

/** The files of the app that was scaffolded in `root`, if there is one. */
async function appIn(root: string) {
  for (const tag of await readdir(join(root, "app")).catch(() => [])) {
    const src = join(root, "app", tag, "src");
    const folder = join(src, "components", tag);
    const script = join(folder, `${tag}.js`);
    if (existsSync(script)) return { src, folder, script };
  }
  return undefined;
}

export async function pageConnections(
  root: string,
  { outDir, boundary }: Place,
  { title, slug }: Names,
): Promise<Connection[]> {
  const app = await appIn(root);
  const href = address(app?.src ?? outDir, join(outDir, `${slug}.html`));
  const link = `<a href="${href}">${title}</a>`;
  if (!app) return [{ file: `any page in ${outDir}`, where: "in its body", add: link }];
  const item = `<nav-item-ui icon="file" text="${title}" value="${href}"></nav-item-ui>`;
  const followsValues = (await readWithin(app.script, { boundary }))?.includes('"nav-select"');
  return [
    followsValues
      ? { file: app.script, where: "before </nav-ui>", add: item }
      : { file: app.script, where: "in markup", add: link },
  ];
}

export async function componentConnections(root: string, { outDir }: Place, { tag }: Names): Promise<Connection[]> {
  const app = await appIn(root);
  const own = join(outDir, "components", tag, tag);
  const element = `<${tag}></${tag}>`;
  if (!app) {
    const file = `any page in ${outDir}`;
    return [
      { file, where: "in its head", add: `<link rel="stylesheet" href="${address(outDir, own)}.css">` },
      { file, where: "in its head", add: `<script type="module" src="${address(outDir, own)}.js"></script>` },
      { file, where: "in its body", add: element },
    ];
  }
  return [
    { file: app.script, where: "at the top", add: `import "${address(app.folder, own)}.js";` },
    { file: join(app.src, "index.css"), where: "at the top", add: `@import "${address(app.src, own)}.css";` },
    { file: app.script, where: "in markup", add: element },
  ];
}
