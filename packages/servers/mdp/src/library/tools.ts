import { anyObject, type Context, defineTool, reply, type Service, type Tool } from "@core/mcp-kit";
import { repositoryService, resolverService, storeService } from "../project.ts";
import { server } from "../server.ts";
import type { MCPServerConfig, MCPToolHandler } from "./types.ts";

export const plainName = (name: string) => name.replaceAll(".", "_");

/** One of the server's tools, working on a program's own resolver and store. Such a program has no repository. */
export function withOwnServices(tool: Tool, { resolver, store }: MCPServerConfig): Tool {
  const own = new Map<Service, unknown>([
    [resolverService, resolver],
    [storeService, store],
  ]);
  const within = (context: Context): Context => ({
    ...context,
    use: async <Value>(service: Service<Value>) =>
      (service === (repositoryService as Service)
        ? undefined
        : (own.get(service) ?? (await context.use(service)))) as Value,
  });
  return { ...tool, run: (args, context) => tool.run(args, within(context)) };
}

export function toolOf(handler: MCPToolHandler): Tool {
  const name = plainName(handler.name);
  // Nothing is known of a caller's own tool, so it gets the most careful hints.
  const { effect = "destructive", toolset = "custom" } = server.tools.find((tool) => tool.name === name) ?? {};
  return defineTool({
    name,
    description: handler.description,
    toolset,
    effect,
    input: anyObject(),
    listedSchema: handler.inputSchema,
    async run(args) {
      const { metadata: _timing, ...data } = await handler.handle(args);
      return reply({ data, isError: !data.success });
    },
  });
}
