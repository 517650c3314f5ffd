// A file's imports are a set, so they merge by name and never conflict.
import { byImportOrder } from "../runtime.ts";

/** What may stand among the imports at the top: a comment, a directive, or an import. */
const PIECE = /\s*(?:\/\/.*|\/\*[\s\S]*?\*\/|(["'])use \w+\1;?|(import\b[^"'()]*(["'])[^"'\n]*\3;?.*))/y;
const NAMED = /^import\s+(type\s+)?\{([^}]*)\}\s*from\s*(["'])([^"'\n]+)\3(;?)/gm;
/** An apostrophe in JSX is no quote, so only a text that can hold no code is taken for one. */
const PLAIN_TEXTS = /(?<=[=(:,[]\s?)(["'])[^"'\n<>{}]*\1/g;
const FREE_NAME = /(?<![\w$])(?<![^.]\.)[A-Za-z_$][\w$]*/g;

interface Imported {
  /** Its name in the file, and what stands for it between the braces. */
  name: string;
  text: string;
  source: string;
}

/** A file's top, through its last import, and the rest. */
export function split(text: string): [head: string, body: string] {
  let end = 0;
  PIECE.lastIndex = 0;
  for (let piece = PIECE.exec(text); piece; piece = PIECE.exec(text)) if (piece[1] || piece[2]) end = PIECE.lastIndex;
  return [text.slice(0, end), text.slice(end).replace(/^\n+/, "")];
}

const importedIn = (head: string): Imported[] =>
  [...head.matchAll(NAMED)].flatMap(([, type = "", list = "", , source = ""]) =>
    list
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean)
      .map((text) => ({ name: text.split(/\s+/).at(-1) ?? "", text: type + text, source })),
  );

function statementOf(all: Imported[], like: string): string {
  const [, , , quote = '"', , end = ";"] = [...like.matchAll(NAMED)][0] ?? [];
  const areTypes = all.every(({ text }) => text.startsWith("type "));
  const names = all.map(({ text }) => (areTypes ? text.replace(/^type\s+/, "") : text));
  return `import ${areTypes ? "type " : ""}{ ${names.join(", ")} } from ${quote}${all[0]?.source}${quote}${end}`;
}

function without(head: string, isGone: (each: Imported) => boolean): string {
  const marked = head.replace(NAMED, (statement) => {
    const all = importedIn(statement);
    const rest = all.filter((each) => !isGone(each));
    return rest.length === all.length ? statement : rest.length > 0 ? statementOf(rest, statement) : "\0";
  });
  return marked.replaceAll("\0\n", "").replaceAll("\0", "").trimEnd();
}

/** It joins the statement of its source, or else follows the last of the sources `before`. */
function withImport(head: string, added: Imported, before: string[]): string {
  const statements = [...head.matchAll(NAMED)];
  const same = statements.find((each) => each[4] === added.source);
  if (same) {
    const all = [...importedIn(same[0]), added].sort((a, b) => byImportOrder(a.name, b.name));
    return head.replace(same[0], () => statementOf(all, same[0]));
  }
  const line = statementOf([added], head);
  const last = statements.findLast((each) => before.includes(each[4] ?? ""));
  if (last) return head.replace(last[0], () => `${last[0]}\n${line}`);
  return /^import\b/m.test(head) ? head.replace(/^(?=import\b)/m, () => `${line}\n`) : `${head}\n${line}`.trimStart();
}

/** The top of a file whose merged rest is `body`: what that uses, from where the side that changed it says. */
export function mergedHead(yours: string, base: string, theirs: string, body: string): string {
  const [mine, old, next] = [importedIn(yours), importedIn(base), importedIn(theirs)];
  const used = new Set(body.replace(PLAIN_TEXTS, "").match(FREE_NAME));
  const isIn = (list: Imported[], { name, source }: Imported) =>
    list.some((each) => each.name === name && each.source === source);
  const moved = (each: Imported) => !isIn(next, each) && next.some(({ name }) => name === each.name);
  let head = without(
    yours === base ? theirs : yours,
    (each) => isIn(old, each) && (moved(each) || !used.has(each.name)),
  );
  for (const list of [next, mine]) {
    for (const [at, each] of list.entries()) {
      const isThere = new RegExp(`(?<![\\w$/-])${each.name.replaceAll("$", "\\$")}(?![\\w$"'/-])`).test(head);
      const isDeclared = new RegExp(
        `\\b(function|const|class|type|interface) ${each.name.replaceAll("$", "\\$")}\\b`,
      ).test(body);
      if (used.has(each.name) && !isThere && !isDeclared)
        head = withImport(
          head,
          each,
          list.slice(0, at).map(({ source }) => source),
        );
    }
  }
  return head;
}
