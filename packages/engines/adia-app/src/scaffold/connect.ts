import { join } from "node:path";
import { type App, address } from "./app.ts";
import type { Names } from "./names.ts";
import { navItem } from "./page.ts";

/** A line that the caller must add, as the app's own files may have been edited and are never rewritten. */
export interface Connection {
  file: string;
  where: string;
  add: string;
}

export function pageConnections(app: App | undefined, outDir: string, { title, slug }: Names): Connection[] {
  const href = address(app?.src ?? outDir, join(outDir, `${slug}.html`));
  const link = `<a href="${href}">${title}</a>`;
  if (!app) return [{ file: `any page in ${outDir}`, where: "in its body", add: link }];
  return [
    app.followsNav
      ? { file: app.script, where: "before </nav-ui>", add: navItem(title, href) }
      : { file: app.script, where: "in markup", add: link },
  ];
}

export function componentConnections(app: App | undefined, outDir: string, { tag }: Names): Connection[] {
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
