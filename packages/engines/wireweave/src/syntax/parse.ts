import { LIMITS } from "../language/choices.ts";
import { countNodes, type Document, type Span } from "../language/tree.ts";
import { type Diagnostic, Faults, Stop, spanAt, toDiagnostic } from "./diagnostics.ts";
import { Parser } from "./parser.ts";

export interface Report {
  diagnostics: Diagnostic[];
  /** Says that the list was cut. */
  diagnosticsNote?: string;
}
export interface SyntaxFailure extends Report {
  success: false;
  error: string;
  location: Span;
}
export type ParseResult = SyntaxFailure | ({ success: true; ast: Document; pageCount: number } & Partial<Report>);
export interface Verdict extends Report {
  valid: boolean;
  pageCount?: number;
  componentCount?: number;
  error?: string;
  location?: Span;
  strictErrors?: string[];
}

function attempt(source: string, doubtLongStrings: boolean) {
  const parser = new Parser(source, doubtLongStrings);
  let document: Document | undefined;
  try {
    document = parser.document();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  const { faults, scanner } = parser;
  return { document: faults.counts.syntax === 0 ? document : undefined, faults, sawLongString: scanner.sawLongString };
}

function read(source: string): { document?: Document | undefined; faults: Faults } {
  const bytes = Buffer.byteLength(source);
  if (bytes > LIMITS.sourceBytes) {
    const faults = new Faults();
    const message = `The source is ${bytes} bytes, past the limit of 2 MB (${LIMITS.sourceBytes} bytes)`;
    faults.syntax(
      "TOO_LARGE",
      spanAt({ offset: 0, line: 1, column: 1 }),
      message,
      "Split its pages over several sources.",
    );
    return { faults };
  }
  const clean = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const first = attempt(clean, false);
  if (first.document || !first.sawLongString) return first;
  // A forgotten quote turns all later text inside out, so the faults of a doubting read are the true ones.
  const second = attempt(clean, true);
  return second.document ? first : second;
}

function report({ list, counts }: Faults, strict: boolean): Report {
  const all = list.map((fault) => toDiagnostic(fault, strict));
  const bySeverity = (severity: string) => all.filter((diagnostic) => diagnostic.severity === severity);
  const diagnostics = [...bySeverity("error"), ...bySeverity("warning")].slice(0, LIMITS.diagnostics);
  diagnostics.sort((a, b) => a.line - b.line || a.column - b.column);
  const isCut =
    counts.syntax + counts.strict + counts.advice > LIMITS.diagnostics || counts.syntax === LIMITS.diagnostics;
  return {
    diagnostics,
    ...(isCut && { diagnosticsNote: `The list stops at ${LIMITS.diagnostics}. Mend these and check again.` }),
  };
}

function failure(faults: Faults, strict: boolean): Omit<SyntaxFailure, "success"> {
  const { span, message, fix } = faults.list
    .filter(({ kind }) => kind === "syntax")
    .reduce((first, fault) => (fault.span.start.offset < first.span.start.offset ? fault : first));
  const error = `Syntax error at line ${span.start.line}, column ${span.start.column}: ${message}. ${fix}`;
  return { error, location: span, ...report(faults, strict) };
}

/** Gives the tree with its layouts, components and repeats written out. Offsets count in the source without its byte-order mark and with LF line ends. */
export function parse(source: string): ParseResult {
  const { document, faults } = read(source);
  if (!document) return { success: false, ...failure(faults, false) };
  return {
    success: true,
    ast: document,
    pageCount: document.children.length,
    ...(faults.list.length > 0 && report(faults, false)),
  };
}

/** Unknown attributes and values are warnings, and errors with `strict`. */
export function validate(source: string, { strict = false } = {}): Verdict {
  const { document, faults } = read(source);
  if (!document) return { valid: false, ...failure(faults, strict) };
  const pageCount = document.children.length;
  const strictErrors = (strict ? faults.list : [])
    .filter(({ kind }) => kind === "strict")
    .sort((a, b) => a.span.start.offset - b.span.start.offset)
    .map(({ message, span }) => `${message} (line ${span.start.line}, column ${span.start.column})`);
  return {
    valid: strictErrors.length === 0,
    pageCount,
    componentCount: countNodes(document.children) - pageCount,
    ...(strictErrors.length > 0 && { error: strictErrors.slice(0, 3).join("; "), strictErrors }),
    ...report(faults, strict),
  };
}

/** Runs `use` on a source that parses, and gives the syntax faults of one that does not. */
export function withDocument<Result extends object>(
  source: string,
  use: (document: Document) => Result,
): SyntaxFailure | ({ success: true } & Result) {
  const parsed = parse(source);
  return parsed.success ? { success: true, ...use(parsed.ast) } : parsed;
}
