// Runs a workspace command on a machine that may have no pnpm, after installing and building.
import { pnpm, step } from "./run.js";
import { build } from "./workspace.js";

const [first, ...rest] = process.argv.slice(2);
// npm runs `prepare` to build a git install. pnpm runs it too, on every install, where nothing is to be built.
const isPlainInstall =
  first === "prepare" && (process.env.LAUNCHER_IS_INSTALLING || process.env.npm_config_user_agent?.startsWith("pnpm"));
if (!isPlainInstall) await build();
if (first && first !== "prepare") {
  const succeeded = await step(pnpm(`exec ${[first, ...rest].join(" ")}`), {
    onOutput: (text) => process.stdout.write(text),
  });
  process.exitCode = succeeded ? 0 : 1;
}
