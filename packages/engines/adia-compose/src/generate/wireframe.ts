import { UserError } from "@core/diagnostics";
import { contentOf, type Page, type Screen, screenOf } from "@core/screen";
import { checkSketch, expandSketch } from "@core/screen/sketch";
import { WIREFRAME_GUIDE } from "@core/screen-formats/guide";
import { Losses } from "@core/screen-formats/losses";
// The table of formats would bring every code writer into the package.
import { read, write } from "@core/screen-formats/wireweave";
import { payloadOf } from "../model/index.ts";

export const WIREFRAME_PROMPT = `${WIREFRAME_GUIDE}\nReply with the wireframe in one code block, and nothing else.`;

/** A wireframe's pages, each with its layout written in. */
export async function readWireframe(source: string) {
  const losses = new Losses();
  const reading = await read(source, losses);
  if (!reading.valid) {
    const faults = reading.diagnostics.map((each) => Object(each)).filter(({ severity }) => severity === "error");
    const listed = faults.slice(0, 20).map(({ line, message, fix }) => `line ${line}: ${message}. ${fix}`);
    throw new UserError("INVALID_WIREFRAME", `The wireframe is not valid: ${listed.join(" ")}`, {
      diagnostics: faults,
      format: WIREFRAME_GUIDE,
    });
  }
  const { screen } = reading;
  const pages = screen.pages.map((page): Page => ({ ...page, layout: undefined, children: contentOf(screen, page) }));
  if (pages.every(({ children }) => children.length === 0))
    throw new UserError("INVALID_WIREFRAME", "The wireframe has nothing on its pages.", { format: WIREFRAME_GUIDE });
  return { pages, losses: losses.list() };
}

/** The screen in a model's reply: a wireframe, or the sketch that an earlier prompt asked for. */
export async function drawnBy(reply: string): Promise<Screen> {
  const block = /```\w*\n([\s\S]*?)(?:```|$)/.exec(reply)?.[1] ?? reply;
  if (!/<a2ui-json>|^\s*[[{]/.test(block)) return screenOf(...(await readWireframe(block)).pages);
  const payload = await payloadOf(reply);
  return screenOf(expandSketch(checkSketch("kind" in Object(payload[0]) ? { items: payload } : payload[0])).page);
}

export const wireframeOf = async (pages: Page[]) => (await write(screenOf(...pages), new Losses()))[0]?.text ?? "";
