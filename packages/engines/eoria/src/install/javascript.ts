import { errorMessage, UserError } from "@core/diagnostics";
import { prettify } from "@core/merge";
import { transform } from "sucrase";

/** A TypeScript source without its types, laid out as its author's was. */
export async function withoutTypes(path: string, source: string): Promise<string> {
  let code: string;
  try {
    const transforms = path.endsWith("x") ? (["typescript", "jsx"] as const) : (["typescript"] as const);
    ({ code } = transform(source, { transforms: [...transforms], jsxRuntime: "preserve", disableESTransforms: true }));
  } catch (error) {
    throw new UserError(
      "BAD_REPLY",
      `${path} cannot be written as JavaScript, as its source does not parse: ${errorMessage(error)}. Nothing was written.`,
    );
  }
  const style = {
    semi: /^(import|export|const) .*;$/m.test(source),
    singleQuote: /from '/.test(source),
    useTabs: /^\t/m.test(source),
  };
  return (await prettify(path, code, { ...style, trailingComma: "es5" })) ?? code;
}
