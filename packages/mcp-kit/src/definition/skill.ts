/** One step of a job. Its command is written from the tool's definition, so it cannot name an argument that is gone. */
export interface SkillStep {
  /** What to do, and what to look for in the result. */
  text: string;
  /** Small example files that the command reads, by name. */
  files?: Record<string, string>;
  tool: string;
  /** A text that starts with `@` names a file. */
  args?: Record<string, string | number | boolean | string[]>;
  /** The file for `--out`. */
  out?: string;
}

/** An Agent Skill: it teaches a server's main job through the command line. */
export interface Skill {
  /** What it does and when to use it. An agent sees only this until it needs the skill. */
  description: string;
  steps: SkillStep[];
}

export function defineSkill(skill: Skill): Skill {
  return skill;
}
