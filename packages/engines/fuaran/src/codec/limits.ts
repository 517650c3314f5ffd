import type { Diagnostic } from "./reader.ts";

export const LIMITS = { nodeDepth: 24, jsonDepth: 256, stringLength: 1_048_576, members: 100_000, nodes: 100_000 };

const WORDING: Record<keyof typeof LIMITS, [what: string, fix: string]> = {
  nodeDepth: ["levels of nested nodes or batches", "Flatten the nesting."],
  jsonDepth: ["levels of nested JSON", "Flatten this value."],
  stringLength: ["characters in one string", "Shorten the string, or load it through a Query binding."],
  members: ["members in one array or object", "Split it, or load the data through a Query binding."],
  nodes: ["nodes in one document", "Split the tree, or show repeated items in a DataGrid."],
};

export function limitExceeded(limit: keyof typeof LIMITS, path: string, seen = LIMITS[limit] + 1): Diagnostic {
  const [what, fix] = WORDING[limit];
  return {
    code: "LIMIT_EXCEEDED",
    path,
    message: `Reached ${seen} ${what}; the limit is ${LIMITS[limit]}.`,
    fix,
    ...(limit === "nodeDepth" && { rule: "FUARAN091" }),
  };
}
