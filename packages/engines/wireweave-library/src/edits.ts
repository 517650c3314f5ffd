import { UserError } from "@core/diagnostics";
import { checkCode, invalid } from "./fields.ts";
import type { InputOf } from "./routes.ts";

/** The code that an update asks for. Each edit must match in one place, or nothing is changed. */
export function editedCode(current: string, { code, edits }: InputOf<"updateWireframe">): string {
  if (!edits?.length) return code ?? current;
  if (code !== undefined) throw invalid("Give code or edits, not both.");
  const lineEnd = current.includes("\r\n") ? "\r\n" : "\n";
  return edits.reduce((text, { find, replace, all }, index) => {
    const parts = text.split(text.includes(find) ? find : find.replace(/\r?\n/g, lineEnd));
    const refuse = (why: string) => new UserError("EDIT_MISMATCH", `Nothing was changed: edits[${index}].find ${why}`);
    if (parts.length === 1) throw refuse("is not in the code. Get the wireframe, and copy the text exactly.");
    if (parts.length > 2 && !all)
      throw refuse(`is in ${parts.length - 1} places. Add some of the text around it, or set all.`);
    // A piece past the limit is refused before the whole is built.
    if (parts.length > 2) checkCode(`.${replace.repeat(Math.min(parts.length - 1, 2 ** 22 / (replace.length + 1)))}`);
    return checkCode(parts.join(replace.replace(/\r?\n/g, lineEnd)));
  }, current);
}

/** A saved wireframe's reply, without the code where the caller has it already. */
export function echoed<Reply extends { wireframe?: object }>(reply: Reply, echo = true): Reply {
  return echo || !reply.wireframe ? reply : { ...reply, wireframe: { ...reply.wireframe, code: undefined } };
}
