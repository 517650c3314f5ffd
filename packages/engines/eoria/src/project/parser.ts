import { type ParserPlugin, parse } from "@babel/parser";

export interface Import {
  specifier: string;
  /** Where the specifier starts in the source, after its quote. */
  start: number;
  end: number;
}

interface Node {
  type: string;
  start: number;
  end: number;
  value?: unknown;
  name?: string;
  source?: Node;
  argument?: Node;
  expression?: Node;
  callee?: Node;
  arguments?: Node[];
}

/** `<T>x` is a cast in .ts and a tag in .tsx, and React Native's own JavaScript is Flow. */
const DIALECTS: ParserPlugin[][] = [["typescript", "jsx"], ["typescript"], ["flow", "jsx"]];

function programOf(source: string): object | undefined {
  for (const plugins of DIALECTS) {
    try {
      return parse(source, {
        sourceType: "module",
        errorRecovery: true,
        attachComment: false,
        createImportExpressions: true,
        plugins: [...plugins, "decorators-legacy"],
      }).program;
    } catch {
      // The next dialect may read it.
    }
  }
  return undefined;
}

function specifierIn(node: Node): Node | undefined {
  if (node.type === "TSImportType") return node.argument;
  if (node.type === "TSExternalModuleReference") return node.expression;
  if (node.type === "CallExpression") return node.callee?.name === "require" ? node.arguments?.[0] : undefined;
  return node.source;
}

/** Every import, re-export and `require` of a fixed name, in order. `undefined` if the source does not parse. */
export function parseImports(source: string): Import[] | undefined {
  const program = programOf(source);
  const imports: Import[] = [];
  const pending: unknown[] = [program];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== "object" || node === null) continue;
    const found = specifierIn(node as Node);
    if (found?.type === "StringLiteral")
      imports.push({ specifier: String(found.value), start: found.start + 1, end: found.end - 1 });
    for (const [key, member] of Object.entries(node)) if (key !== "loc") pending.push(member);
  }
  return program && imports.sort((a, b) => a.start - b.start);
}
