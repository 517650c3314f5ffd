import { type FSWatcher, watch } from "node:fs";
import { join } from "node:path";
import { setImmediate as yieldTurn } from "node:timers/promises";
import { isFolder } from "./places.ts";

/** Linux queues 16,384 events and then drops them without a word that Node passes on. */
const TRUSTED_EVENTS = 8000;
/** Watches are a limited resource that the user's editor needs too. */
const MOST_WATCHES = 5000;
/** How long a scan stands where not every folder is watched. */
const UNWATCHED_MS = 2000;
/** Elsewhere one recursive watch does it. */
const WATCHES_EACH_FOLDER = process.platform === "linux";

/** Says whether a scan of the project still holds, without looking at the project. */
export class ScanWatch {
  private readonly watchers: FSWatcher[] = [];
  private readonly folders = new Set<string>();
  private events = 0;
  private isChanged = false;
  private expiresAt = Number.POSITIVE_INFINITY;

  constructor(
    private readonly root: string,
    private readonly matters: (file: string) => boolean,
  ) {}

  /** Takes a folder with its slash, or "" for the root. */
  add(folder: string): void {
    this.folders.add(folder);
    if (folder && !WATCHES_EACH_FOLDER) return;
    try {
      if (this.watchers.length >= MOST_WATCHES) throw new RangeError("Too many folders to watch.");
      const options = { persistent: false, recursive: !WATCHES_EACH_FOLDER };
      const watcher = watch(join(this.root, folder), options, (type, name) => this.note(type, folder, name));
      this.watchers.push(watcher.on("error", () => this.close()));
    } catch {
      this.expiresAt = Date.now() + UNWATCHED_MS;
    }
  }

  async holds(): Promise<boolean> {
    // Between two turns the event loop polls, which delivers the events of every earlier write.
    await yieldTurn();
    await yieldTurn();
    return !this.isChanged && this.events < TRUSTED_EVENTS && Date.now() < this.expiresAt;
  }

  close(): void {
    this.isChanged = true;
    for (const watcher of this.watchers.splice(0)) watcher.close();
  }

  private note(type: string, folder: string, name: string | null): void {
    this.events++;
    if (this.isChanged) return;
    const path = folder + name?.replaceAll("\\", "/");
    if (name !== null && !this.folders.has(path.slice(0, path.lastIndexOf("/") + 1))) return;
    this.isChanged =
      name === null ||
      this.matters(path) ||
      (type === "rename" && (this.folders.has(`${path}/`) || isFolder(join(this.root, path))));
  }
}
