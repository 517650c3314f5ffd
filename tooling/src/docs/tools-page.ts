import { createServer, type ServerDefinition } from "@core/mcp-kit";
import { allSettings, binName, describeSetting, typeName } from "@core/mcp-kit/describe";

const cell = (text: string) => text.replaceAll("|", "\\|").replaceAll("\n", " ").replaceAll("<", "&lt;");
const code = (text: string) => `\`${text.replaceAll("|", "\\|")}\``;
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
const section = (title: string, head: string[], rows: string[][]) =>
  rows.length > 0 ? [`## ${title}`, table(head, rows)] : [];

const page = (title: string, blocks: string[]) =>
  `${[`# ${title} reference`, "Generated from the definitions by `npm run docs`.", ...blocks].join("\n\n")}\n`;

export const toolsPage = (server: ServerDefinition) => page(binName(server), referenceOf(server));

/** One page for a bin that holds several servers, by subcommand. */
export const jointToolsPage = (bin: string, servers: [command: string, server: ServerDefinition][]) =>
  page(
    bin,
    servers.flatMap(([command, server]) => [
      `## ${bin} ${command}`,
      ...referenceOf(server).map((block) => block.replace(/^#/, "##")),
    ]),
  );

function referenceOf(server: ServerDefinition): string[] {
  const tools = createServer(server, { env: {} })
    .listTools()
    .flatMap(({ name, description, inputSchema }) => {
      const tool = server.tools.find((each) => each.name === name);
      const rows = Object.entries(inputSchema.properties ?? {}).map(([argument, schema]) => [
        code(argument),
        code(typeName(schema)),
        inputSchema.required?.includes(argument)
          ? "required"
          : schema.default === undefined
            ? ""
            : code(JSON.stringify(schema.default)),
        cell(schema.description ?? ""),
      ]);
      const facts = `Toolset \`${tool?.toolset}\`; effect: ${tool?.effect}${tool?.openWorld ? "; may use the network" : ""}.`;
      return [
        `### ${name}`,
        description,
        facts,
        ...(rows.length > 0 ? [table(["Argument", "Type", "Default", "Meaning"], rows)] : []),
      ];
    });
  const prompts = (server.prompts ?? []).map((prompt) => [
    code(prompt.name),
    (prompt.arguments ?? []).map(({ name, required }) => code(required ? name : `${name}?`)).join(", "),
    cell(prompt.description),
  ]);
  const resources = [...(server.resources ?? []), ...(server.resourceTemplates ?? [])].map((resource) => [
    code("uri" in resource ? resource.uri : resource.uriTemplate),
    cell(resource.description),
  ]);
  const settings = allSettings(server).map((setting) => {
    const { flags, variables, description } = describeSetting(server, setting);
    return [[...variables, ...flags].map(code).join(", "), cell(description)];
  });
  return [
    "## Tools",
    ...tools,
    ...section("Prompts", ["Prompt", "Arguments", "Use"], prompts),
    ...section("Resources", ["URI", "Holds"], resources),
    ...section("Settings", ["Setting", "Meaning"], settings),
  ];
}
