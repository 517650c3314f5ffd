import { join, resolve } from "node:path";
import { errorMessage } from "@core/diagnostics";
import { openWorkspace, type Workspace } from "@core/eoria";
import { Command, Option } from "commander";
import envPaths from "env-paths";
import pkg from "../../package.json";
import * as read from "./read.ts";
import * as write from "./write.ts";

const FLAGS = {
  json: ["--json", "print JSON"],
  registry: ["--registry <url or folder>", "use this registry"],
  docsUrl: ["--docs-url <url or folder>", "use this docs site"],
  namespace: ["--namespace <@name>", "use a registry of components.json"],
  source: ["--source", "print the code too"],
  overwrite: ["--overwrite", "replace files that differ; edits are backed up"],
  install: ["--no-install", "print the install command, and do not run it"],
  dryRun: ["--dry-run", "print the plan, and write nothing"],
  diff: ["--diff", "print the changes, and write nothing"],
  full: ["--full", "print whole files"],
  fix: ["--fix", "mend what can be mended"],
  dir: ["--dir <path>", "the folder for components"],
  alias: ["--alias <alias>", "the import alias of that folder"],
  yes: ["-y, --yes", "go on although eoria.json exists"],
  force: ["--force", "remove it although it is needed or edited; edits are backed up"],
  resolved: ["--resolved", "you have settled the conflicts that were shown: keep your lines there"],
  type: ["--type <type>", "only components or only blocks"],
} as const;

type Handler = (workspace: Workspace, options: never, ...words: never[]) => Promise<unknown>;

const COMMANDS: [usage: string, description: string, Handler, flags: (keyof typeof FLAGS)[]][] = [
  ["init", "set up the app", write.init, ["dir", "alias", "install", "yes", "registry"]],
  ["list", "list the registry", read.list, ["json", "type", "namespace", "registry"]],
  ["search <query...>", "find items by name or purpose", read.search, ["json", "type", "namespace", "registry"]],
  ["view <item>", "show one item", read.view, ["source", "json", "registry"]],
  ["add <names...>", "copy items into the app", write.add, ["overwrite", "install", "dryRun", "diff", "registry"]],
  ["diff [names...]", "compare installed items with the registry", read.diff, ["full", "json", "registry"]],
  [
    "update [names...]",
    "merge the registry's changes with your edits",
    write.update,
    ["dryRun", "resolved", "install", "json", "registry"],
  ],
  ["remove <names...>", "delete installed items", write.remove, ["dryRun", "force", "json", "registry"]],
  ["extend <base> <name>", "start a component from an installed one's recipe", write.extend, ["overwrite"]],
  ["info", "show the project", read.info, ["json", "registry"]],
  ["doctor", "check the setup", read.doctor, ["fix", "json", "registry"]],
  ["docs [topic]", "print a docs page", read.docs, ["docsUrl", "registry"]],
];

function workspaceFor(
  command: string,
  { cwd = ".", registry, docsUrl }: Record<string, string | undefined>,
): Promise<Workspace> {
  const variable = (name: string) => process.env[name]?.trim() || undefined;
  return openWorkspace({
    cwd: resolve(cwd),
    here: command === "init",
    registry: registry ?? variable("EORIA_REGISTRY"),
    docsUrl: docsUrl ?? variable("EORIA_DOCS_URL"),
    timeoutMs: Math.abs(Math.trunc(Number(variable("EORIA_TIMEOUT_MS")))) || undefined,
    // The server's cache, so that either can answer offline from what the other fetched.
    cacheDir: join(variable("MCP_KIT_DATA_DIR") ?? envPaths("mcp-kit", { suffix: "" }).data, "eoria", "cache"),
  });
}

export async function run(argv: string[]): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", () => {});
  const program = new Command("eoria").description(pkg.description).version(pkg.version);
  program.configureOutput({ outputError: (text, print) => print(text.replace(/^error:/, "✗")) });
  for (const [usage, description, handler, flags] of COMMANDS) {
    const command = program.command(usage).description(description);
    for (const flag of flags) {
      const option = new Option(FLAGS[flag][0], FLAGS[flag][1]);
      command.addOption(flag === "type" ? option.choices(["ui", "block"]) : option);
    }
    command.option("--cwd <dir>", "work in this folder").action(async () => {
      await handler(
        await workspaceFor(command.name(), command.opts()),
        command.opts() as never,
        ...(command.processedArgs as never[]),
      );
    });
  }
  program
    .command("mcp")
    .description("serve MCP on stdio; see `eoria mcp --help`")
    .command("init")
    .description("add the server to a client's config")
    .option("--client <name>", "claude, cursor, vscode, codex and more")
    .option("--force", "replace an entry that has other settings")
    .action(async (options) => (await import("./mcp-init.ts")).mcpInit(options));
  try {
    await program.parseAsync(argv);
  } catch (error) {
    console.error(`✗ ${errorMessage(error)}`);
    process.exitCode = 1;
  }
}
