import { join } from "node:path";
import { objectOr, readJsonc, textOr } from "./jsonc.ts";
import { has, upwards } from "./locate.ts";

export const REQUIRED_PACKAGES = [
  "@eoria/core",
  "react-native-unistyles",
  "react-native-nitro-modules",
  "react-native-edge-to-edge",
  "react-native-reanimated",
  "react-native-worklets",
  "react-native-svg",
  "lucide-react-native",
];

const LOCKFILES = {
  pnpm: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"],
  npm: ["package-lock.json"],
};
export type PackageManager = keyof typeof LOCKFILES;
const MANAGERS = Object.keys(LOCKFILES) as PackageManager[];

/** A registry package with an optional version: never a flag, a path, an address or shell syntax. */
export const PACKAGE_SPEC = /^(@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(@[\w^~][\w.+-]*)?(?<!\.tgz|\.tar|\.tar\.gz)$/i;
export const packageName = (spec: string) => spec.replace(/(?<=.)@.*/, "");

async function packageManagerOf(root: string): Promise<PackageManager> {
  for (const folder of upwards(root)) {
    const declared = textOr(
      (await readJsonc(join(folder, "package.json")).catch(() => undefined))?.value.packageManager,
    )?.split("@")[0];
    const found =
      MANAGERS.find((name) => name === declared) ?? MANAGERS.find((name) => has(folder, ...LOCKFILES[name]));
    if (found) return found;
  }
  return "npm";
}

export type Packages = Awaited<ReturnType<typeof readPackages>>;

export async function readPackages(root: string) {
  const manifest = (await readJsonc(join(root, "package.json")))?.value ?? {};
  const ranges = new Map(Object.entries({ ...objectOr(manifest.devDependencies), ...objectOr(manifest.dependencies) }));
  const manager = await packageManagerOf(root);
  const expo = "expo" in objectOr(manifest.dependencies);
  return {
    manager,
    expo,
    main: textOr(manifest.main),
    range: (name: string) => textOr(ranges.get(name)) ?? null,
    /** Its own name, or that of any kind of dependency. */
    knows: (name: string) =>
      name === manifest.name ||
      ranges.has(name) ||
      ["peerDependencies", "optionalDependencies"].some((key) => name in objectOr(manifest[key])),
    missing(wanted: string[]): string[] {
      const seen = new Set(ranges.keys());
      return wanted.filter((spec) => seen.size < seen.add(packageName(spec)).size);
    },
    installCommand(missing: string[]): string[] | null {
      return missing.length === 0
        ? null
        : [...(expo ? ["npx", "expo", "install"] : [manager, manager === "npm" ? "install" : "add"]), ...missing];
    },
  };
}
