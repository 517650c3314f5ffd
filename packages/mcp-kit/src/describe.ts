export { listedSchema } from "./arguments/listed.ts";
export { describeSetting } from "./cli/help.ts";
export { typeName } from "./cli/tools.ts";
export { binName } from "./definition/server.ts";
export { skillName, skillText } from "./init/skill-text.ts";
export { allSettings } from "./runtime/settings.ts";
