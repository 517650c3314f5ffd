import { isBuiltin } from "node:module";
import { dirname, posix, resolve } from "node:path";
import type { Config } from "./config.ts";
import { has, isFile, upwards } from "./locate.ts";
import { PACKAGE_SPEC, type Packages, packageName, readPackages } from "./packages.ts";
import { filesMeantBy, importsOf, isScript } from "./sources.ts";
import { readTsconfig } from "./tsconfig.ts";

export interface ImportFaults {
  unresolvedImports?: { file: string; import: string }[];
  /** Imported, but named neither by the item nor by package.json. */
  undeclaredPackages?: { name: string; files: string[] }[];
  /** Scripts that do not parse, so that their imports were not checked. */
  unparsed?: string[];
}

interface Checked {
  /** Text by project-relative path. */
  files: Map<string, string>;
  /** Packages that are about to be installed. */
  declared: string[];
  /** Files that are about to be written, or with null deleted. */
  planned?: Map<string, unknown>;
}

/** What these files import and the project does not have. */
export async function checkImports(
  root: string,
  config: Config,
  { files, declared, planned }: Checked,
): Promise<ImportFaults> {
  const tsconfig = await readTsconfig(root).catch(() => undefined);
  const exists = (path: string) =>
    filesMeantBy(path).some((file) => (planned?.has(file) ? planned.get(file) !== null : isFile(resolve(root, file))));
  const coming = new Set(declared.map(packageName));
  const manifests = new Map<string, Packages | undefined>();
  // A file in a workspace package may use that package's dependencies, and the top's are everyone's.
  const isListed = async (name: string, file: string) => {
    for (const folder of [root, ...upwards(dirname(resolve(root, file))).filter((each) => has(each, "package.json"))]) {
      if (!manifests.has(folder)) manifests.set(folder, await readPackages(folder).catch(() => undefined));
      if (manifests.get(folder)?.knows(name)) return true;
    }
    return false;
  };

  const unresolvedImports: { file: string; import: string }[] = [];
  const undeclared = new Map<string, string[]>();
  const unparsed: string[] = [];
  for (const [file, text] of files) {
    const imports = isScript(file) ? await importsOf(text) : [];
    if (!imports) unparsed.push(file);
    for (const written of new Set(imports?.map(({ specifier }) => specifier))) {
      const specifier = written.replace(/\?.*/, "");
      if (isBuiltin(specifier) || /^[a-z]+:/.test(specifier)) continue;
      const isOwnAlias = `${specifier}/`.startsWith(`${config.alias}/`);
      const places = specifier.startsWith(".")
        ? [posix.join(file, "..", specifier)]
        : (tsconfig?.candidates(specifier) ?? []);
      // With no tsconfig.json, eoria.json is all that says where the alias leads.
      if (isOwnAlias && !tsconfig) places.push(config.components + specifier.slice(config.alias.length));
      if (places.some(exists)) continue;
      const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
      const isPackage = PACKAGE_SPEC.test(name);
      if (isPackage && (coming.has(name) || ((await isListed(name, file)) && !tsconfig?.isAlias(specifier)))) continue;
      if (!isPackage || tsconfig?.isAlias(specifier)) unresolvedImports.push({ file, import: written });
      else undeclared.set(name, [...new Set([...(undeclared.get(name) ?? []), file])]);
    }
  }
  return {
    ...(unresolvedImports.length > 0 && { unresolvedImports }),
    ...(undeclared.size > 0 && { undeclaredPackages: [...undeclared].map(([name, files]) => ({ name, files })) }),
    ...(unparsed.length > 0 && { unparsed }),
  };
}
