import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { codeOf, type Database } from "@core/wireweave-library";
import { LRUCache } from "lru-cache";
import type { Drawing } from "./draw.ts";

const CACHE_BYTES = 64 * 2 ** 20;

export type View = Omit<Drawing, "code"> & { id: string; version: number };
type Gzipped = Uint8Array<ArrayBuffer>;

/** Gives each view's page, gzipped. It is drawn once, and off the thread that answers requests. */
export function drawnPages(database: Database): (view: View) => Promise<Gzipped> {
  let worker: Worker | undefined;
  let lastTurn: Promise<unknown> = Promise.resolve();

  async function draw({ id, version, ...drawing }: View): Promise<Gzipped> {
    const code = (await codeOf(database, id, version)) ?? "";
    worker ??= new Worker(process.argv[1] as string).on("error", () => {
      worker = undefined;
    });
    const thread = worker;
    thread.postMessage({ ...drawing, code });
    const [page] = await once(thread, "message");
    thread.unref();
    return page;
  }

  // A version never changes, so nothing here goes stale. Whether it may be seen is asked anew each time.
  const cache = new LRUCache<string, Gzipped, View>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (page) => page.length,
    ignoreFetchAbort: true,
    fetchMethod(_key, _stale, { context }) {
      const page = lastTurn.then(() => draw(context));
      lastTurn = page.catch(() => {});
      return page;
    },
  });
  return (view) => cache.forceFetch(JSON.stringify(view), { context: view });
}
