import { kitSettings, type ServerDefinition } from "@core/mcp-kit";
import { describeSetting } from "@core/mcp-kit/describe";
import type { Manifest } from "../workspace.ts";

/** The MCP Registry's server.json. */
export function registryEntry(server: ServerDefinition, manifest: Manifest) {
  const environmentVariables = [...(server.settings ?? []), ...Object.values(kitSettings)].map((setting) => {
    const { variables, description, isSecret } = describeSetting(server, setting);
    return { name: variables[0], description, isRequired: false, isSecret };
  });
  return {
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name: manifest.mcpName,
    description: manifest.description,
    version: manifest.version,
    packages: [
      {
        registryType: "npm",
        identifier: manifest.name,
        version: manifest.version,
        transport: { type: "stdio" },
        environmentVariables,
      },
    ],
  };
}
