import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { PolicyCard } from "../model.ts";
import { remembered } from "../remembered.ts";
import { shortPath } from "../repository/places.ts";
import { outsideCode } from "./markdown.ts";
import type { Part, Rule } from "./rule.ts";

const linksIn = remembered((holder: Part | PolicyCard) => {
  const prose = outsideCode(String(("id" in holder ? holder._sourceMarkdown : holder.text) ?? ""));
  return [...prose.matchAll(/\]\(((?:mdc:)?[\w.][\w./-]*\.\w+)(?:#[^)\s(]*)?\)/g)].map(([, link = ""]) => link);
});

/** A rule's relative links, and its imports that were not found. A link may start at the file's folder or at the root. */
export function linkedFiles(root: string, { policy, file, parts, missingImports = [] }: Rule) {
  const folder = posix.dirname(shortPath(root, file));
  const linked = linksIn(parts?.[0] ?? policy)
    .map((link) => {
      const places = [folder, ""].map((start) => posix.join(start, link.replace(/^mdc:/, "")));
      return link.startsWith("mdc:") ? places.reverse() : places;
    })
    .map((places) => places.find((place) => existsSync(join(root, place))) ?? places[0] ?? "")
    .filter((place) => !place.startsWith("../"));
  return [
    ...[...new Set(missingImports)].map((file) => ({ verb: "imports", file })),
    ...[...new Set(linked)].map((file) => ({ verb: "cites", file })),
  ];
}
