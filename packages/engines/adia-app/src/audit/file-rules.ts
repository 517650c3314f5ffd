import { existsSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isInside } from "@core/files";
import type { Bounded } from "../project.ts";
import type { Source } from "./parsed.ts";
import type { Flag } from "./rules.ts";

/** The files that a browser would fetch by a relative address. A bundler's sources resolve by other rules. */
function linksOf({ extension, elements, code, sheets }: Source): [string | undefined, number][] {
  if (!["html", "htm", "js", "mjs", "css"].includes(extension)) return [];
  const links: [string | undefined, number][] = [];
  for (const { tag, attributes, offset } of elements.filter(
    ({ inString }) => !inString && extension.startsWith("htm"),
  )) {
    if (tag === "script" || tag === "img") links.push([attributes.get("src"), offset]);
    if (tag === "link" && attributes.get("rel") === "stylesheet") links.push([attributes.get("href"), offset]);
  }
  for (const { node, offset } of code) {
    const address = node.type === "ImportDeclaration" ? node.source.value : "";
    if (/^\..*\.(m?js|css)$/.test(address)) links.push([address, offset]);
  }
  for (const { root, offset } of sheets) {
    root.walkAtRules("import", ({ params, source }) => {
      links.push([/^(?:url\()?["']?(\.[^"')]+\.css)/.exec(params)?.[1], offset + (source?.start?.offset ?? 0)]);
    });
  }
  return links;
}

export function checkFiles(source: Source, flag: Flag, { boundary }: Bounded): void {
  for (const { message, offset, unreadable } of source.faults) {
    flag(unreadable ? "UNREADABLE-FILE" : "SYNTAX-ERROR", offset, {
      why: unreadable ? `The file was not checked: ${message}` : `${message}.`,
    });
  }
  const exists = (file: URL) => existsSync(file) && isInside(fileURLToPath(file), boundary);
  const isFragment = source.path.endsWith(".contents.html");
  const host = source.path.replace(/\.contents\.html$/, ".html");
  if (isFragment && !existsSync(host)) flag("PAGE-FORM", 0, { fix: `Add its host page, ${basename(host)}.` });
  for (const [address, offset] of linksOf(source)) {
    if (!address || /^([\w+.-]+:|[/\\#%])/.test(address.trim())) continue;
    const target = new URL(address, pathToFileURL(source.path));
    if (![target, new URL(target.href.replace(/\.js$/, ".ts"))].some(exists))
      flag("MISSING-FILE", offset, { why: `${address} does not exist${boundary ? " in the project" : ""}.` });
  }
}
