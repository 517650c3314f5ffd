import { binName, type ServerDefinition } from "../definition/server.ts";
import type { Setting } from "../definition/setting.ts";
import { allSettings } from "../runtime/settings.ts";

/** A setting as one server's user sees it, with that server's own names first. */
export function describeSetting(server: ServerDefinition, setting: Setting) {
  const aliases = (server.settingAliases ?? []).filter((alias) => alias.for === setting);
  const fallback = aliases.find((alias) => alias.default)?.default ?? setting.schema.safeParse(undefined).data;
  const showsDefault = ["number", "string"].includes(typeof fallback) && !/default/i.test(setting.description);
  return {
    flags: [setting, ...aliases].flatMap(({ flag }) => (flag ? `--${flag}` : [])),
    variables: [...aliases, setting].flatMap(({ env }) => env ?? []),
    description: showsDefault ? `${setting.description} Default: ${fallback}.` : setting.description,
    isSecret: Boolean(setting.secret),
  };
}

export function helpText(server: ServerDefinition): string {
  const bin = binName(server);
  const commands = [
    ["", "Serve MCP over stdio."],
    ["--http", "Serve MCP over Streamable HTTP at /mcp, with /health."],
    ["tools [<tool>] [--json]", "List the tools, or show one tool's arguments."],
    [
      "call <tool> [--<argument> <value>]... [--out <file>]",
      "Run a tool. A value of @file or - is read from that file or stdin.\n" +
        "--out saves a picture or a document, and leaves the file alone if the tool made none.\n" +
        "Exits with 1 on a failure or an invalid verdict, and with 2 on wrong usage.",
    ],
    [
      "init --client <host>",
      "Add this server to a host, as an MCP entry or as a skill. `init --help` has the options.",
    ],
    ["doctor", "Check what this server depends on, and say how to mend what fails."],
    ...(server.commands ?? []).map(({ name, usage = "", description }) => [`${name} ${usage}`, description]),
    ["--help | --version", "Show this page, or the version."],
  ];
  const entry = (head: string, body = "") => `  ${head.trim()}\n${body.replace(/^/gm, "      ")}`;
  const settings = allSettings(server).map((setting) => {
    const { flags, variables, description } = describeSetting(server, setting);
    return entry(
      [...flags.map((flag) => (setting.isSwitch ? flag : `${flag} <value>`)), ...variables].join(", "),
      description,
    );
  });
  return [
    `${bin} ${server.package.version}\n${server.package.description}`,
    `Commands\n${commands.map(([usage, description]) => entry(`${bin} ${usage}`, description)).join("\n")}`,
    `Toolsets: ${[...new Set(server.tools.map((tool) => tool.toolset))].join(", ")}`,
    `Settings\n${settings.join("\n")}`,
  ].join("\n\n");
}
