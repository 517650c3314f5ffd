import { relative } from "node:path";
import { pack, shell } from "../pack.ts";
import { publishedFolders, ROOT, readManifest } from "../workspace.ts";

/** The folders whose version the registry lacks: the release workflow's matrix. */
export function unpublished(env?: NodeJS.ProcessEnv): string[] {
  const isPublished = (folder: string) => {
    const { name, version } = readManifest(folder);
    try {
      return shell(`npm view ${name}@${version} version --prefer-online --loglevel=error`, ROOT, env).trim() !== "";
    } catch (error) {
      // Any other failure says nothing about what is published.
      if (/\bE404\b/.test((error as Error).message)) return false;
      throw error;
    }
  };
  return publishedFolders()
    .filter((folder) => !isPublished(folder))
    .map((folder) => relative(ROOT, folder).replaceAll("\\", "/"));
}

/** pnpm packs, because it resolves the workspace's own version ranges; npm publishes, because it makes the provenance. */
export function publish(folder: string, flags: string[], env?: NodeJS.ProcessEnv): string {
  return shell(`npm publish "${pack(folder)}" --access public --loglevel=notice ${flags.join(" ")}`, ROOT, env);
}
