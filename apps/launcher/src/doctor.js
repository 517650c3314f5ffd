import { spawnSync } from "node:child_process";
import { USER_FOLDER } from "./run.js";

/** Each server checks its own settings, data folder, database and browser. @param {import("./servers.js").Program[]} chosen */
export function doctor(chosen) {
  const seen = new Set();
  let isHealthy = true;
  for (const { name, bin } of chosen) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [bin, "doctor"], {
      cwd: USER_FOLDER,
      encoding: "utf8",
    });
    const lines = stdout.split("\n").filter((line) => line && !seen.has(line));
    for (const line of lines) seen.add(line);
    if (status !== 0 && !stdout) lines.push(`FAIL  ${name} does not start. ${stderr.trim()}`);
    if (lines.length > 0) console.log(lines.join("\n"));
    isHealthy &&= status === 0;
  }
  return isHealthy ? 0 : 1;
}
