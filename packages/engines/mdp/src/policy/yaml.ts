import { parse } from "yaml";

/** In a file of its own, so that only a project with YAML loads the parser. */
export function parseYaml(text: string): unknown {
  return parse(text, { logLevel: "error" });
}
