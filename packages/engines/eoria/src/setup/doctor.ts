import { existsSync } from "node:fs";
import { posix, resolve } from "node:path";
import { errorMessage, UserError } from "@core/diagnostics";
import { lackingAdditions } from "../install/compare.ts";
import { readBytes } from "../install/content.ts";
import { confined } from "../install/paths.ts";
import { CONFIG_FILE, type Config } from "../project/config.ts";
import { checkImports } from "../project/imports.ts";
import { aliasPrefix, entryFile, homeOf, importsTheme } from "../project/layout.ts";
import { has, isFolder, SHADCN_FILE, upwards } from "../project/locate.ts";
import { packageName, REQUIRED_PACKAGES, readPackages } from "../project/packages.ts";
import { folderOfAlias } from "../project/settings.ts";
import { readTsconfig } from "../project/tsconfig.ts";
import { versionConflicts } from "../project/versions.ts";
import type { Item } from "../registry/registry.ts";
import { fetchEach } from "../registry/resolve.ts";
import type { Workspace } from "../workspace.ts";
import { babelFault } from "./babel.ts";
import { registryError } from "./info.ts";
import { repairProject } from "./init.ts";
import { needsUnistyles } from "./unistyles.ts";

export interface Check {
  id: string;
  status: "pass" | "warn" | "fail";
  message: string;
  remedy: string | null;
  fixable: boolean;
}
type Verdict = Omit<Check, "id">;

const pass = (message: string): Verdict => ({ status: "pass", message, remedy: null, fixable: false });
const warn = (message: string, remedy: string): Verdict => ({ status: "warn", message, remedy, fixable: false });
const fail = (message: string, remedy: string, fixable = false): Verdict => ({
  status: "fail",
  message,
  remedy,
  fixable,
});
const FIX = "Run `eoria doctor --fix`.";

async function installedSources(workspace: Workspace, config: Config): Promise<Map<string, string>> {
  const sources = new Map<string, string>();
  for (const path of [...config.installed.values()].flatMap((files) => [...files.keys()])) {
    const bytes = await readBytes(confined(workspace, config, path));
    if (bytes) sources.set(path, bytes.toString());
  }
  return sources;
}

