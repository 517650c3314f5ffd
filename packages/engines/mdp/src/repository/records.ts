import { posix } from "node:path";
import { textsOf } from "../json.ts";
import type { StateCapsule } from "../model.ts";
import { firstHeading, readMarkdown } from "../policy/markdown.ts";
import { remembered } from "../remembered.ts";
import { type Entry, emptyPostings, type Sample } from "../search/rank.ts";
import { termsOf } from "../search/terms.ts";

const TEXT_FILE = /\.(md|mdx|markdown|rst|adoc)$/i;
const IN_RECORD_FOLDER =
  /(^|\/)\.?(adrs?|decisions|(architecture|architectural|design)[-_ ]decisions?|([a-z]+[-_ ])?decision[-_ ](records?|log))\//i;
const NAMED_AS_RECORD = /(^|\/)adr[-_ ]?\d[^/]*$|(^|\/)architecture\/\d{3,4}-[^/]*$/i;
const NOT_A_RECORD = /(^|\/)(readme|_?index|toc|process)\.\w+$|(^|\/)(adr)?[-_\d]*(adr[-_])?template[^/]*$/i;
const STATUS =
  /\b(superseded|superceded|deprecated|rejected|abandoned|withdrawn|obsolete|accepted|approved|adopted|implemented|proposed|pending|draft)\b/i;
/** "## Status" with the word below it, "Status: accepted", or a row of a table. */
const STATUS_PLACE = /^[ \t#=*_|>:-]*status\b[ \t*_:|]*(?:\n[\s=-]*)?([^\n#][^\n]*(?:\n+[^\n#][^\n]*)?)/im;
/** A title says what a record is about; its body mentions much else. */
const TITLE_WEIGHT = 5;

export function isDecisionRecord(file: string): boolean {
  return (
    TEXT_FILE.test(file) && (IN_RECORD_FOLDER.test(file) || NAMED_AS_RECORD.test(file)) && !NOT_A_RECORD.test(file)
  );
}

/** A decision record in the shape of a capsule. Its id is its path. */
export async function readRecord(file: string, text: string, changedAt: Date): Promise<StateCapsule> {
  const { fields = {}, body } = await readMarkdown(text);
  const stated = textsOf(fields.status)[0] ?? STATUS_PLACE.exec(body)?.[1] ?? "";
  const words = stated.replace(/~~.*?~~/g, "");
  // "Accepted" often stays above a later "Superseded by".
  const status = /super[sc]eded by/i.test(words)
    ? "superseded"
    : (STATUS.exec(words)?.[1] ?? textsOf(fields.status)[0]);
  const date = Date.parse(String(fields.date ?? /^[^\w\n]*date\W+(\d{4}-\d\d-\d\d)/im.exec(body)?.[1]));
  const title =
    textsOf(fields.title)[0] ??
    /^(?:= (.+)|(?:=+\n)?(.+)\n={3,})/.exec(body)?.slice(1).find(Boolean) ??
    firstHeading(body) ??
    posix.parse(file).name;
  return {
    id: file,
    kind: "custom",
    version: 1,
    created_at: (Number.isNaN(date) ? changedAt : new Date(date)).toISOString(),
    context: { title, text: body },
    metadata: { file, ...(status && { status: status.toLowerCase().replace("superceded", "superseded") }) },
  };
}

const indexed = remembered((record: StateCapsule): { entry: Entry; counts: Map<string, number> } => {
  const title = termsOf(`${record.context?.title} ${posix.parse(record.id).name}`);
  const terms = termsOf(String(record.context?.text));
  const counts = new Map(title.map((term) => [term, TITLE_WEIGHT]));
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const [status = ""] = textsOf(record.metadata?.status);
  const touchedAt = Date.parse(record.created_at);
  return {
    entry: { id: record.id, kind: "custom", team: "", contextTeam: "", status, touchedAt, length: terms.length },
    counts,
  };
});

/** A project's decision records, searched in memory. */
export class DecisionRecords {
  private readonly byFile: Map<string, StateCapsule>;

  constructor(records: StateCapsule[]) {
    this.byFile = new Map(records.map((record) => [record.id, record]));
  }

  get size(): number {
    return this.byFile.size;
  }

  /** The highest number first, which is the newest. */
  ids(): string[] {
    return [...this.byFile.keys()].reverse();
  }

  get(file: string): StateCapsule | undefined {
    return this.byFile.get(file);
  }

  sample(terms: string[], byPrefix: boolean): Sample {
    const postings = emptyPostings(terms);
    let length = 0;
    for (const record of this.byFile.values()) {
      const { entry, counts } = indexed(record);
      length += entry.length;
      for (const [term, holders] of postings) {
        const count = byPrefix
          ? [...counts].reduce((sum, [each, times]) => sum + (each.startsWith(term) ? times : 0), 0)
          : counts.get(term);
        if (count) holders.add(entry, count);
      }
    }
    return { size: this.size, length, postings };
  }
}
