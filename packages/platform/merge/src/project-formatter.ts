import { execFile } from "node:child_process";
import { join, resolve } from "node:path";
import { findUp } from "@core/files";
import { ProjectPrettier } from "./project-prettier.ts";

export interface Formatter {
  /** The text as it would be saved at `path`, from the project's folder. `undefined` where the formatter fails. */
  format(path: string, text: string): Promise<string | undefined>;
}

const ANSWER_MS = 20_000;
const BIOME_BIN = "node_modules/@biomejs/biome/bin/biome";
const FORMATTER_CONFIG = /prettier|biome\.jsonc?$|package\.(json|yaml)$/i;

function biome(root: string, bin: string): Formatter {
  let isStuck = false;
  const run = (path: string, text: string) =>
    new Promise<string | undefined>((done) => {
      const args = [bin, "format", `--stdin-file-path=${resolve(root, path)}`];
      const child = execFile(process.execPath, args, { cwd: root, timeout: ANSWER_MS }, (error, printed) => {
        isStuck ||= error?.killed === true;
        done(error || !printed ? undefined : printed.replaceAll("\r\n", "\n"));
      });
      child.stdin?.on("error", () => {}).end(text);
    });
  return { format: async (path, text) => (isStuck ? undefined : run(path, text)) };
}

/**
 * The Biome or Prettier that the project has installed, if any. It runs the project's config and plugins, so do not
 * ask for it on behalf of a remote or read-only caller.
 * @param foreignFiles The files that someone other than the user wrote. With a config among them, nothing is run.
 */
export function projectFormatter(root: string, foreignFiles: Iterable<string> = []): Formatter | undefined {
  if ([...foreignFiles].some((path) => FORMATTER_CONFIG.test(path))) return undefined;
  const folderWith = (name: string) => findUp(root, name, { withinRepository: true });
  const installed = (folderWith("biome.json") ?? folderWith("biome.jsonc")) && folderWith(BIOME_BIN);
  const ownBiome = installed ? biome(root, join(installed, BIOME_BIN)) : undefined;
  const prettier = folderWith("node_modules/prettier/package.json") ? new ProjectPrettier(root) : undefined;
  if (!ownBiome || !prettier) return ownBiome ?? prettier;
  // Some projects lint with Biome and turn its formatter off.
  return { format: async (path, text) => (await ownBiome.format(path, text)) ?? prettier.format(path, text) };
}
