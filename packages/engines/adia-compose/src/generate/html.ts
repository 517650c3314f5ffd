import { UserError } from "@core/diagnostics";
import { allNodes, type Page, wordsOf } from "@core/screen";
import { readPage } from "@core/screen-formats/html";
import { Losses } from "@core/screen-formats/losses";
import { type Authorship, consult, type Model, NO_MODEL } from "../model/index.ts";
import { deliver, type OutputDialect } from "../surface/index.ts";
import { drawnBy, WIREFRAME_PROMPT } from "./wireframe.ts";

const MAX_CHARS_FOR_A_MODEL = 50_000;

const textsOf = (pages: Page[]) => pages.flatMap(({ children }) => allNodes(children).flatMap(wordsOf).map(String));

/** A model's reading of the page, which counts only if it keeps all of the text. */
async function readByModel(html: string, byRules: Page, model: Model | undefined) {
  if (!model) return { failure: NO_MODEL };
  if (html.length > MAX_CHARS_FOR_A_MODEL)
    return { failure: `A model is given at most ${MAX_CHARS_FOR_A_MODEL} characters of HTML, so the rules were used.` };
  return consult(model, {
    system: `You rebuild an HTML page as one page of a wireframe, and keep all of its text. ${WIREFRAME_PROMPT}`,
    prompt: html,
    async read(reply) {
      const [page] = (await drawnBy(reply)).pages as [Page];
      const kept = [page.title, ...textsOf([page])].join(" ");
      const lost = textsOf([byRules]).filter((text) => !kept.includes(text));
      if (lost.length > 0) throw new UserError("MODEL_OUTPUT", `These texts are missing: ${JSON.stringify(lost)}`);
      return { ...page, id: byRules.id };
    },
  });
}

/** HTML as valid messages. With `asking`, a model is tried before the rules. */
export async function convertHtml(html: string, dialect: OutputDialect = "adia", asking?: { model?: Model }) {
  const losses = new Losses();
  const page = readPage(html, losses);
  const answer = asking && (await readByModel(html, page, asking.model));
  if (answer && "value" in answer) return { ...(await deliver(answer.value, dialect)), ...answer.by };
  if (answer) losses.add("model", undefined, answer.failure);
  return { ...(await deliver(page, dialect, losses)), ...({ engine: "rules" } as Authorship) };
}
