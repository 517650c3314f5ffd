import {
  diffComponents,
  type Filter,
  getDocs,
  listComponents,
  projectInfo,
  runDoctor,
  searchComponents,
  viewComponent,
  type Workspace,
} from "@core/eoria";
import pkg from "../../package.json";
import { printJson, printRemarks, runInstaller, say, warn } from "./output.ts";

type Json = { json?: boolean };

function printItems(result: Awaited<ReturnType<typeof listComponents>>): void {
  const { items, registry } = result;
  const width = items.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  for (const { installed, name, type, title, description } of items)
    say(
      `${installed ? "✓" : " "} ${name.padEnd(width)}  ${type.replace("registry:", "").padEnd(5)}  ${title}: ${description}`,
    );
  say(
    `${items.length === 0 ? "Nothing matches" : `\n${items.length} listed, ${items.filter(({ installed }) => installed).length} installed`} in ${registry}`,
  );
  printRemarks(result);
}

export async function list(workspace: Workspace, options: Filter & Json) {
  (options.json ? printJson : printItems)(await listComponents(workspace, options));
}

export async function search(workspace: Workspace, options: Filter & Json, query: string[]) {
  (options.json ? printJson : printItems)(await searchComponents(workspace, { ...options, query: query.join(" ") }));
}

export async function view(workspace: Workspace, { json, source }: Json & { source?: boolean }, name: string) {
  const item = await viewComponent(workspace, { name, source });
  if (json) return printJson(item);
  say(`${item.title} (${item.name}, ${item.type}${item.installed ? ", installed" : ""})\n${item.description}`);
  const lists = {
    Packages: item.dependencies,
    "All packages": item.allDependencies,
    Items: item.registryDependencies,
    "All items": item.allRegistryDependencies,
  };
  for (const [label, names] of Object.entries(lists)) say(`${label}: ${names.join(", ") || "none"}`);
  for (const { target, localPath, content } of item.files)
    say(`File: ${localPath ?? target}${content === undefined ? "" : `\n${content}`}`);
  if (item.docs) say(item.docs);
  for (const { name, code } of item.examples ?? []) say(`Example: ${name}${code ? `\n${code}` : ""}`);
  printRemarks(item);
}

export async function diff(workspace: Workspace, options: Json & { full?: boolean }, names: string[]) {
  const result = await diffComponents(workspace, { names, full: options.full });
  if (options.json) return printJson(result);
  if (result.items.length === 0) say("Nothing is installed.");
  for (const { name, files, importedBy, error } of result.items) {
    for (const file of files) say(`${name}: ${file.path}: ${file.label}${file.diff ? `\n${file.diff}` : ""}`);
    if (importedBy) warn(`${name} is imported by ${importedBy.join(", ")}`);
    if (error) warn(error);
  }
  printRemarks(result);
}

export async function info(workspace: Workspace, { json }: Json) {
  const found = await projectInfo(workspace, pkg.version);
  if (json) return printJson(found);
  const { root, config, registry, components, blocks } = found;
  say(
    `eoria ${pkg.version}\nRoot: ${root}\nConfig: ${config.error ?? config.path ?? (config.values ? "components.json" : "none; run `eoria init`")}`,
  );
  say(`Registry: ${registry.location} (${registry.source}): ${registry.error ?? "reachable"}`);
  if (components && blocks)
    say(`Components: ${components.directory} as ${components.alias}\nBlocks: ${blocks.directory}`);
  say(`Package manager: ${found.packageManager}${found.expo ? ", with Expo" : ""}`);
  for (const [name, range] of Object.entries(found.packages)) say(`  ${name}: ${range ?? "not listed"}`);
  say(`Installed: ${found.installed.length}`);
  for (const { name, files } of found.installed)
    for (const { path, label } of files) say(`  ${name}: ${path}: ${label}`);
  printRemarks(found);
}

export async function doctor(workspace: Workspace, { json, fix }: Json & { fix?: boolean }) {
  const progress = json ? console.error : console.log;
  async function installWith(command: string[]) {
    progress(`› ${command.join(" ")}`);
    if (!(await runInstaller(command, workspace.root, json ? 2 : 1))) progress("! The packages were not installed.");
  }
  const report = await runDoctor(workspace, fix ? installWith : undefined);
  if (!report.ok) process.exitCode = 1;
  if (json) return printJson(report);
  for (const { id, status, message, remedy } of report.checks) {
    say(
      `${{ pass: "✓", warn: "!", fail: "✗" }[status]} ${id}: ${message}${report.fixed.includes(id) ? " (fixed)" : ""}${remedy ? `\n    ${remedy}` : ""}`,
    );
  }
  say(
    `\n${report.summary.pass} passed, ${report.summary.warn} warned, ${report.summary.fail} failed in ${report.root}`,
  );
}

export async function docs(workspace: Workspace, _options: object, topic?: string) {
  say((await getDocs(workspace, { topic })).replace(/\n$/, ""));
}
