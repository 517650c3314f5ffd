import { argumentFor } from "../cli/call-arguments.ts";
import { binName, type ServerDefinition } from "../definition/server.ts";
import type { Skill, SkillStep } from "../definition/skill.ts";
import type { Tool } from "../definition/tool.ts";
import { shellLine } from "./shell.ts";

/** The Agent Skills format wants the skill's folder to have this name too. */
export const skillName = (server: ServerDefinition) => binName(server).replace(/-mcp$/, "");

function commandOf(tool: Tool, { args = {}, out }: SkillStep): string {
  const flags = Object.entries(args).flatMap(([name, value]) => {
    if (argumentFor(tool, name) !== name) throw new Error(`A skill gives ${tool.name} the unknown argument ${name}.`);
    return value === true ? `--${name}` : [value].flat().flatMap((item) => [`--${name}`, String(item)]);
  });
  return shellLine(["call", tool.name, ...flags, ...(out ? ["--out", out] : [])], "linux");
}

/** The text of SKILL.md. `start` is the shell command that runs the bin, and `offered` the tools that it then has. */
export function skillText(server: ServerDefinition, skill: Skill, start: string, offered = server.tools): string {
  const steps = skill.steps.flatMap((step) => {
    const tool = server.tools.find(({ name }) => name === step.tool);
    if (!tool) throw new Error(`A skill names the unknown tool ${step.tool}.`);
    if (!offered.some(({ name }) => name === tool.name)) return [];
    const files = Object.entries(step.files ?? {}).map(([name, text]) => `cat > ${name} <<'END'\n${text}\nEND\n`);
    return `${step.text}\n\n\`\`\`sh\n${files.join("")}${start} ${commandOf(tool, step)}\n\`\`\``;
  });
  const others = offered.filter(({ name }) => !skill.steps.some(({ tool }) => tool === name)).map(({ name }) => name);
  return `${[
    `---\nname: ${skillName(server)}\ndescription: ${JSON.stringify(skill.description)}\n---`,
    `# ${skillName(server)}`,
    "Run these commands in the project's folder, with your own values and file names in place of the examples. " +
      "A value of `@file` is read from that file. `--out` saves the picture or the document: open a picture and look at it. " +
      "Exit code 1 means that the call failed or found faults, and the output says what to change.",
    ...steps,
    "## Reference",
    `This lists every tool. Add a tool's name to see its arguments.\n\n\`\`\`sh\n${start} tools\n\`\`\``,
    ...(others.length > 0 ? [`The other tools are ${others.join(", ")}.`] : []),
  ].join("\n\n")}\n`;
}
