import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join, resolve } from "node:path";
import { onLoopback, serveFolders } from "@core/browser/serve";
import { sharedPath } from "@core/tooling/testing";

export interface RealPage {
  /** The folder that is served, and the page's path in it. */
  root: string;
  path: string;
}

/** The pages that SCREEN_BENCH_PAGES lists, a path on each line from that file's folder, or else those of ../shared. */
export function realPages(): RealPage[] {
  const list = process.env.SCREEN_BENCH_PAGES;
  if (list)
    return (readFileSync(list, "utf8").match(/\S+/g) ?? []).map((path) => ({ root: resolve(dirname(list)), path }));
  const root = sharedPath("screen/pages");
  return root ? readdirSync(root).flatMap((path) => (path.endsWith(".html") ? { root, path } : [])) : [];
}

/** What a seeding script says that it changed. `at` is the element's place among all, so that each load changes the same. */
export interface Seeded {
  labels: string[];
  at?: number;
}

/** Serves a page with a script in it that makes the one change named in `order`, and hears what that changed. */
export async function serveSeeded({ root, path }: RealPage, script: string) {
  const files = await serveFolders([root, join(root, dirname(path))]);
  const code = ["tools.js", script].map((name) => readFileSync(new URL(name, import.meta.url), "utf8")).join("\n");
  const state = { order: {} as { change?: string; seed?: number }, seeded: undefined as Seeded | undefined, lost: "" };
  const served = await onLoopback(
    createServer(async (request, response) => {
      const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
      if (pathname === "/seeded") state.seeded ??= JSON.parse(searchParams.get("told") ?? "");
      if (pathname === "/seeded" || pathname === state.lost)
        return void response.writeHead(pathname === "/seeded" ? 204 : 404).end();
      const file = await fetch(files.origin + pathname);
      const body = Buffer.from(await file.arrayBuffer());
      const order = JSON.stringify({ ...state.order, at: state.seeded?.at });
      response.writeHead(file.status, { "content-type": file.headers.get("content-type") ?? "text/plain" });
      response.end(pathname === `/${path}` ? `${body}<script>{const order = ${order};\n${code}}</script>` : body);
    }),
  );
  return {
    state,
    url: `${served.origin}/${path}`,
    /** The next loads have this change. */
    plant: (order: typeof state.order) => Object.assign(state, { order, seeded: undefined, lost: "" }),
    close: () => [served, files].map((each) => each.close()),
  };
}
