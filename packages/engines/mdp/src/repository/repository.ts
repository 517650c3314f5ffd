import { statSync } from "node:fs";
import { isAbsolute, join, posix, relative } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { readText } from "@core/files";
import type { FileFault, PolicyCard, StateCapsule } from "../model.ts";
import { type Target, targetOf } from "../policy/scope.ts";
import { stampOf } from "../store/capsule-file.ts";
import { DecisionRecords, isDecisionRecord, readRecord } from "./records.ts";
import { mayBeRule, readRuleFile } from "./rule-files.ts";
import { isFolder, MOST_FOLDERS, realPlace, walk } from "./walk.ts";
import { ScanWatch } from "./watch.ts";

const MAX_FILE_BYTES = 1024 * 1024;
/** A folder is judged by this many of its files, the nearest first. */
const SAMPLED_FILES = 2000;

/** What a team already keeps in its repository. */
export interface Holdings {
  rules: PolicyCard[];
  records: DecisionRecords;
  faults: (FileFault & { isRecord?: boolean })[];
  /** Rule files and folders that an ignore file hides. */
  hidden: string[];
}

export const NO_HOLDINGS: Holdings = { rules: [], records: new DecisionRecords([]), faults: [], hidden: [] };

interface Reading {
  stamp?: string;
  rule?: PolicyCard;
  record?: StateCapsule;
  fault?: Holdings["faults"][number];
}

/** Reads rule files and decision records where they are, and again when they change. It writes nothing. */
export class Repository {
  private readings = new Map<string, Reading>();
  private last: { watch: ScanWatch; holdings: Holdings } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly root: string,
    private readonly mayWatch = true,
  ) {}

  holdings(): Promise<Holdings> {
    const turn = this.queue.then(async () =>
      this.mayWatch && this.last && (await this.last.watch.holds()) ? this.last.holdings : this.scan(),
    );
    this.queue = turn.catch(() => {});
    return turn;
  }

  close(): void {
    this.last?.watch.close();
  }

  private async scan(): Promise<Holdings> {
    this.close();
    const linked = new Set<string>();
    const isRead = (file: string) => mayBeRule(file) || isDecisionRecord(file);
    const watch = new ScanWatch(this.root, (file) => isRead(file) || linked.has(file) || file.endsWith("ignore"));
    const { files, hidden, isWhole } = walk(this.root, { onFolder: (folder) => this.mayWatch && watch.add(folder) });
    const wanted = new Set(files.filter(isRead).sort());
    const readings = new Map<string, Reading>();
    for (const file of wanted) {
      const place = realPlace(this.root, file);
      // CLAUDE.md is often a link to the AGENTS.md beside it.
      if (place && place !== file && wanted.has(place) && posix.dirname(place) === posix.dirname(file)) continue;
      if (place) linked.add(place);
      const stamp = place && stampOf(join(this.root, file));
      const known = this.readings.get(file);
      readings.set(file, stamp && known?.stamp === stamp ? known : { stamp, ...(await this.read(file, stamp)) });
    }
    this.readings = readings;
    const all = [...readings.values()];
    const faults = all.flatMap(({ fault }) => fault ?? []);
    if (!isWhole) {
      const message = `Only the nearest ${MOST_FOLDERS} folders were searched for rules. List the others in .mlangignore.`;
      faults.push({ file: this.root, code: "TOO_LARGE", message });
    }
    const holdings = {
      rules: withDistinctIds(all.flatMap(({ rule }) => rule ?? [])),
      records: new DecisionRecords(all.flatMap(({ record }) => record ?? [])),
      faults,
      hidden: hidden.filter((path) => mayBeRule(path) || /(^|\/)\.(cursor|claude)$/.test(path)),
    };
    this.last = { watch, holdings };
    return holdings;
  }

  private async read(file: string, stamp: string | undefined): Promise<Reading> {
    const path = join(this.root, file);
    try {
      if (!stamp) throw new UserError("OUTSIDE", "it is a link that leads to no file in the project");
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

/** Two paths can give one id, as a_b.mdc and a-b.mdc do. */
function withDistinctIds(rules: PolicyCard[]): PolicyCard[] {
  const taken = new Set<string>();
  return rules.map((rule) => {
    let { id } = rule;
    for (let count = 2; taken.has(id); count++) id = `${rule.id}-${count}`;
    taken.add(id);
    return id === rule.id ? rule : { ...rule, id };
  });
}

/** The paths that a caller gave, from the project's root, with the files of each folder among them. */
export function targetsIn(root: string, paths: string[]): Target[] {
  return paths.map((given) => {
    const target = targetOf(isAbsolute(given) ? relative(root, given) : given);
    if (target.path.split("/").includes("..") || !isFolder(join(root, target.path))) return target;
    return { ...target, files: walk(root, { under: target.path && `${target.path}/` }).files.slice(0, SAMPLED_FILES) };
  });
}
