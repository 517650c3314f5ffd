import { spawn } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bytesIn, installOutside, pack, shell } from "../pack.ts";
import { tempDir } from "../testing/folders.ts";
import { freePort } from "../testing/postgres.ts";
import { publishedFolders, ROOT, readManifest } from "../workspace.ts";
import { publish, unpublished } from "./publish.ts";

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

/** Publishes every package to a registry on loopback, then runs each from it with npx. */
export async function rehearse(): Promise<void> {
  const registry = await startRegistry();
  try {
    // Only our scope goes to this registry. It has no uplink, so nothing can pass through it to a real one.
    const scope = readManifest(publishedFolders()[0] ?? "").name.split("/")[0];
    // npm reads this beside the user's own config, which still says where other packages come from.
    const config = join(tempDir(), "npmrc");
    const usual = shell("npm config get registry --loglevel=error", ROOT).trim();
    writeFileSync(
      config,
      `registry=${usual}\n${scope}:registry=${registry.url}\n${registry.url.replace("http:", "")}:_authToken=rehearsal\n`,
    );
    const env = { npm_config_globalconfig: config };
    const target = shell(`npm config get ${scope}:registry --loglevel=error`, ROOT, env).trim();
    if (target !== registry.url) throw new Error(`npm would publish ${scope} to ${target}, so nothing was published.`);
    for (const folder of unpublished(env)) publish(join(ROOT, folder), [`--registry ${registry.url}`], env);
    if (unpublished(env).length > 0) throw new Error("A package is still missing from the registry.");

    console.log("| Package | Tarball | Installed, with dependencies |\n|---|---|---|");
    for (const folder of publishedFolders()) {
      const { name, version } = readManifest(folder);
      const printed = shell(`npx --yes ${name}@${version} --version`, tempDir(), env);
      if (!printed.includes(version)) throw new Error(`npx ${name} --version printed: ${printed}`);
      const tarball = pack(folder);
      console.log(
        `| ${name} | ${megabytes(statSync(tarball).size)} | ${megabytes(bytesIn(installOutside(tarball)))} |`,
      );
    }
  } finally {
    registry.stop();
  }
}

async function startRegistry() {
  const project = installOutside("verdaccio@6.2");
  const port = await freePort();
  const anyone = { access: "$all", publish: "$all" };
  const config = {
    storage: join(project, "storage"),
    uplinks: {},
    packages: { "**": anyone },
    max_body_size: "50mb",
    web: { enable: false },
    log: { level: "error" },
  };
  writeFileSync(join(project, "config.yaml"), JSON.stringify(config));
  const args = ["node_modules/verdaccio/bin/verdaccio", "--config", "config.yaml", "--listen", `127.0.0.1:${port}`];
  const child = spawn(process.execPath, args, { cwd: project, stdio: ["ignore", "ignore", "inherit"] });
  const url = `http://127.0.0.1:${port}/`;
  while (!(await fetch(`${url}-/ping`).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error("Verdaccio did not start.");
    await sleep(200);
  }
  return { url, stop: () => child.kill() };
}
