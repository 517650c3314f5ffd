import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { readText } from "@core/files";
import type { FileFault, StateCapsule } from "../model.ts";
import { joinParts, type Rule, type Skipped } from "../policy/rule.ts";
import { stampOf } from "../store/capsule-file.ts";
import { Guard } from "./guard.ts";
import { Ignores } from "./ignores.ts";
import { followImports } from "./imports.ts";
import { realPlace } from "./places.ts";
import { DecisionRecords, isDecisionRecord, readRecord } from "./records.ts";
import { readRuleFile } from "./rule-files.ts";
import { governedBy, leadsToRules, mayBeRule, sourceOf } from "./sources.ts";
import { MOST_FOLDERS, walk } from "./walk.ts";
import { ScanWatch } from "./watch.ts";

const MAX_FILE_BYTES = 1024 * 1024;

/** What a team already keeps in its repository. */
export interface Holdings {
  rules: Rule[];
  records: DecisionRecords;
  faults: (FileFault & { isRecord?: boolean })[];
  skipped: Skipped[];
  hiddenPaths: Set<string>;
}

export const NO_HOLDINGS: Holdings = {
  rules: [],
  records: new DecisionRecords([]),
  faults: [],
  skipped: [],
  hiddenPaths: new Set(),
};

export interface RepositoryOptions {
  /** Without it, each call looks at every file. */
  watch?: boolean;
  /** The callers are a team, so one person's own rule files are not served. */
  isShared?: boolean;
}

interface Reading {
  stamp?: string;
  rule?: Rule;
  record?: StateCapsule;
  fault?: Holdings["faults"][number];
}

/** Reads rule files and decision records where they are, and again when they change. It writes nothing. */
export class Repository {
  private readings = new Map<string, Reading>();
  private last: { watch: ScanWatch; holdings: Holdings } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  private sibling: Repository | undefined;

  constructor(
    readonly root: string,
    private readonly options: RepositoryOptions = {},
  ) {}

  /** This project, or its copy in another worktree. */
  at(root: string): Repository {
    if (root === this.root) return this;
    if (this.sibling?.root !== root) {
      this.sibling?.close();
      this.sibling = new Repository(root, this.options);
    }
    return this.sibling;
  }

  holdings(): Promise<Holdings> {
    const turn = this.queue.then(async () =>
      this.options.watch && this.last && (await this.last.watch.holds()) ? this.last.holdings : this.scan(),
    );
    this.queue = turn.catch(() => {});
    return turn;
  }

  close(): void {
    this.last?.watch.close();
    this.sibling?.close();
  }

  private async scan(): Promise<Holdings> {
    const { root, options } = this;
    this.last?.watch.close();
    const reached = new Set<string>();
    const isRead = (file: string) => mayBeRule(file) || isDecisionRecord(file);
    const watch = new ScanWatch(root, (file) => isRead(file) || reached.has(file) || file.endsWith("ignore"));
    const ignores = new Ignores(root);
    const { files, hidden, isWhole } = walk(root, {
      ignores,
      onFolder: (folder) => options.watch && watch.add(folder),
    });
    const skipped: Skipped[] = hidden
      .filter(
        ({ path, by }) =>
          by === ".mlangignore" && (mayBeRule(path) || leadsToRules(path) || /^(\.mlang\/)?policies(\/|$)/.test(path)),
      )
      .map(({ path }) => ({ file: path, reason: ".mlangignore hides it" }));
    const wanted = new Set(files.filter(isRead).sort());
    for (const file of options.isShared ? wanted : []) {
      if (sourceOf(file)?.isPersonal && wanted.delete(file))
        skipped.push({ file, reason: "it is personal, and this server is shared" });
    }
    const guard = new Guard(root, ignores, new Set([...wanted].filter(sourceOf)));
    const readings = new Map<string, Reading>();
    for (const file of wanted) {
      const place = realPlace(root, file);
      if (place) reached.add(place);
      // CLAUDE.md is often a link to the AGENTS.md beside it.
      if (place && place !== file && wanted.has(place) && posix.dirname(place) === posix.dirname(file)) continue;
      const refusal = place === file ? undefined : await guard.refusal(file);
      const stamp = refusal ? undefined : stampOf(join(root, file));
      const known = this.readings.get(file);
      readings.set(
        file,
        stamp && known?.stamp === stamp ? known : { stamp, ...(await this.read(file, stamp, refusal)) },
      );
    }
    this.readings = readings;
    const all = [...readings.values()];
    const faults = all.flatMap(({ fault }) => fault ?? []);
    if (!isWhole) {
      const message = `Only the nearest ${MOST_FOLDERS} folders were searched for rules. List the others in .mlangignore.`;
      faults.push({ file: root, code: "TOO_LARGE", message });
    }
    const rules: Rule[] = [];
    for (const rule of withoutReplaced(
      all.flatMap(({ rule }) => rule ?? []),
      skipped,
    ))
      rules.push(await withImports(root, guard, rule, { skipped, reached }));
    const holdings = {
      rules: withDistinctIds(rules),
      records: new DecisionRecords(all.flatMap(({ record }) => record ?? [])),
      faults,
      skipped,
      hiddenPaths: new Set(hidden.map(({ path }) => path)),
    };
    this.last = { watch, holdings };
    return holdings;
  }

