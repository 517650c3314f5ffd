// One edited file, with the design's changes.
import { type Conflict, type Formats, type Merge, plain, prettify } from "@core/merge";
import { mergedHead, split } from "./imports.ts";

const squeezed = (text: string) => text.replace(/[\s,;]+/g, "").replaceAll("'", '"');

/** The user has made the design's change by hand, among lines of their own. */
function isMade({ base, yours, theirs }: Conflict): boolean {
  const [before, after] = [base.split("\n").map(squeezed), theirs.split("\n").map(squeezed)];
  const added = after.filter((line) => line && !before.includes(line));
  const gone = before.filter((line) => /\w/.test(line) && !after.includes(line));
  const mine = yours.split("\n").map(squeezed);
  return added.length > 0 && added.every((line) => mine.includes(line)) && !gone.some((line) => mine.includes(line));
}

/** What a piece of markup or code is about: its words without its tags, classes and keywords. */
const topicsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(
      /class(name)?=(["']).*?\2|<\/?[\w-]+|[\w-]+=|\b(async|await|const|data|key|label|number|string|unknown|samples)\b/g,
      "",
    )
    .match(/[\p{L}\d]{3,}/gu) ?? [];

/** Where both sides added something at one place, both stay, unless they may be the same thing. */
async function withBothAdditions(path: string, merge: Merge | undefined): Promise<Merge | undefined> {
  if (!merge) return undefined;
  const lines = merge.text.split("\n");
  const conflicts: Conflict[] = [];
  let added = 0;
  for (const { line, ...conflict } of merge.conflicts) {
    const { base, yours, theirs } = conflict;
    const mine = topicsOf(yours);
    const both = lines.toSpliced(line + added - 1 + yours.split("\n").length, 0, theirs);
    const areApart = base === "" && yours !== "" && !topicsOf(theirs).some((topic) => mine.includes(topic));
    if (areApart && (path.endsWith(".html") || (await prettify(path, both.join("\n"), {})))) {
      lines.splice(0, lines.length, ...both.join("\n").split("\n"));
      added += theirs.split("\n").length;
    } else conflicts.push({ line: line + added, ...conflict });
  }
  return { ...merge, text: lines.join("\n"), conflicts };
}

const mergedText = async (formats: Formats, path: string, yours: string, base: string, theirs: string) =>
  withBothAdditions(path, await formats.merge(path, yours, base, theirs, { mergesNeighbours: true }));

const joined = (head: string, body: string) => (head ? `${head}\n\n${body}` : body);

async function mergedModule(formats: Formats, path: string, yours: string, base: string, theirs: string) {
  const [restyle] = await formats.stylesOf(path, yours, base, theirs);
  const [mine, old, next] = [split(yours), split(await restyle(base)), split(await restyle(theirs))];
  const merge = await mergedText(formats, path, mine[1], old[1], next[1]);
  if (!merge) return undefined;
  const head = mergedHead(mine[0], old[0], next[0], merge.text);
  const above = joined(head, "").split("\n").length - 1;
  return {
    text: joined(head, merge.text),
    base: joined(next[0], merge.base),
    conflicts: merge.conflicts.map((each) => ({ ...each, line: each.line + above })),
  };
}

/** `undefined` for a file that is too long to merge. */
export async function mergedFile(
  formats: Formats,
  path: string,
  yours: string,
  base: string,
  theirs: string,
): Promise<Merge | undefined> {
  const merge = /\.[jt]sx?$/.test(path)
    ? await mergedModule(formats, path, plain(yours), plain(base), theirs)
    : await mergedText(formats, path, yours, base, theirs);
  const conflicts = merge?.conflicts.filter((each) => !isMade(each)) ?? [];
  return merge && { ...merge, conflicts, base: conflicts.length > 0 ? merge.base : theirs };
}
