import { mkdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { errorMessage } from "@core/diagnostics";
import { type Changes, commitChanges } from "@core/files";
import { readBytes } from "../install/content.ts";
import { locked } from "../install/draft.ts";
import { confined, siteOf } from "../install/paths.ts";
import { CONFIG_FILE, type Config, configOf, configText, DEFAULTS, readConfig } from "../project/config.ts";
import { aliasPrefix, entryFile, homeOf, importsTheme } from "../project/layout.ts";
import { has, isFolder } from "../project/locate.ts";
import { type Packages, REQUIRED_PACKAGES, readPackages } from "../project/packages.ts";
import { chooseSettings } from "../project/settings.ts";
import { readTsconfig, type Tsconfig } from "../project/tsconfig.ts";
import { registryToStore, requireConfig, type Workspace } from "../workspace.ts";
import { babelFault, babelFile } from "./babel.ts";
import { babelConfig, UNISTYLES, withFirstImport } from "./templates.ts";
import { needsUnistyles } from "./unistyles.ts";

export interface InitArgs {
  dir?: string;
  alias?: string;
  /** Go on although the project has an eoria.json. */
  yes?: boolean;
}

/** The theme file and the tsconfig alias, where they are lacking. */
function repairs(root: string, config: Config, tsconfig: Tsconfig, withTheme: boolean): Changes {
  const changes: Changes = new Map();
  const { source, prefix } = homeOf(root, config, tsconfig);
  const theme = posix.join(source, "unistyles.ts");
  if (withTheme && !has(root, theme)) changes.set(theme, UNISTYLES);
  if (prefix && prefix === aliasPrefix(config.alias) && tsconfig && !tsconfig.resolve(`${config.alias}/x`))
    changes.set(tsconfig.name, tsconfig.withAlias(`${prefix}/*`, source));
  return changes;
}

/** What `doctor --fix` can mend without a package manager. */
export async function repairProject(workspace: Workspace, withTheme: boolean): Promise<void> {
  const config = requireConfig(workspace);
  await locked(workspace, async () =>
    commitChanges(
      siteOf(workspace, config),
      repairs(workspace.root, config, await readTsconfig(workspace.root).catch(() => undefined), withTheme),
    ),
  );
}

/** Adds the theme's import and Babel's config to `changes`, and gives what is left to the user. */
async function wireTheme(
  root: string,
  config: Config,
  tsconfig: Tsconfig,
  packages: Packages,
  changes: Changes,
): Promise<string[]> {
  const warnings: string[] = [];
  const { source, prefix } = homeOf(root, config, tsconfig);
  const entry = entryFile(root, source);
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
  const top = config.components.split("/")[0]?.replace("..", "src") ?? "src";
  const babelRoot = source !== "." ? source : isFolder(join(root, "app")) ? "app" : top;
  if (!babelFile(root)) changes.set("babel.config.js", babelConfig(babelRoot));
  else if (fault) warnings.push(`${fault.message} ${fault.remedy}`);
  return warnings;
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
    const registry = registryToStore(root, workspace.options);
    const settings = { ...(registry && { registry }), ...(await chooseSettings(root, args, existing, tsconfig)) };
    const withTheme = await needsUnistyles(workspace, packages);
    const config = configOf({ ...existing?.file?.value, ...settings });
    const changes: Changes = new Map([
      [CONFIG_FILE, configText(existing?.file, config.installed, settings)],
      ...repairs(root, config, tsconfig, withTheme),
    ]);
    if (withTheme) warnings.push(...(await wireTheme(root, config, tsconfig, packages, changes)));
    else if (config.registry === DEFAULTS.registry)
      warnings.push(
        "The app is styled with Tailwind, so Unistyles was not set up. Name your registry with --registry. For eoria's own components, install @eoria/core and run init --yes.",
      );

    const folder = confined(workspace, config, config.components);
    await commitChanges(siteOf(workspace, config), changes);
    await mkdir(folder, { recursive: true });
    return {
      written: [...changes.keys()],
      warnings,
      installCommand: packages.installCommand(packages.missing(withTheme ? REQUIRED_PACKAGES : [])),
    };
  });
}
