import { join, resolve } from "node:path";
import { errorCode, errorMessage } from "@core/diagnostics";
import { compareItems } from "../install/compare.ts";
import { CONFIG_FILE, DEFAULTS } from "../project/config.ts";
import { has, isFolder } from "../project/locate.ts";
import { readPackages } from "../project/packages.ts";
import { isRemote } from "../registry/downloads.ts";
import { isPlainName } from "../registry/schema.ts";
import type { Workspace } from "../workspace.ts";

const SHOWN_PACKAGES = ["@eoria/core", "react-native-unistyles", "react-native-reanimated", "react-native-worklets"];

/** Why the registry cannot be read right now, or null. A cached copy does not count. */
export async function registryError({ registry, problem, options, config }: Workspace): Promise<string | null> {
  if (problem && !options.registry) return "Not tried, as the project's registry is not known.";
  const keys = [...(config?.installed.keys() ?? [])];
  const answers = async (key: string) => registry.item(await registry.keyOf(key));
  // A registry need not have a catalogue, and a project whose items are all from elsewhere need not reach it.
  const [own] = keys.filter(isPlainName);
  const probe =
    keys[0] && !own && registry.base === DEFAULTS.registry
      ? answers(keys[0])
      : registry
          .catalogue()
          .catch((error) =>
            own && errorCode(error) === "NO_CATALOGUE"
              ? answers(own).catch(() => Promise.reject(error))
              : Promise.reject(error),
          );
  return probe.then(() => registry.downloads.staleNote ?? null, errorMessage);
}

export async function projectInfo(workspace: Workspace, version: string) {
  const { root, config, problem, registry, options } = workspace;
  const error = await registryError(workspace);
  const notes: string[] = [];
  const note = (fault: unknown) => void notes.push(errorMessage(fault));
  const packages = await readPackages(root).catch(note);
  const compared =
    (config && (await compareItems(workspace, config, [...config.installed.keys()], error === null).catch(note))) ?? [];
  const exists = (folder: string) => isFolder(resolve(root, folder));
  return {
    cli: { version },
    root,
    config: {
      path: has(root, CONFIG_FILE) ? join(root, CONFIG_FILE) : null,
      error: problem?.message ?? null,
      values: config
        ? {
            registry: config.registry.replace(/(?<=:\/\/)[^/]*@/, ""),
            components: config.components,
            alias: config.alias,
          }
        : null,
    },
    registry: {
      location: registry.label,
      source: options.registry ? "flag" : config?.file ? CONFIG_FILE : "default",
      remote: isRemote(registry.base),
      reachable: error === null,
      error,
    },
    components: config
      ? { directory: config.components, alias: config.alias, exists: exists(config.components) }
      : null,
    blocks: config ? { directory: config.blocks, exists: exists(config.blocks) } : null,
    installed: compared.map(({ name, files }) => ({
      name,
      files: files.map(({ path, status, label }) => ({ path, status, label })),
    })),
    packageManager: packages?.manager ?? "npm",
    expo: packages?.expo ?? false,
    packages: Object.fromEntries(SHOWN_PACKAGES.map((name) => [name, packages?.range(name) ?? null])),
    ...(notes.length > 0 && { notes }),
  };
}
