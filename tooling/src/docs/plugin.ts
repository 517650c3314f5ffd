// The repository as a Claude Code marketplace. Its one plugin is the repository itself, so it needs no published package.
import { basename, join } from "node:path";
import type { ServerDefinition } from "@core/mcp-kit";
import { skillName, skillText } from "@core/mcp-kit/describe";
import { ROOT, readManifest } from "../workspace.ts";

const SKILLS = "./plugin/skills";
/** Claude Code fills in the variable when it loads a skill. */
// biome-ignore lint/suspicious/noTemplateCurlyInString: the host's own syntax
const LAUNCHER = 'node "${CLAUDE_PLUGIN_ROOT}/apps/launcher/src/start.js"';
const FIRST_RUN =
  "The first command after the plugin is installed or updated builds it, which takes a few minutes. Allow it ten.";

export function pluginManifests(): [path: string, manifest: object][] {
  const { name, version, description, license } = readManifest(ROOT);
  const author = { name };
  return [
    [join(ROOT, ".claude-plugin/plugin.json"), { name, version, description, author, license, skills: SKILLS }],
    [
      join(ROOT, ".claude-plugin/marketplace.json"),
      { name, description, owner: author, plugins: [{ name, description, source: "./" }] },
    ],
  ];
}

export async function pluginSkill(server: ServerDefinition, folder: string): Promise<[path: string, text: string]> {
  if (!server.skill) throw new Error(`${server.key} has no skill.`);
  const lean = server.tools.some((tool) => tool.lean) ? " --lean" : "";
  const text = skillText(server, (await server.skill()).skill, `${LAUNCHER} ${basename(folder)}${lean}`);
  return [join(ROOT, SKILLS, skillName(server), "SKILL.md"), `${text}\n${FIRST_RUN}\n`];
}
