import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { errorCode, nearest, UserError } from "@core/diagnostics";
import { type Changes, commitChanges, recoverChanges, withLock } from "@core/files";
import { Formats, projectFormatter } from "@core/merge";
import { CONFIG_FILE, type Config, configText } from "../project/config.ts";
import { has } from "../project/locate.ts";
import { readSettings } from "../project/settings.ts";
import { registryToStore, requireConfig, type Workspace } from "../workspace.ts";
import { hashOf, matches, readBytes } from "./content.ts";
import { componentPath, confined, siteOf } from "./paths.ts";
import { placeFiles } from "./placement.ts";

const STORE = ".eoria";
const STORE_VERSION = 1;
const basePath = (hash: string) => `${STORE}/base/${hash}`;
const isHash = (hash: string) => /^[\da-f]{16}$/.test(hash);

/** The changes that one command will make to a project's files and records. */
export class Draft {
  readonly changes: Changes = new Map();
  readonly backups: { target: string; backup: string }[] = [];
  /** Steps outside the project, for once the changes are saved. */
  readonly afterwards: (() => unknown)[] = [];
  readonly formats: Formats;
  private readonly hashesBefore: string[];
  private readonly stamp = `${new Date().toISOString().replace(/[-:]|\..*/g, "")}-${randomBytes(3).toString("hex")}`;

  constructor(
    private readonly workspace: Workspace,
    readonly config: Config,
  ) {
    this.hashesBefore = this.hashes();
    const fromRegistries = [...config.installed.values()].flatMap((files) => [...files.keys()]);
    const { runsPrettier = true } = workspace.options;
    this.formats = new Formats(runsPrettier ? projectFormatter(workspace.root, fromRegistries) : undefined);
  }

  private hashes(): string[] {
    return [...this.config.installed.values()].flatMap((files) => [...files.values()]);
  }

  read(path: string): Promise<Buffer | undefined> {
    return readBytes(componentPath(this.workspace, this.config, path));
  }

  /** The registry's text as it was installed, if the project still has it. */
  async base(hash: string | undefined): Promise<string | undefined> {
    const text =
      hash && isHash(hash) ? (await readBytes(join(this.workspace.root, basePath(hash))))?.toString() : undefined;
    return text !== undefined && matches(text, hash) ? text : undefined;
  }

  /** Whether a file differs from what was installed by more than its formatting. `upstream` may stand in for a lost base. */
  async isEdited(path: string, local: string, recorded: string | undefined, upstream?: string): Promise<boolean> {
    if (matches(local, recorded)) return false;
    const base = upstream !== undefined && matches(upstream, recorded) ? upstream : await this.base(recorded);
    return base === undefined || !(await this.formats.isSame(path, local, base));
  }

  /** Notes that the file now descends from this registry text. */
  record(item: string, path: string, content: string): void {
    const hash = hashOf(content);
    this.config.installed.set(item, (this.config.installed.get(item) ?? new Map()).set(path, hash));
    this.changes.set(basePath(hash), content);
  }

  backUp(target: string, bytes: Buffer): void {
    // The suffix keeps compilers and bundlers off it.
    const backup = `${STORE}/backups/${this.stamp}/${target.replace(/^(\.\.\/|\/|\w:\/)+/, "")}.bak`;
    this.changes.set(backup, bytes).set(`${STORE}/backups/.gitignore`, "*\n");
    this.backups.push({ target, backup });
  }

  sharedWith(path: string, except: (item: string) => boolean): boolean {
    return [...this.config.installed].some(([item, files]) => !except(item) && files.has(path));
  }

  async save(): Promise<void> {
    const inUse = new Set(this.hashes());
    for (const hash of this.hashesBefore) if (!inUse.has(hash) && isHash(hash)) this.changes.set(basePath(hash), null);
    if (this.changes.size === 0) return;
    const { file, installed, registry, components, alias } = this.config;
    this.changes
      .set(`${STORE}/version`, `${STORE_VERSION}\n`)
      .set(CONFIG_FILE, configText(file, installed, file ? {} : { registry, components, alias }));
    this.workspace.options.signal?.throwIfAborted();
    await commitChanges(siteOf(this.workspace, this.config), this.changes);
  }
}

export function locked<Result>(workspace: Workspace, work: () => Promise<Result>): Promise<Result> {
  return withLock(join(workspace.root, ".eoria.lock"), async () => {
    await recoverChanges(siteOf(workspace, workspace.config));
    return work();
  });
}

/** Plans against the project as it is once the lock is held, then saves all of the plan or none. */
export function changeProject<Result>(
  workspace: Workspace,
  dryRun: boolean,
  plan: (draft: Draft) => Promise<Result>,
): Promise<Result> {
  const run = async () => {
    const config = requireConfig({
      root: workspace.root,
      config: await readSettings(workspace.root, registryToStore(workspace.root, workspace.options)),
    });
    const version = Number(
      (await readBytes(confined(workspace, config, `${STORE}/version`)))?.toString() ?? STORE_VERSION,
    );
    if (!(version <= STORE_VERSION))
      throw new UserError(
        "NEWER_FORMAT",
        `${join(workspace.root, STORE)} was written by a newer eoria. Upgrade this one; nothing was changed.`,
      );
    const draft = new Draft(workspace, config);
    const result = await plan(draft);
    if (dryRun) return result;
    await draft.save();
    for (const step of draft.afterwards) await step();
    return result;
  };
  return dryRun ? run() : locked(workspace, run);
}

/** Whether any file of an item is in the project, as when another tool copied it. */
async function isPresent(workspace: Workspace, config: Config, key: string): Promise<boolean> {
  const item = await workspace.registry
    .item(key)
    .catch((error) => (errorCode(error) === "NOT_FOUND" ? undefined : Promise.reject(error)));
  return (
    item !== undefined && (await placeFiles(workspace, config, item)).some(({ path }) => has(workspace.root, path))
  );
}

/** The named items, which must be installed or, with `orPresent`, have their files in the project. With no names, all. */
export async function installedKeys(
  workspace: Workspace,
  names: string[] = [],
  { orPresent = false } = {},
): Promise<string[]> {
  const config = requireConfig(workspace);
  const { installed } = config;
  const keys = await Promise.all(names.map((name) => (installed.has(name) ? name : workspace.registry.keyOf(name))));
  const isKnown = await Promise.all(
    keys.map((key) => installed.has(key) || (orPresent && isPresent(workspace, config, key))),
  );
  const faults = keys
    .filter((_, index) => !isKnown[index])
    .map((key) => {
      const near = nearest(key, installed.keys());
      return `"${key}" is not installed in ${workspace.root}.${near.length > 0 ? ` Did you mean ${near.join(" or ")}?` : ""}`;
    });
  if (faults.length > 0) throw new UserError("NOT_INSTALLED", faults.join("\n"));
  return [...new Set(keys.length > 0 ? keys : installed.keys())];
}
