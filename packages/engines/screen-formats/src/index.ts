import { closest, UserError } from "@core/diagnostics";
import { type Page, type Screen, slug } from "@core/screen";
import { detect } from "./detect.ts";
import type { DocumentFormat, SourceFormat } from "./names.ts";
import type { File, Read, Reader, Writer } from "./shared/format.ts";
import { type Loss, Losses } from "./shared/losses.ts";
import { checkSize } from "./shared/size.ts";

export { detect } from "./detect.ts";
export * from "./names.ts";
export type { File } from "./shared/format.ts";
export { type Loss, Losses } from "./shared/losses.ts";

/** The one table of formats. Each loads on its first use. */
const FORMATS = {
  wireweave: () => import("./wireweave/index.ts"),
  a2ui: () => import("./a2ui/index.ts"),
  adia: () => import("./adia/index.ts"),
  fuaran: () => import("./fuaran/index.ts"),
  html: () => import("./html/index.ts"),
  screen: () => import("./screen/index.ts"),
} satisfies Record<SourceFormat, () => Promise<{ read: Reader }>> &
  Record<DocumentFormat, () => Promise<{ write: Writer }>>;

export async function read(format: SourceFormat, text: string): Promise<Read & { losses: Loss[] }> {
  const losses = new Losses();
  const result = await (await FORMATS[format]()).read(text, losses);
  return { ...result, losses: losses.list() };
}

export async function write(format: DocumentFormat, screen: Screen): Promise<{ files: File[]; losses: Loss[] }> {
  const losses = new Losses();
  checkSize(screen, format === "screen" || format === "wireweave");
  const writer: Writer = (await FORMATS[format]()).write;
  const files = await writer(screen, losses);
  return { files, losses: losses.list() };
}

/** The page with this title, id or number, which counts from 1. */
export function pageNamed({ pages }: Screen, wanted: string): Page {
  const fold = (name = "") => name.trim().toLowerCase();
  const found =
    pages.find(({ id, title }) => id === wanted || fold(title) === fold(wanted)) ??
    pages.find(({ id }) => id === slug(wanted)) ??
    (/^\d+$/.test(wanted) ? pages[Number(wanted) - 1] : undefined);
  if (found) return found;
  const names = pages.map(({ id, title }) => title ?? id);
  const guess = closest(wanted, names);
  const advice = guess
    ? `Did you mean "${guess}"?`
    : `Give a number from 1 to ${pages.length}, or one of: ${names.slice(0, 30).join(", ")}.`;
  throw new UserError("UNKNOWN_PAGE", `There is no page "${wanted.slice(0, 80)}". ${advice}`);
}

export interface ConvertOptions {
  /** Detected when absent. */
  from?: SourceFormat;
  to: DocumentFormat;
  /** Only this page. */
  page?: string;
}

export type Conversion = { from: SourceFormat; to: DocumentFormat } & (
  | { valid: true; output: string; losses: Loss[] }
  | { valid: false; diagnostics: object[] }
);

export async function convert(
  source: string,
  { from = detect(source), to, page }: ConvertOptions,
): Promise<Conversion> {
  const reading = await read(from, source);
  if (!reading.valid) return { from, to, valid: false, diagnostics: reading.diagnostics };
  const { screen } = reading;
  const only = page === undefined ? undefined : pageNamed(screen, page);
  const layouts = screen.layouts?.filter(({ id }) => id === only?.layout);
  const { files, losses } = await write(to, only ? { ...screen, pages: [only], layouts } : screen);
  return { from, to, valid: true, output: files[0]?.text ?? "", losses: [...reading.losses, ...losses] };
}
export { isGuessed } from "./shared/recognise.ts";
