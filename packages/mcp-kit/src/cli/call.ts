import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { UserError } from "@core/diagnostics";
import type { ServerDefinition } from "../definition/server.ts";
import type { Tool, ToolOutput } from "../definition/tool.ts";
import type { ToolResult } from "../result/reply.ts";
import { absolutePath } from "../runtime/paths.ts";
import type { Channel, Runtime } from "../runtime/runtime.ts";
import { argumentFor, readCallArguments } from "./call-arguments.ts";
import { usageError } from "./flags.ts";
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
  const { result, output, failure } = await runtime.runTool(tool, args, channel);
  const text = result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  if (output === undefined || result.isError) {
    console.error(text);
    return failure?.code === "INVALID_ARGUMENTS" ? 2 : 1;
  }
  const passed = tool.passed?.(output) ?? true;
  const files =
    out === undefined ? [] : filesFor(absolutePath(out, "."), tool, output, result, passed ? text : undefined);
  // The text is left out only where the file is the answer itself.
  if (files.length === 0 || !passed || pictures(result).length > 0) console.log(text);
  if (out === undefined && pictures(result).length > 0) console.error("Add --out <file>.png to save the picture.");
  for (const { path, contents } of files) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, typeof contents === "string" ? runtime.secrets.fromText(contents) : contents);
    console.error(`Saved ${path}`);
  }
  if (out !== undefined && files.length === 0 && passed) {
    throw new UserError("NO_PICTURE", `The result holds no picture, so ${out} was not written.`);
  }
  return passed ? 0 : 1;
}

function pictures(result: ToolResult): Buffer[] {
  return result.content.flatMap((block) => (block.type === "image" ? [Buffer.from(block.data, "base64")] : []));
}

function filesFor(path: string, tool: Tool, output: ToolOutput, result: ToolResult, text: string | undefined) {
  const extension = extname(path);
  const document = tool.document?.(output);
  const wantsDocument = /^\.html?$/i.test(extension) && document !== undefined;
  if (extension.toLowerCase() === ".png" || (pictures(result).length > 0 && !wantsDocument)) {
    const stem = path.slice(0, path.length - extension.length);
    return pictures(result).map((png, index) => ({
      path: index ? `${stem}-${index + 1}${extension}` : path,
      contents: png,
    }));
  }
  // A tool that makes a document and gave none must not overwrite the last good one with its faults.
  const contents = document ?? text;
  return contents === undefined ? [] : [{ path, contents }];
}
