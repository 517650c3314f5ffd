import type { Picture, Shot } from "@core/browser";
import { errorCode, errorMessage } from "@core/diagnostics";
import * as z from "zod";
import { type Context, defineService } from "../definition/context.ts";
import { defineResource } from "../definition/resource.ts";
import { Reply, type ReplyParts } from "../result/reply.ts";
import { kitSettings } from "../runtime/kit-settings.ts";
import { absolutePath } from "../runtime/paths.ts";

const SHOWN_PROBLEMS = 25;
/** Hosts refuse a result of 1 MB. This leaves room for its text, and a picture grows by a third as base64. */
const ROOM_BYTES = 920_000;
const PICTURE_BYTES = (ROOM_BYTES * 3) / 4;

export const camera = defineService({
  async open({ setting }) {
    const { Camera } = await import("@core/browser/camera");
    const path = setting(kitSettings.browser);
    return new Camera(path && absolutePath(path, "."));
  },
  close: (opened) => opened.close(),
});

export const previewView = defineResource({
  uri: "ui://preview/page",
  name: "Preview",
  description: "Shows the live page of a preview, in hosts with MCP Apps.",
  mimeType: "text/html;profile=mcp-app",
  read: async () => (await import("./view.ts")).viewHtml(),
});

/** The view for pages that are `staged`. It holds their stage, so that a result carries only its drawing. */
export const stagedView = (loadStage: () => Promise<string>) =>
  defineResource({ ...previewView, read: async () => (await import("./view.ts")).viewHtml(await loadStage()) });

/** The `widths` argument of a preview tool. */
export const previewWidths = z
  .array(z.int().min(240).max(2560))
  .max(4)
  .optional()
  .describe("A picture at each width, such as [375, 768, 1280].");

export interface PageToShow extends Shot {
  /** What finds `clipped`. The kit knows no engine, so the server hands it in. */
  clipping: Promise<{ FIND_CLIPPED: string }>;
  /** The page for people, where it differs from the one to picture. */
  livePage?: string;
  /** Gives a picture at each, and not at the viewport's own width. */
  widths?: number[];
  /** What else differs at one of `widths`. */
  atWidth?(width: number): Partial<Shot>;
  /** What differs in each further picture, such as one with a dialog open. */
  more?: Partial<Shot>[];
  /** The first keys of the reply. */
  summary?: Record<string, unknown>;
  /** More keys, from the picture and its `report`. */
  describe?(picture: Picture): Record<string, unknown>;
}

export class PreviewReply extends Reply {
  constructor(
    parts: ReplyParts,
    readonly page: string,
  ) {
    super(parts);
  }
}

/** A preview tool's `document`, which lets `call --out page.html` save the live page. */
export function previewDocument(output: unknown): string | undefined {
  return output instanceof PreviewReply ? output.page : undefined;
}

const liveHtml = ({ livePage, html, prepare }: PageToShow) =>
  livePage ?? (prepare ? `${html}<script>document.fonts.ready.then(() => { ${prepare} })</script>` : html);

function findings({ width, height, croppedFrom, scale, problems }: Picture) {
  return {
    width,
    height,
    croppedFrom,
    scale,
    clipped: problems.slice(0, SHOWN_PROBLEMS),
    ...(problems.length > SHOWN_PROBLEMS && { clippedTotal: problems.length }),
  };
}

/** `clipped` has the problems of every width, so that it alone still says whether all is well. */
function findingsAt(widths: number[], pictures: Picture[]) {
  const most = Math.ceil(SHOWN_PROBLEMS / widths.length);
  const total = pictures.reduce((sum, { problems }) => sum + problems.length, 0);
  const clipped = pictures.flatMap(({ problems }, index) =>
    problems.slice(0, most).map((problem) => ({ at: widths[index], ...problem })),
  );
  return {
    pictures: pictures.map(({ width, height, croppedFrom, scale }, index) => ({
      at: widths[index],
      width,
      height,
      croppedFrom,
      scale,
    })),
    clipped,
    ...(total > clipped.length && { clippedTotal: total }),
  };
}

/** The whole reply of a preview tool: a PNG and what is clipped, or with no browser the saved page and what to install. */
export async function showPage(context: Context, page: PageToShow): Promise<PreviewReply> {
  const live = liveHtml(page);
  const maxBytes = context.transport === "cli" ? undefined : PICTURE_BYTES;
  try {
    const [lens, { FIND_CLIPPED: findProblems }] = await Promise.all([context.use(camera), page.clipping]);
    const widths = [...new Set(page.widths)];
    const shots = widths.map((width) => ({ ...page, viewport: { ...page.viewport, width }, ...page.atWidth?.(width) }));
    const own = shots.length > 0 ? shots : [page];
    const all = [...own, ...(page.more ?? []).map((shot) => ({ ...page, ...shot }))];
    const pictures = await Promise.all(
      all.map((shot) =>
        lens.take({ maxBytes: maxBytes && maxBytes / all.length, findProblems, ...shot }, context.signal),
      ),
    );
    const picture = pictures[0] as Picture;
    const { missingGlyphs } = picture;
    const errors = [...new Set(pictures.flatMap((each) => each.errors))];
    // A further picture shows the page too, so only what is new in it counts.
    const problems = [picture, ...pictures.slice(own.length)].flatMap((each) => each.problems);
    const first = { ...picture, problems: [...new Map(problems.map((each) => [JSON.stringify(each), each])).values()] };
    const data = {
      ...page.summary,
      ...(widths.length > 0 ? findingsAt(widths, [first, ...pictures.slice(1, own.length)]) : findings(first)),
      ...(missingGlyphs && {
        missingGlyphs,
        fontWarning:
          "This machine has no font for missingGlyphs, so the picture shows empty boxes and clipped may be wrong. Install a font that has them, such as Noto Sans for that script.",
      }),
      ...(errors.length > 0 && { scriptErrors: errors.slice(0, SHOWN_PROBLEMS) }),
      ...page.describe?.(picture),
    };
    // Several widths have no one live page.
    const meta = own.length > 1 ? undefined : forView(context, page, pictures);
    return new PreviewReply({ data, pictures: pictures.map(({ png }) => png), meta }, live);
  } catch (error) {
    if (errorCode(error) !== "NO_BROWSER") throw error;
    const { saveResult } = await import("../result/saved-results.ts");
    const { path } = await saveResult(context.dataDir, live, "html");
    const note = `There is no picture, and nothing was checked for clipping; the page is saved at path. ${errorMessage(error)}`;
    return new PreviewReply(
      { data: { ...page.summary, picture: false, path, note }, meta: forView(context, page) },
      live,
    );
  }
}

/** The live page, if the host shows one and the result has room. Without it the view shows the picture. */
function forView({ host }: Context, page: PageToShow, pictures: Picture[] = []) {
  if (!host.showsViews) return undefined;
  const { staged, livePage, viewport, colorScheme } = page;
  const [picture] = pictures;
  const drawnHeight = picture && !livePage ? picture.height / (picture.scale ?? 1) : 0;
  const meta = {
    ...(staged && !livePage ? { "preview/drawing": staged.drawing } : { "preview/html": liveHtml(page) }),
    "preview/viewport": { ...viewport, height: Math.max(viewport.height, Math.round(drawnHeight)) },
    "preview/theme": colorScheme,
  };
  const size =
    Buffer.byteLength(JSON.stringify(meta)) + (pictures.reduce((sum, { png }) => sum + png.length, 0) * 4) / 3;
  return size < ROOM_BYTES ? meta : undefined;
}
