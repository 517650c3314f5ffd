import { type ParseOptions, parse, printParseErrorCode, visit } from "jsonc-parser";

/** The parser recurses, so it is stopped before the stack runs out. */
const MAX_DEPTH = 1000;

export interface SyntaxFault {
  /** Such as "comma expected". */
  problem: string;
  offset: number;
  /** These two count from 1. */
  line: number;
  column: number;
}

/** Where a text first stops being JSON. `JSON.parse` gives no place for most faults. */
export function syntaxFault(text: string, options: ParseOptions = { disallowComments: true }): SyntaxFault | undefined {
  let fault: SyntaxFault | undefined;
  let depth = 0;
  const fail = (problem: string, offset: number, line: number, column: number) => {
    fault = { problem, offset, line: line + 1, column: column + 1 };
    throw fault;
  };
  const enter = (offset: number, _length: number, line: number, column: number) =>
    void (++depth > MAX_DEPTH && fail("nested too deeply", offset, line, column));
  const leave = () => void depth--;
  try {
    visit(
      text,
      {
        onError(code, offset, _length, line, column) {
          const problem = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
          fail(problem.toLowerCase(), offset, line, column);
        },
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
      },
      options,
    );
  } catch (thrown) {
    if (thrown !== fault) throw thrown;
  }
  return fault;
}

/** JSON as people edit it, with comments and trailing commas. `fault` reads like "comma expected on line 3". */
export function parseEdited(text: string, { allowEmptyContent = false } = {}): { value?: unknown; fault?: string } {
  const options = { allowTrailingComma: true, allowEmptyContent };
  const fault = syntaxFault(text, options);
  return fault ? { fault: `${fault.problem} on line ${fault.line}` } : { value: parse(text, [], options) };
}
