import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Context, ServerContext } from "./context.ts";
import type { Resource } from "./resource.ts";

/** A string is sent as text; an object or an array as compact JSON. `reply()` builds anything else. */
export type ToolOutput = string | object;

export interface Tool<Arguments = unknown, Output extends ToolOutput = ToolOutput> {
  /** Lower case with underscores. The dotted spelling is accepted too. */
  name: string;
  /** More names that a caller may use. They are not listed. */
  aliases?: string[];
  description: string;
  toolset: string;
  /** `write` only adds; `destructive` may overwrite or delete. `--read-only` keeps `read` alone. */
  effect: "read" | "write" | "destructive";
  /** For a `read` tool that a project can allow to write: whether it does now, which its hints then say. */
  writesWhen?(context: ServerContext): Promise<boolean>;
  /** Repeating the call changes nothing more. True of every `read` tool unless set. */
  idempotent?: boolean;
  /** The tool may reach beyond this machine. */
  openWorld?: boolean;
  /** Any Standard Schema. `z.object` ignores unknown arguments; `z.strictObject` refuses them. */
  input: StandardSchemaV1<unknown, Arguments>;
  /** Listed in place of `input`'s own schema, for a tool that is defined at run time and checks its arguments itself. */
  listedSchema?: Record<string, unknown>;
  /** The MCP Apps view that shows this tool's result. */
  view?: Resource;
  run(args: Arguments, context: Context): Output | Promise<Output>;
  /** The output without its optional detail, for `--lean`. */
  lean?(output: Output): ToolOutput;
  /** For a tool that judges its input: false makes `call` exit with 1. */
  passed?(output: Output): boolean;
  /** What `call --out` saves, whatever `passed` says. With `undefined`, the file stays and `call` exits with 1. */
  document?(output: Output): string | undefined;
  /** What holds the `losses` and `warnings` that `call --out` prints, where that is not the result itself. */
  caveats?(output: Output): object | undefined;
}

export function defineTool<Arguments, Output extends ToolOutput>(tool: Tool<Arguments, Output>): Tool {
  return tool;
}