async function examine(workspace: Workspace, config: Config) {
  const { root, registry } = workspace;
  const down = await registryError(workspace);
  const fetched = await fetchEach(registry, down ? [] : config.installed.keys());
  const items = [...fetched.values()].filter((item): item is Item => !(item instanceof UserError));
  const unknown = [...config.installed.keys()].filter((key) => down || fetched.get(key) instanceof UserError);
  const unchecked =
    (down || unknown.length > 0) &&
    warn(
      down
        ? "Not checked: the registry cannot be read."
        : `Not checked for ${unknown.join(", ")}: not in the registry.`,
      "Check the registry's address, and the network.",
    );
  const [tsconfig, packages] = [readTsconfig(root), readPackages(root)];
  const [parsed, declared] = await Promise.all([tsconfig.catch(() => undefined), packages.catch(() => undefined)]);
  const { source } = homeOf(root, config, parsed);
  const withTheme = await needsUnistyles(workspace, declared, items);
  const required = withTheme ? REQUIRED_PACKAGES : [];
  const theme = posix.join(source, "unistyles.ts");
  const specs = items.flatMap(({ dependencies }) => dependencies);
  const wanted = specs.filter((spec) => !required.includes(packageName(spec)));
  const imports = installedSources(workspace, config).then((files) =>
    checkImports(root, config, { files, declared: [...required, ...specs] }),
  );
  // The checks that wait for it report its failure.
  imports.catch(() => {});
  const lackingPackages = async (specs: string[]) => {
    const { missing, installCommand } = await packages;
    const command = installCommand(missing(specs));
    return command && fail(`package.json lacks ${missing(specs).join(", ")}.`, `Run \`${command.join(" ")}\`.`, true);
  };

  const checks: Record<string, () => Verdict | Promise<Verdict>> = {
    config: () => pass(`${config.file ? CONFIG_FILE : SHADCN_FILE} is sound.`),
    registry: () =>
      down ? fail(down, `Check "registry" in ${CONFIG_FILE}, and the network.`) : pass(`${registry.label} answers.`),
    "components-folder"() {
      if (isFolder(resolve(root, config.components))) return pass(`${config.components} exists.`);
      const paths = [...config.installed.values()].flatMap((files) => [...files.keys()]);
      const isUnused =
        paths.length > 0 ? !paths.some((path) => path.startsWith(`${config.components}/`)) : !config.file;
      return isUnused
        ? pass(`${config.components} is made when a component needs it.`)
        : fail(
            `There is no folder ${config.components}.`,
            `Add a component, or correct "components" in ${CONFIG_FILE}.`,
          );
    },
    async alias() {
      const prefix = aliasPrefix(config.alias);
      if (!prefix) return pass(`${config.alias} needs no path alias.`);
      const paths = await tsconfig;
      if (!paths)
        return warn("There is no tsconfig.json or jsconfig.json.", `Make sure that your bundler resolves ${prefix}/.`);
      const target = await folderOfAlias(root, config.alias, paths);
      return target
        ? pass(`${config.alias} resolves to ${target}.`)
        : fail(`${paths.name} has no path for "${prefix}/*".`, FIX, true);
    },
    "unistyles-file": () => (has(root, theme) ? pass(`${theme} exists.`) : fail(`There is no ${theme}.`, FIX, true)),
    async "theme-import"() {
      const entry = entryFile(root, source);
      if (await importsTheme(root, entry, declared?.main)) return pass("The app imports its theme.");
      return entry
        ? fail(`${entry} does not import the theme.`, `Import ${theme} on its first line, or run \`eoria init --yes\`.`)
        : warn("No entry file was found.", `Import ${theme} on the first line of yours.`);
    },
    async babel() {
      const fault = await babelFault(root, await packages);
      return fault ? { ...fault, fixable: false } : pass("Babel has the plugins that it needs.");
    },
    peers: async () => (await lackingPackages(REQUIRED_PACKAGES)) ?? pass("The required packages are listed."),
    async "installed-files"() {
      const lost = [...config.installed].flatMap(([item, files]) =>
        [...files.keys()].filter((path) => !existsSync(resolve(root, path))).map((path) => ({ item, path })),
      );
      if (lost.length > 0)
        return fail(
          `Missing: ${lost.map(({ path }) => path).join(", ")}.`,
          `Run \`eoria add ${[...new Set(lost.map(({ item }) => item))].join(" ")}\`, or remove them.`,
        );
      const { unresolvedImports, unparsed } = await imports;
      if (unresolvedImports)
        return fail(
          `These imports do not resolve: ${unresolvedImports.map((each) => `${each.import} in ${each.file}`).join(", ")}.`,
          "Add the items or files that they name, or correct the imports.",
        );
      const gaps = await lackingAdditions(workspace, config, items);
      if (gaps.length > 0)
        return warn(
          gaps.map(({ path, lacking }) => `${path} lacks ${lacking.join(", ")}.`).join(" "),
          `Run \`eoria add ${[...new Set(gaps.map(({ item }) => item))].join(" ")}\`.`,
        );
      return unparsed
        ? warn(`The imports of ${unparsed.join(", ")} were not checked, as they do not parse.`, "Mend their syntax.")
        : pass("Every recorded file exists, and its imports resolve.");
    },
    "registry-dependencies"() {
      const lacking = [...new Set(items.flatMap(({ needs }) => needs))].filter((key) => !config.installed.has(key));
      return lacking.length > 0
        ? fail(`Installed items need ${lacking.join(", ")}.`, `Run \`eoria add ${lacking.join(" ")}\`.`)
        : unchecked || pass("Every item has the items that it needs.");
    },
    async "npm-dependencies"() {
      const lacking = await lackingPackages(wanted);
      const conflicts = await versionConflicts(root, await packages, specs);
      const undeclared = (await imports).undeclaredPackages ?? [];
      const command = (await packages).installCommand(undeclared.map(({ name }) => name))?.join(" ");
      const isHoisted = undeclared.every(({ name }) =>
        upwards(root).some((folder) => has(folder, `node_modules/${name}`)),
      );
      const faults = [
        ...(lacking ? [lacking] : []),
        ...conflicts.map(({ needs, has, isNewer, command }) =>
          (isNewer ? warn : fail)(`An item needs ${needs}, and the app has ${has}.`, `Run \`${command}\`.`),
        ),
        ...(command
          ? [
              (isHoisted ? warn : fail)(
                `Imported, but not in package.json: ${undeclared.map(({ name }) => name).join(", ")}.`,
                `Run \`${command}\`.`,
              ),
            ]
          : []),
      ];
      if (faults.length === 0) return unchecked || pass("Every item has its packages.");
      return {
        status: faults.some(({ status }) => status === "fail") ? "fail" : "warn",
        message: faults.map(({ message }) => message).join(" "),
        remedy: faults.map(({ remedy }) => remedy).join(" "),
        fixable: Boolean(lacking),
      };
    },
  };
  for (const id of withTheme ? [] : ["unistyles-file", "theme-import", "babel", "peers"])
    checks[id] = () => pass("Not needed: these components do not use Unistyles.");
  const results: Check[] = [];
  for (const [id, check] of Object.entries(checks)) {
    results.push({
      id,
      ...(await Promise.resolve()
        .then(check)
        .catch((error) => fail(errorMessage(error), "Mend that file, then run the doctor again."))),
    });
  }
  return {
    checks: results,
    withTheme,
    installCommand: declared?.installCommand(declared.missing([...required, ...wanted])),
  };
}

function summarise(root: string, checks: Check[], fixed: string[] = []) {
  const count = (wanted: Check["status"]) => checks.filter(({ status }) => status === wanted).length;
  return {
    ok: count("fail") === 0,
    root,
    checks,
    fixed,
    summary: { pass: count("pass"), warn: count("warn"), fail: count("fail") },
  };
}

/** Checks the setup. With `fixWith`, which runs an install command, it also mends what it can. */
export async function runDoctor(workspace: Workspace, fixWith?: (command: string[]) => Promise<void>) {
  const { root, config, problem } = workspace;
  if (!config) {
    const verdict = problem
      ? fail(problem.message, "Put that right, then run the doctor again.")
      : fail(`There is no ${CONFIG_FILE} in ${root}.`, "Run `eoria init`.");
    return summarise(root, [{ id: "config", ...verdict }]);
  }
  const before = await examine(workspace, config);
  const fixable = before.checks.filter((check) => check.fixable).map(({ id }) => id);
  if (!fixWith || fixable.length === 0) return summarise(root, before.checks);
  await repairProject(workspace, before.withTheme);
  if (before.installCommand) await fixWith(before.installCommand);
  const { checks } = await examine(workspace, config);
  return summarise(
    root,
    checks,
    checks.filter(({ id, status }) => status === "pass" && fixable.includes(id)).map(({ id }) => id),
  );
}
