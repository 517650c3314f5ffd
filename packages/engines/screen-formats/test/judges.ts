import { validateDocument } from "@core/a2ui";
import { runValidate } from "@core/fuaran/validate";
import { allNodes, contentOf, wordsOf } from "@core/screen";
import { screenFaults } from "@core/screen/check";
import { parse, validate } from "@core/wireweave/parse";
import { Losses, read } from "../src/index.ts";
import { settle } from "../src/shared/settle.ts";

/** What a format's own validator says against a text. */
export async function faultsOf(format, text) {
  if (format === "screen") return screenFaults(JSON.parse(text));
  if (format === "fuaran") return runValidate({ json: text }).diagnostics;
  if (format !== "wireweave") return (await validateDocument(text)).errors;
  return validate(text, { strict: true }).diagnostics.filter(({ severity }) => severity === "error");
}

function visit(value, look, holder) {
  for (const [key, each] of Object.entries(Object(value)))
    typeof each === "object" ? visit(each, look, key) : look(key, each, value, holder);
}

const SHOWN =
  /^(content|title|label|text|textContent|placeholder|hint|alt|heading|body|message|submitLabel|help|literalString)$/;
const LISTS = /^(items|options|columns|headers)$/;
const squeezed = (text) => String(text).replace(/[^\p{L}\p{N}]+/gu, "");

/** The words of a source that an output lacks. They are taken from the source's own tree, without branches that do not show, and its bound ones from the model. */
export async function lostWords(from, source, to, output) {
  const words = new Set();
  const tree = from === "wireweave" ? parse(source).ast : JSON.parse(source);
  const skip = (key, value) =>
    /^(loc|checks|accessibility|action|state|description|updateDataModel|dataModelUpdate|args|fallback|cases|inputs|onClick|pipeline)$/.test(
      key,
    )
      ? undefined
      : value;
  visit(JSON.parse(JSON.stringify(tree, skip)), (key, value, owner, holder) => {
    const isUnseen =
      owner.type === "Page" ||
      key === "$type" ||
      holder === "name" ||
      (key === "content" && owner.component === "Modal");
    if (typeof value === "string" && !isUnseen && (SHOWN.test(key) || LISTS.test(holder))) words.add(value);
  });
  const { screen } = await read(from, source);
  for (const page of from === to ? [] : screen.pages)
    for (const node of allNodes(await settle(contentOf(screen, page), page.data, new Losses())))
      for (const each of wordsOf(node)) if (!/^\{.*\}$|T\d\d:.*Z$/.test(each)) words.add(each);
  const shown = squeezed(output.replace(/\\(n|t|r|u000[9ad])/g, " "));
  // These two keep a function, and so the words that it will give.
  const isKept = from === "a2ui" && (to === "a2ui" || to === "screen") && output.includes('"call"');
  const missing = [...words].filter((each) => !shown.includes(squeezed(each)) && !(isKept && !source.includes(each)));
  return { all: words.size, missing };
}

/** A document's ids, events, paths and functions. */
export function essentials(format, text) {
  const found = new Set();
  const tree = format === "wireweave" ? parse(text).ast : JSON.parse(text);
  visit(tree, (key, value, owner, holder) => {
    const isEvent = (key === "name" && holder === "event") || /^(eventName|channel)$/.test(key);
    const isPath = key === "path" && !("surfaceId" in owner);
    const isOwn =
      format === "wireweave"
        ? /^(id|action|opens|toggles)$/.test(key) && value !== "submit" && owner.type !== "Page"
        : /^(id|call|key|handler)$/.test(key);
    if ((isEvent || isPath || isOwn) && !(format === "a2ui" && key === "id" && !owner.component))
      found.add(`${key} ${value}`);
  });
  return [...found].sort();
}
