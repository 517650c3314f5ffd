import { randomBytes } from "node:crypto";
import { type FSWatcher, readdirSync, rmSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isInside } from "@core/files";

export const CACHE = ".cache";
const MARKER_WAIT_MS = 1000;
/** Linux queues 16,384 events and then drops them without a word that Node passes on. */
const TRUSTED_EVENTS = 8000;
const DEEPEST_FOLDER = 16;
/** Elsewhere one recursive watch keeps events in order. On Linux all watches share one queue. */
const WATCHES_EACH_FOLDER = process.platform === "linux";

/** Knows which capsule files may have changed, without looking at the others. */
export class Changes {
  private watchers: FSWatcher[] = [];
  private readonly folders = new Set<string>();
  private touched = new Set<string>();
  private events = 0;
  private isTrusted = false;
  private awaited: { marker: string; seen(): void } | undefined;

  constructor(
    private readonly root: string,
    private mayWatch: boolean,
    private readonly boundary?: string,
  ) {}

  /** The files touched since the last call; or, with `isAll`, every file there is. */
  async take(): Promise<{ files: string[]; isAll: boolean }> {
    if (this.isTrusted) await this.flush();
    const { touched } = this;
    const isSure =
      this.isTrusted && this.events < TRUSTED_EVENTS && ![...touched].some((path) => this.folders.has(path));
    this.touched = new Set();
    this.events = 0;
    if (isSure) return { files: [...touched].flatMap((path) => this.filesAt(path)), isAll: false };

    this.close();
    this.isTrusted = this.mayWatch;
    this.watch(WATCHES_EACH_FOLDER ? CACHE : "");
    return { files: this.walk(""), isAll: true };
  }

  /** After this, the next `take` gives every file. */
  close(): void {
    for (const watcher of this.watchers.splice(0)) watcher.close();
    this.folders.clear();
    this.isTrusted = false;
  }

  /** Events arrive in order, so once that of a file made now is here, every earlier one is too. */
  private async flush(): Promise<void> {
    const marker = `${CACHE}/marker-${randomBytes(6).toString("hex")}`;
    let timer: NodeJS.Timeout | undefined;
    this.isTrusted = await new Promise<boolean>((resolve) => {
      this.awaited = { marker, seen: () => resolve(this.isTrusted) };
      timer = setTimeout(resolve, MARKER_WAIT_MS, false);
      writeFileSync(join(this.root, marker), "");
    }).catch(() => false);
    clearTimeout(timer);
    rmSync(join(this.root, marker), { force: true });
  }

  private watch(folder: string): void {
    if (!this.isTrusted) return;
    const onEvent = (type: string, name: string | null) => {
      const path = [folder, name?.replaceAll("\\", "/")].filter(Boolean).join("/");
      this.events++;
      if (name === null) this.isTrusted = false;
      else if (path === this.awaited?.marker) this.awaited.seen();
      // Windows reports a change of a folder along with each change inside it.
      else if (!/(^|\/)\./.test(path) && !(type === "change" && this.folders.has(path))) this.touched.add(path);
    };
    try {
      const watcher = watch(join(this.root, folder), { persistent: false, recursive: !WATCHES_EACH_FOLDER }, onEvent);
      this.watchers.push(watcher.on("error", () => this.close()));
    } catch {
      // Out of watches, or the folder has just gone: the next call looks at every file.
      this.isTrusted = false;
    }
  }

  private filesAt(path: string): string[] {
    if (!isInside(join(this.root, path), this.boundary)) return [];
    if (isFolder(join(this.root, path))) return this.walk(path);
    return path.endsWith(".json") ? [path] : [];
  }

  /** A folder is watched before it is listed, so that no file falls between the two. */
  private walk(folder: string): string[] {
    if (folder.split("/").length > DEEPEST_FOLDER || this.folders.has(folder) || !isFolder(join(this.root, folder)))
      return [];
    this.folders.add(folder);
    if (WATCHES_EACH_FOLDER) this.watch(folder);
    return readdirSync(join(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.name.startsWith(".")) return [];
      return entry.isFile() ? (path.endsWith(".json") ? path : []) : this.filesAt(path);
    });
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
