import { UserError } from "@core/diagnostics";
import { checkSketch as checkScreen, SKETCH_FORMAT as SCREEN_FORMAT } from "@core/screen/sketch";
import { descendants, parseHtml, textIn, UNSEEN } from "../convert/dom.ts";
import { deliver, htmlToDraft } from "../convert/index.ts";
import type { OutputDialect } from "../draft/index.ts";
import { lowerScreen } from "../lower/index.ts";
import { type Authorship, consult, type Model, NO_MODEL } from "../model/index.ts";

const MAX_CHARS_FOR_A_MODEL = 50_000;

function textsIn(html: string): string[] {
  const page = parseHtml(html);
  const holders = [page, ...descendants(page).filter(({ tagName }) => !UNSEEN.test(tagName))];
  return holders.flatMap(({ childNodes }) => childNodes.flatMap((node) => ("value" in node && textIn(node)) || []));
}

/** A model's reading of the page, which counts only if it keeps all of the text. */
async function readByModel(html: string, model: Model | undefined, dialect: OutputDialect) {
  if (!model) return { failure: NO_MODEL };
  if (html.length > MAX_CHARS_FOR_A_MODEL)
    return { failure: `A model is given at most ${MAX_CHARS_FOR_A_MODEL} characters of HTML, so the rules were used.` };
  return consult(model, {
    system: `You rebuild an HTML page as a screen, and keep all of its text. ${SCREEN_FORMAT}`,
    prompt: html,
    check([value]) {
      const screen = checkScreen(value);
      const kept = JSON.stringify(screen);
      const lost = textsIn(html).filter((text) => !kept.includes(JSON.stringify(text).slice(1, -1)));
      if (lost.length > 0) throw new UserError("MODEL_OUTPUT", `These texts are missing: ${JSON.stringify(lost)}`);
      return lowerScreen(screen, dialect);
    },
  });
}

/** HTML as valid messages. With `asking`, a model is tried before the rules. */
export async function convertHtml(html: string, dialect: OutputDialect = "adia", asking?: { model?: Model }) {
  const draft = htmlToDraft(html);
  const answer = asking && (await readByModel(html, asking.model, dialect));
  if (answer && "value" in answer) return { ...(await deliver(answer.value, dialect)), ...answer.by };
  if (answer) draft.warnings.add(answer.failure);
  return { ...(await deliver(draft, dialect)), ...({ engine: "rules" } as Authorship) };
}