  private async read(file: string, stamp: string | undefined, refusal = "no file"): Promise<Reading> {
    const path = join(this.root, file);
    try {
      if (!stamp) throw new UserError("OUTSIDE", `it is a link that leads to ${refusal}`);
      const { size, mtime } = statSync(path);
      if (size > MAX_FILE_BYTES) throw new UserError("TOO_LARGE", "it is larger than 1 MB");
      const text = (await readText(path)) ?? "";
      return mayBeRule(file)
        ? { rule: await readRuleFile(file, text) }
        : { record: await readRecord(file, text, mtime) };
    } catch (error) {
      const code = errorCode(error) ?? "READ_FAILED";
      const cause = code === "NOT_UTF8" ? "it is not UTF-8 text" : errorMessage(error);
      return { fault: { file, code, message: `Not served: ${cause}.`, isRecord: !mayBeRule(file) } };
    }
  }
}

function withoutReplaced(rules: Rule[], skipped: Skipped[]): Rule[] {
  const replacers = new Map<string, string>();
  for (const { file } of rules) {
    const replaced = sourceOf(file)?.replaces;
    if (replaced) replacers.set(governedBy(file) + replaced, file);
  }
  return rules.filter(({ file }) => {
    const replacer = replacers.get(file);
    if (replacer) skipped.push({ file, reason: `${replacer} is read in its place` });
    return !replacer;
  });
}

async function withImports(
  root: string,
  guard: Guard,
  rule: Rule,
  notes: { skipped: Skipped[]; reached: Set<string> },
): Promise<Rule> {
  const imports = sourceOf(rule.file)?.imports;
  const [own] = rule.parts ?? [];
  if (!imports || !own || !/@|#\[\[/.test(own.text)) return rule;
  const { parts, missing, refused, watched } = await followImports(root, guard, own, imports);
  for (const file of watched) notes.reached.add(file);
  for (const { file, reason } of refused) notes.skipped.push({ file: rule.file, imported: file, reason });
  if (parts.length === 1 && missing.length === 0) return rule;
  return { ...rule, parts, missingImports: missing, policy: { ...rule.policy, _sourceMarkdown: joinParts(parts) } };
}

/** Two paths can give one id, as a_b.mdc and a-b.mdc do. */
function withDistinctIds(rules: Rule[]): Rule[] {
  const taken = new Set<string>();
  return rules.map((rule) => {
    let { id } = rule.policy;
    for (let count = 2; taken.has(id); count++) id = `${rule.policy.id}-${count}`;
    taken.add(id);
    return id === rule.policy.id ? rule : { ...rule, policy: { ...rule.policy, id } };
  });
}
