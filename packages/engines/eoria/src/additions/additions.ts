import type { Status } from "../install/content.ts";
import type { Draft } from "../install/draft.ts";
import type { Placed } from "../install/placement.ts";
import type { Item } from "../registry/registry.ts";
import type { Workspace } from "../workspace.ts";
import type { Addition, SharedFile } from "./addition.ts";
import { RECORD_FILE, type Recorded, readRecord, recordText } from "./record.ts";
import { SharedFiles } from "./shared-files.ts";

/** What came of an item's additions to one file, by key. `kept` are the user's own values, which stay. */
export type Applied = { item: string; target: string } & Partial<Record<Action, string[]>>;
type Action = "added" | "changed" | "removed" | "kept";

/** `add` restores what the user deleted, `overwrite` also replaces their CSS, and `update` does neither. */
type Mode = "add" | "overwrite" | "update";

const placeOf = (target: string, key: string) => `${target}\n${key}`;

/** Applies, updates and takes back what items add to the project's stylesheet and env files, one value at a time. */
export class Additions {
  private readonly applied = new Map<string, Applied>();
  private readonly files: SharedFiles;

  private constructor(
    workspace: Workspace,
    private readonly draft: Draft,
    private readonly record: Map<string, Recorded[]>,
  ) {
    this.files = new SharedFiles(workspace, draft);
  }

  static async of(workspace: Workspace, draft: Draft): Promise<Additions> {
    return new Additions(workspace, draft, await readRecord(workspace.root));
  }

  async apply(item: Item, envFiles: Placed[], mode: Mode): Promise<void> {
    const { wanted, notApplied } = await this.files.wantedBy(item, envFiles);
    item.notApplied.push(...notApplied);
    const earlier = this.recordedFor(item.key);
    const now: Recorded[] = [];
    for (const [target, additions] of wanted) {
      const file = await this.files.open(target);
      for (const addition of additions) {
        now.push(this.settle(item.key, target, file, addition, earlier.get(placeOf(target, addition.key)), mode));
        earlier.delete(placeOf(target, addition.key));
      }
    }
    // With the stylesheet out of reach, nothing says that the item has dropped its CSS.
    const dropped = [...earlier.values()];
    this.record.set(item.key, notApplied.length > 0 ? [...now, ...dropped] : now);
    if (notApplied.length === 0) await this.takeBack(item.key, dropped);
    const { installed } = this.draft.config;
    if (now.length > 0 && !installed.has(item.key)) installed.set(item.key, new Map());
  }

  async remove(item: string): Promise<void> {
    const recorded = this.record.get(item) ?? [];
    this.record.delete(item);
    await this.takeBack(item, recorded);
  }

  /** How each shared file differs from what the item wants. An env file shows keys only. */
  async compare(item: Item, envFiles: Placed[]) {
    const earlier = this.recordedFor(item.key);
    const compared = [];
    for (const [path, additions] of (await this.files.wantedBy(item, envFiles)).wanted) {
      const file = await this.files.open(path);
      const lines: string[] = [];
      const lacking: string[] = [];
      const causes = new Set<Status>();
      for (const { key, value, isDerived } of additions) {
        const local = file.get(key);
        if (local !== undefined && (file.isSecret || isDerived || file.areAlike(local, value))) continue;
        const base = earlier.get(placeOf(path, key))?.value;
        if (base !== value) causes.add("upstream");
        if (base !== undefined && (local === undefined || !file.areAlike(local, base))) causes.add("local");
        if (local === undefined) lacking.push(key);
        else lines.push(`-${key}: ${local}`);
        lines.push(file.isSecret || !value ? `+${key}` : `+${key}: ${value}`);
      }
      const status: Status = causes.size > 1 ? "both" : ([...causes][0] ?? "unchanged");
      compared.push({ path, status, lacking, diff: lines.join("\n") });
    }
    return compared;
  }

  /** Puts the changes into the draft. */
  save(): { written: string[]; applied?: Applied[] } {
    const applied = [...this.applied.values()];
    const changed = applied.filter(({ added, changed, removed }) => added ?? changed ?? removed);
    const text = recordText(this.record);
    if (text !== null || this.draft.changes.size > 0 || applied.length > 0) this.draft.changes.set(RECORD_FILE, text);
    return {
      written: this.files.save(new Set(changed.map(({ target }) => target))),
      ...(applied.length > 0 && { applied }),
    };
  }

  private settle(
    item: string,
    target: string,
    file: SharedFile,
    addition: Addition,
    earlier: Recorded | undefined,
    mode: Mode,
  ): Recorded {
    const { key, value } = addition;
    const local = file.get(key);
    const write = (action: Action, more: Partial<Recorded> = {}) => {
      file.set(addition);
      this.note(item, target, action, key);
      return { target, key, value, ...more };
    };
    if (local === undefined) return earlier && mode === "update" ? { ...earlier, value } : write("added");
    const origin = earlier ?? this.sharers(item, target, key)[0] ?? { isYours: true };
    const unchanged = { ...origin, target, key, value };
    if (file.areAlike(local, value) || addition.isDerived) return unchanged;
    if (!file.isSecret) {
      if (earlier && !earlier.isYours && file.areAlike(local, earlier.value))
        return write("changed", { replaced: earlier.replaced });
      if (mode === "overwrite" || (addition.replaces && !earlier)) return write("changed", { replaced: local });
    }
    if (mode !== "update" || earlier?.value !== value)
      this.note(item, target, "kept", file.isSecret ? key : `${key} (the registry has ${value})`);
    return unchanged;
  }

  private async takeBack(item: string, recorded: Recorded[]): Promise<void> {
    for (const { target, key, value, isYours, replaced } of recorded) {
      const sharers = this.sharers(item, target, key);
      // An item that was laid over this one now stands on what this one stood on.
      for (const other of isYours ? [] : sharers) if (other.replaced === value) other.replaced = replaced;
      if (isYours || sharers.some((other) => other.value === value)) continue;
      const file = await this.files.open(target);
      const local = file.get(key);
      if (local === undefined) continue;
      const successor = replaced ?? sharers[0]?.value;
      if (!file.areAlike(local, value) || (file.isSecret && successor !== undefined))
        this.note(item, target, "kept", key);
      else {
        if (successor === undefined) file.delete(key);
        else file.set({ key, value: successor });
        this.note(item, target, successor === undefined ? "removed" : "changed", key);
      }
    }
  }

  private recordedFor(item: string): Map<string, Recorded> {
    return new Map(this.record.get(item)?.map((each) => [placeOf(each.target, each.key), each]));
  }

  private sharers(item: string, target: string, key: string): Recorded[] {
    return [...this.record].flatMap(([other, all]) =>
      other === item ? [] : all.filter((each) => each.key === key && each.target === target),
    );
  }

  private note(item: string, target: string, action: Action, key: string): void {
    const entry = this.applied.get(placeOf(target, item)) ?? { item, target };
    entry[action] = [...(entry[action] ?? []), key];
    this.applied.set(placeOf(target, item), entry);
  }
}
