import { LIMITS } from "../language/choices.ts";
import type { Position, Span } from "../language/tree.ts";

export interface Diagnostic {
  code: string;
  severity: "error" | "warning";
  line: number;
  column: number;
  message: string;
  fix: string;
}

/** A syntax fault stops every tool. A strict fault fails only a strict check. Advice fails nothing. */
export type FaultKind = "syntax" | "strict" | "advice";

export interface Fault {
  kind: FaultKind;
  code: string;
  span: Span;
  message: string;
  fix: string;
}

/** Ends a parse that cannot usefully go on. */
export class Stop extends Error {}

export function spanAt(start: Position, length = 1): Span {
  return { start, end: { offset: start.offset + length, line: start.line, column: start.column + length } };
}

export class Faults {
  readonly list: Fault[] = [];
  readonly counts = { syntax: 0, strict: 0, advice: 0 };

  syntax(code: string, span: Span, message: string, fix: string): void {
    this.list.push({ kind: "syntax", code, span, message, fix });
    if (++this.counts.syntax >= LIMITS.diagnostics) throw new Stop();
  }

  /** Finding a fix can be slow, so `describe` runs only for the faults that are kept. */
  note(kind: "strict" | "advice", code: string, span: Span, describe: () => [message: string, fix: string]): void {
    if (++this.counts[kind] > LIMITS.diagnostics) return;
    const [message, fix] = describe();
    this.list.push({ kind, code, span, message, fix });
  }

  /** Takes back the notes from `offset` on, when that text turns out to belong to another element. */
  forgetFrom(offset: number): void {
    for (let last = this.list.at(-1); last && last.span.start.offset >= offset; last = this.list.at(-1)) {
      this.counts[last.kind]--;
      this.list.pop();
    }
  }
}

export function toDiagnostic({ kind, code, span, message, fix }: Fault, strict: boolean): Diagnostic {
  const isError = kind === "syntax" || (strict && kind === "strict");
  return {
    code,
    severity: isError ? "error" : "warning",
    line: span.start.line,
    column: span.start.column,
    message,
    fix,
  };
}
