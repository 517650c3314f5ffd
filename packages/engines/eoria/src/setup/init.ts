import { mkdir } from "node:fs/promises";
import { join, posix, relative, resolve } from "node:path";
import { errorMessage } from "@core/diagnostics";
import { readBytes } from "../install/content.ts";
import { locked } from "../install/draft.ts";
import { confined } from "../install/paths.ts";
import { type Changes, commit } from "../install/transaction.ts";
import { CONFIG_FILE, type Config, configOf, configText, DEFAULTS, readConfig, tidyPath } from "../project/config.ts";
import { has, isFolder } from "../project/locate.ts";
import { REQUIRED_PACKAGES, readPackages } from "../project/packages.ts";
import { readTsconfig, type Tsconfig } from "../project/tsconfig.ts";
import { requireConfig, type Workspace } from "../project/workspace.ts";
import { isRemote } from "../registry/downloads.ts";
import { babelFault, babelFile } from "./babel.ts";
import { aliasPrefix, entryFile, importsTheme, sourceRoot } from "./layout.ts";
import { babelConfig, UNISTYLES, withFirstImport } from "./templates.ts";

export interface InitArgs {
  dir?: string;
  alias?: string;
  /** Go on although the project has an eoria.json. */
  yes?: boolean;
}

/** The theme file and the tsconfig alias, where they are lacking. */
function repairs(root: string, config: Config, tsconfig: Tsconfig): Changes {
  const changes: Changes = new Map();
  const source = sourceRoot(config, tsconfig);
  const prefix = aliasPrefix(config.alias);
  const theme = posix.join(source, "unistyles.ts");
  if (!has(root, theme)) changes.set(theme, UNISTYLES);
  if (prefix && tsconfig && !tsconfig.resolve(`${config.alias}/x`))
    changes.set("tsconfig.json", tsconfig.withAlias(`${prefix}/*`, source));
  return changes;
}

/** What `doctor --fix` can mend without a package manager. */
export async function repairProject(workspace: Workspace): Promise<void> {
  const config = requireConfig(workspace);
  await locked(workspace, async () =>
    commit(
      workspace,
      config,
      repairs(workspace.root, config, await readTsconfig(workspace.root).catch(() => undefined)),
    ),
  );
}

/** Whichever of the folder and the alias is not given follows from the other, so that the two agree. */
async function chooseSettings(
  { root, options, registry }: Workspace,
  existing: Config | undefined,
  args: InitArgs,
  tsconfig: Tsconfig,
) {
  const dir = args.dir && tidyPath(relative(root, resolve(root, args.dir)));
  const named = args.alias ?? existing?.alias ?? (await registry.namespaces()).alias("ui");
  const home = tsconfig?.resolve("@/") ?? (dir && !dir.startsWith("src/") ? "." : "src");
  const inHome = dir && posix.relative(home, dir);
  const alias = named ?? (inHome && !inHome.startsWith("..") ? `@/${inHome}` : DEFAULTS.alias);
  const components =
    dir ||
    existing?.components ||
    tsconfig?.resolve(alias) ||
    (/^[@~]\//.test(alias) ? `src/${alias.slice(2)}` : DEFAULTS.components);
  const given = options.registry;
  // A folder is stored as seen from the config, which is where it is read from.
  const location =
    given &&
    (isRemote(given) || resolve(root, given) === registry.base ? given : tidyPath(relative(root, registry.base)));
  return { ...(location && { registry: location }), components, alias };
}

export function initProject(workspace: Workspace, args: InitArgs = {}) {
  const { root } = workspace;
  return locked(workspace, async () => {
    if (has(root, CONFIG_FILE) && !args.yes)
      return {
        written: [],
        warnings: [`${join(root, CONFIG_FILE)} exists already. Pass --yes to run the setup again.`],
        installCommand: null,
      };
    const existing = await readConfig(root);
    const warnings: string[] = [];
    const tsconfig = await readTsconfig(root).catch(
      (error) => void warnings.push(`${errorMessage(error)} The import alias was not checked.`),
    );
    const packages = await readPackages(root);
    const settings = await chooseSettings(workspace, existing, args, tsconfig);
    const config = configOf({ ...existing?.file?.value, ...settings });
    const changes: Changes = new Map([
      [CONFIG_FILE, configText(existing?.file, config.installed, settings)],
      ...repairs(root, config, tsconfig),
    ]);

    const source = sourceRoot(config, tsconfig);
    const entry = entryFile(root, source);
    const prefix = aliasPrefix(config.alias);
    if (!(await importsTheme(root, entry, packages.main))) {
      const nearby = posix
        .relative(posix.dirname(entry ?? "."), posix.join(source, "unistyles"))
        .replace(/^(?!\.)/, "./");
      // A tsconfig may map the components alone, and then the bare prefix would not resolve.
      const specifier =
        prefix && (!tsconfig?.resolve(`${config.alias}/x`) || tsconfig.resolve(`${prefix}/`))
          ? `${prefix}/unistyles`
          : nearby;
      if (entry) changes.set(entry, withFirstImport(String(await readBytes(join(root, entry))), specifier));
      else warnings.push(`No entry file was found. Put import '${specifier}' on the first line of yours.`);
    }
    const fault = await babelFault(root, packages);
    // The Unistyles plugin refuses the project's own folder as its root.
    const babelRoot =
      source !== "." ? source : isFolder(join(root, "app")) ? "app" : (config.components.split("/")[0] ?? "src");
    if (!babelFile(root)) changes.set("babel.config.js", babelConfig(babelRoot));
    else if (fault) warnings.push(`${fault.message} ${fault.remedy}`);

    const folder = confined(workspace, config, config.components);
    await commit(workspace, config, changes);
    await mkdir(folder, { recursive: true });
    return {
      written: [...changes.keys()],
      warnings,
      installCommand: packages.installCommand(packages.missing(REQUIRED_PACKAGES)),
    };
  });
}
