// `.screen/`, where each export keeps the text that it last wrote, as the base of the next merge.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UserError } from "@core/diagnostics";
import { type Changes, commitChanges, isInside, readText, recoverChanges, type Site, withLock } from "@core/files";
import { parseEdited } from "@core/json/syntax";
import { plain } from "@core/merge";
import { isObject } from "@core/screen";
import { slashed } from "./read.ts";

const FOLDER = ".screen";
const VERSION = 1;

/** What is remembered of one outDir. Its paths are from the folder that holds `.screen/`. */
export interface ExportRecord {
  routesDir?: string;
  /** By source, the names that were given. */
  names: Record<string, string>;
  /** By path, the hash of the design's text before it was formatted. */
  files: Record<string, string>;
  /** The paths whose conflicts were reported. */
  conflicts: string[];
}

export const hashOf = (text: string) => createHash("sha256").update(plain(text)).digest("hex").slice(0, 16);

const isTexts = (value: unknown) =>
  typeof value === "object" && !!value && Object.values(value).every((each) => typeof each === "string");

export class Store {
  readonly changes: Changes = new Map();
  private readonly site: Site = { journal: `${FOLDER}/journal`, locate: (path) => this.locate(path) };
  private readonly folder: string;

  constructor(
    readonly home: string,
    outDir: string,
  ) {
    this.folder = `${FOLDER}/${slashed(home, outDir).replaceAll("/", "+") || "+"}`;
  }

  locate(path: string): string {
    const whole = join(this.home, path);
    if (isInside(whole, this.home)) return whole;
    throw new UserError(
      "OUTSIDE",
      `${whole} leads out of ${this.home}. Nothing was written. Remove the link, or give another folder.`,
    );
  }

  read = (path: string) => readText(this.locate(path));

  /** These names end so that no compiler, linter or formatter takes the files for its own. */
  basePath = (path: string) => `${this.folder}/base/${path}.base`;
  private recordPath = () => `${this.folder}/export.record`;

  /** A name for the copy of a file, which holds no other copy. */
  copyPath = (path: string, text: string) => `${FOLDER}/replaced/${path}.${hashOf(text).slice(0, 8)}`;

  async record(): Promise<ExportRecord> {
    const text = await this.read(this.recordPath());
    if (text === undefined) return { names: {}, files: {}, conflicts: [] };
    const { value } = parseEdited(text);
    const isSound = isObject(value) && isTexts(value.names) && isTexts(value.files) && Array.isArray(value.conflicts);
    if (isSound && typeof (value.routesDir ?? "") === "string") return value as unknown as ExportRecord;
    throw new UserError(
      "BAD_RECORD",
      `${this.locate(this.recordPath())} is damaged, as by a merge. Restore it from version control, or delete it: edited files are then skipped.`,
    );
  }

  private async checkVersion(): Promise<void> {
    const version = (await this.read(`${FOLDER}/version`))?.trim() ?? String(VERSION);
    if (version !== String(VERSION))
      throw new UserError(
        "NEWER_FORMAT",
        `${this.locate(FOLDER)} has version ${version.slice(0, 20)}, and this release knows ${VERSION}. Upgrade, and export again.`,
      );
  }

  /** Runs `work` with no other export at work, and after undoing one that was killed. */
  async open<Result>(isDry: boolean | undefined, work: () => Promise<Result>): Promise<Result> {
    await this.checkVersion();
    if (isDry) return work();
    const created: string[] = [];
    for (let folder = this.locate(FOLDER); !existsSync(folder); folder = dirname(folder)) created.push(folder);
    try {
      return await withLock(this.locate(`${FOLDER}/lock`), () => recoverChanges(this.site).then(work));
    } catch (error) {
      for (const folder of created) await rmdir(folder).catch(() => {});
      throw error;
    }
  }

  /** Makes all the changes or none. */
  async commit(record: ExportRecord): Promise<void> {
    const files = Object.fromEntries(Object.entries(record.files).sort(([a], [b]) => (a < b ? -1 : 1)));
    this.changes.set(this.recordPath(), `${JSON.stringify({ ...record, files }, null, 2)}\n`);
    const fixed = { version: `${VERSION}\n`, ".gitignore": "/journal\n/lock*\n/replaced\n" };
    for (const [name, text] of Object.entries(fixed))
      if (!existsSync(this.locate(`${FOLDER}/${name}`))) this.changes.set(`${FOLDER}/${name}`, text);
    await commitChanges(this.site, this.changes);
    for (const [path, text] of this.changes) {
      let folder = dirname(this.locate(path));
      while (
        text === null &&
        (await rmdir(folder).then(
          () => true,
          () => false,
        ))
      )
        folder = dirname(folder);
    }
  }
}
