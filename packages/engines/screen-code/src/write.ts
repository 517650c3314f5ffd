import type { Screen } from "@core/screen";
import { type File, type Loss, Losses } from "@core/screen-formats/shared";
import type { CodeFormat } from "./names.ts";
import type { CodeFile, CodeWriter, Conventions, Written } from "./writer.ts";

/** The one table of printers. Each loads on its first use. */
const PRINTERS = {
  react: () => import("./react/index.ts"),
  "react-native": () => import("./react-native/index.ts"),
  "adia-app": () => import("./adia-app/index.ts"),
} satisfies Record<CodeFormat, () => Promise<{ write: CodeWriter }>>;

export async function printCode(
  format: CodeFormat,
  screen: Screen,
  conventions: Conventions = {},
): Promise<Written & { losses: Loss[] }> {
  const losses = new Losses();
  const written = await (await PRINTERS[format]()).write(screen, losses, conventions);
  return { ...written, losses: losses.list() };
}

export const isFormattable = ({ path, role }: CodeFile) => role !== "vendor" && /\.([jt]sx?|css)$/.test(path);

/** A file as our own copy of Prettier prints it. The helpers were formatted when they were built. */
export async function formatted(file: CodeFile): Promise<string> {
  if (file.role || !isFormattable(file)) return file.text;
  const [{ format }, ...plugins] = await Promise.all([
    import("prettier/standalone"),
    import("prettier/plugins/babel"),
    import("prettier/plugins/estree"),
    import("prettier/plugins/postcss"),
  ]);
  return format(file.text, {
    parser: file.path.endsWith(".css") ? "css" : "babel-ts",
    plugins: plugins as never,
    printWidth: 100,
  });
}

/** A screen as the files of an app. The first is the entry. */
export async function writeCode(
  format: CodeFormat,
  screen: Screen,
  conventions?: Conventions,
): Promise<{ files: File[]; losses: Loss[] }> {
  const { files, losses } = await printCode(format, screen, conventions);
  return {
    files: await Promise.all(files.map(async (file) => ({ path: file.path, text: await formatted(file) }))),
    losses,
  };
}
