// Runs inside the namespace. Its argument is the node_modules folder that holds the hosts.
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { readManifest } from "../workspace.ts";
import { HOSTS } from "./check.ts";
import { claude } from "./claude.ts";
import { rigFor } from "./rig.ts";
import { hookTrial, pictureTrial, pluginTrial, skillTrial } from "./trials.ts";

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("The hosts run only where loopback is alone.");

for (const host of HOSTS) {
  const folder = join(process.argv[2] ?? "", host.package);
  const title = `${host.package} ${readManifest(folder).version}`;
  const trials = [
    pictureTrial,
    skillTrial,
    ...(host.asksBeforeHooks ? [] : [hookTrial]),
    ...(host === claude ? [pluginTrial] : []),
  ];
  for (const trial of trials) {
    const rig = await rigFor(host, folder);
    try {
      console.log(`ok    ${title}: ${await trial(rig)}`);
    } catch (error) {
      console.log(`FAIL  ${title}: ${(error as Error).message}\n      Its requests are in ${rig.log}.`);
      process.exitCode = 1;
    }
  }
}
