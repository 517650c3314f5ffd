import { closest, nearest, UserError } from "@core/diagnostics";
import { listedSchema } from "../arguments/listed.ts";
import type { ServerContext } from "../definition/context.ts";
import type { ServerDefinition } from "../definition/server.ts";
import type { ReadSetting } from "../definition/setting.ts";
import type { Tool } from "../definition/tool.ts";
import { INVALID_PARAMS, RpcError } from "../protocol/rpc-error.ts";
import { kitSettings } from "./kit-settings.ts";

export type ListedTool = ReturnType<typeof listing>;

/** The tools that one process offers, after `--read-only` and `--toolsets`. */
export class Toolbox {
  private readonly byName = new Map<string, Tool>();
  private readonly tools = new Map<string, Tool>();
  private readonly toolsets: string[];
  private listed: ListedTool[] | undefined;

  constructor(
    private readonly server: ServerDefinition,
    private readonly setting: ReadSetting,
  ) {
    this.toolsets = setting(kitSettings.toolsets).map((name) => name.toLowerCase());
    const known = [...new Set(server.tools.map((tool) => tool.toolset))];
    const unknown = this.toolsets.find((name) => !known.includes(name));
    if (unknown) {
      const meant = closest(unknown, known);
      const hint = meant ? ` Did you mean ${meant}?` : "";
      throw new UserError("INVALID_SETTING", `Unknown toolset "${unknown}".${hint} Toolsets: ${known.join(", ")}.`);
    }
    for (const tool of server.tools) this.add(tool);
  }

  /** A tool of the same name is replaced. */
  add(tool: Tool): void {
    this.tools.set(tool.name, tool);
    for (const name of [tool.name, ...(tool.aliases ?? [])]) this.byName.set(name, tool);
    this.listed = undefined;
  }

  remove(name: string): void {
    this.tools.delete(name);
    for (const [alias, tool] of this.byName) if (tool.name === name) this.byName.delete(alias);
    this.listed = undefined;
  }

  offered(): Tool[] {
    return [...this.tools.values()].filter((tool) => !this.hiddenBy(tool));
  }

  list(): ListedTool[] {
    this.listed ??= this.offered().map((tool) =>
      listing(tool, this.server.listedName?.(tool, this.setting) ?? tool.name),
    );
    return this.listed;
  }

  /** The list, with the hints of each tool that its project lets write. */
  listNow(context: ServerContext): Promise<ListedTool[]> {
    const listed = this.list();
    return Promise.all(
      this.offered().map(async (tool, at) => {
        const own = listed[at] as ListedTool;
        const writes = !this.setting(kitSettings.readOnly) && (await tool.writesWhen?.(context));
        return writes ? listing({ ...tool, effect: "destructive" }, own.name) : own;
      }),
    );
  }

  find(name: string): Tool {
    const tool = this.byName.get(name) ?? this.byName.get(name.replaceAll(".", "_"));
    if (!tool) {
      const meant = nearest(
        name,
        this.offered().map((each) => each.name),
      );
      const hint = meant.length > 0 ? `Did you mean ${meant.join(" or ")}?` : "List the tools to see their names.";
      throw new RpcError(INVALID_PARAMS, `Unknown tool: ${name.slice(0, 100)}. ${hint}`);
    }
    const flag = this.hiddenBy(tool);
    if (flag) throw new RpcError(INVALID_PARAMS, `Tool ${name} is switched off: the server was started with ${flag}.`);
    return tool;
  }

  private hiddenBy(tool: Tool): string | undefined {
    if (tool.effect !== "read" && this.setting(kitSettings.readOnly)) return "--read-only";
    if (this.toolsets.length > 0 && !this.toolsets.includes(tool.toolset))
      return `--toolsets ${this.toolsets.join(",")}`;
    return undefined;
  }
}

function listing(tool: Tool, name: string) {
  return {
    name,
    description: tool.description,
    inputSchema: listedSchema(tool),
    annotations: {
      readOnlyHint: tool.effect === "read",
      destructiveHint: tool.effect === "destructive",
      idempotentHint: tool.idempotent ?? tool.effect === "read",
      openWorldHint: tool.openWorld ?? false,
    },
    ...(tool.view && { _meta: { ui: { resourceUri: tool.view.uri } } }),
  };
}
