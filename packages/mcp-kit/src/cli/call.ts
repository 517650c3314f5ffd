import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { ServerDefinition } from "../definition/server.ts";
import { replyParts } from "../result/reply.ts";
import { absolutePath } from "../runtime/paths.ts";
import type { Channel, Runtime } from "../runtime/runtime.ts";
import { argumentFor, readCallArguments } from "./call-arguments.ts";
import { usageError } from "./flags.ts";
import { caveatsOf, filesFor } from "./out.ts";
import { findTool, toolHelp } from "./tools.ts";

/** After `call <tool>`, a flag that names one of the tool's arguments is not a setting. */
export function claimsFlag(server: ServerDefinition, flag: string, [command, name]: string[]): boolean {
  const tool = server.tools.find(
    (each) => each.name === name?.replaceAll(".", "_") || each.aliases?.includes(name ?? ""),
  );
  return command === "call" && tool !== undefined && argumentFor(tool, flag) !== undefined;
}

export async function callCommand(runtime: Runtime, [name, ...words]: string[], channel: Channel): Promise<number> {
  if (!name || name.startsWith("-"))
    throw usageError("Usage: call <tool> [--<argument> <value>]... Run `tools` for the names.");
  const tool = findTool(runtime, name);
  if (words.includes("--help")) {
    console.log(toolHelp(tool));
    return 0;
  }
  const { args, out } = await readCallArguments(tool, words);
  const { result, output, sent, failure } = await runtime.runTool(tool, args, channel);
  const text = result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  if (output === undefined || result.isError) {
    console.error(text);
    return failure?.code === "INVALID_ARGUMENTS" ? 2 : 1;
  }
  const passed = tool.passed?.(output) ?? true;
  const hasPicture = result.content.some(({ type }) => type === "image");
  if (out === undefined) {
    console.log(text);
    if (hasPicture) console.error("Add --out <file>.png to save the picture.");
    return passed ? 0 : 1;
  }

  const { secrets } = runtime;
  // `text` is only a summary when the result is over the budget.
  const { text: ownText, data = {}, notes = [] } = replyParts(sent);
  const wholeText = () => [ownText ?? secrets.fromData(data).json, ...notes].join("\n");
  const files = filesFor(absolutePath(out, "."), tool, output, wholeText);
  // The text is left out only where the file is the answer itself.
  if (files.length === 0 || !passed || hasPicture) console.log(text);
  else for (const caveat of caveatsOf(tool, output)) console.error(secrets.fromText(caveat));
  for (const { path, contents } of files) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, typeof contents === "string" ? secrets.fromText(contents) : contents);
    console.error(`Saved ${path}`);
  }
  if (files.length === 0)
    console.error(
      `The result holds ${/\.png$/i.test(out) ? "no picture" : "nothing to save"}, so ${out} was not written.`,
    );
  return passed && files.length > 0 ? 0 : 1;
}
