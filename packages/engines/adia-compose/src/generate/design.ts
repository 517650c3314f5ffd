import { UserError } from "@core/diagnostics";
import type { Page } from "@core/screen";
import { checkSketch, expandSketch } from "@core/screen/sketch";
import { type Authorship, consult, type Model, NO_MODEL } from "../model/index.ts";
import { warningsOf } from "../surface/index.ts";

/** Pages, with how they came about and how well they are known to fit the request. */
export interface Design extends Authorship {
  pages: Page[];
  warnings: string[];
  /** The whole screen that it starts from. */
  pattern?: { name: string; domain: string };
  /** `high` only when the finished screen has all that the request names, each whole and of its kind. */
  confidence: "high" | "low";
  leftOut: string[];
  /** From 0 to 1: how much of the intent it holds. Absent where nothing here can judge that. */
  alignment?: number;
}

export interface Given {
  /** Wireweave text to build, in place of the intent. */
  wireframe?: string;
  /** A sketch to build, in place of the intent. */
  screen?: unknown;
}

/** A doubt costs as much as this share of the request, so that no guess scores as a fit. */
const MOST_WHEN_LOW = 0.7;
const MOST_LEFT_OUT = 20;

function judged(leftOut: string[], doubts: string[], share: number) {
  const isSure = leftOut.length + doubts.length === 0;
  const shown = leftOut.slice(0, MOST_LEFT_OUT).map((phrase) => phrase.slice(0, 120));
  return {
    confidence: isSure ? ("high" as const) : ("low" as const),
    leftOut: shown,
    alignment: isSure ? 1 : Math.round(share * MOST_WHEN_LOW * 100) / 100,
    warnings: [
      ...(shown.length > 0
        ? [`Not understood, and left out: ${shown.map((phrase) => `"${phrase}"`).join(", ")}.`]
        : []),
      ...doubts,
    ],
  };
}

async function byRules(intent: string): Promise<Design> {
  const [{ designFor }, { doubtsAbout, undrawnPart }] = await Promise.all([
    import("@core/screen-text/design"),
    import("./fit.ts"),
  ]);
  const { page, pattern, sketch, leftOut, doubts, share, warnings } = await designFor(intent);
  const undrawn = leftOut.slice(0, MOST_LEFT_OUT).map((phrase) => undrawnPart(phrase, page));
  const inPart = leftOut
    .filter((_, at) => undrawn[at] === "")
    .map((phrase) => `"${phrase}" may not be drawn as it was meant.`);
  // A screen that is already in doubt needs no more reasons.
  const isSure = leftOut.length + doubts.length === 0;
  const found = isSure ? doubtsAbout(intent, page, { areLabelsRead: !!sketch }) : [...doubts, ...inPart];
  const verdict = judged(undrawn.filter(Boolean), found, share);
  return { pages: [page], pattern, ...verdict, warnings: [...verdict.warnings, ...warnings], engine: "rules" };
}

/** A model's screen, or else `fallback` with a warning that says why. */
export async function byModel(intent: string, model: Model | undefined, fallback: Design): Promise<Design> {
  const { drawnBy, WIREFRAME_PROMPT } = await import("./wireframe.ts");
  const system = `You design one screen of a user interface. Keep every label, option, column and value that the request names, in its own language. ${WIREFRAME_PROMPT}`;
  const answer = model ? await consult(model, { system, prompt: intent, read: drawnBy }) : { failure: NO_MODEL };
  if ("failure" in answer) return { ...fallback, warnings: [answer.failure, ...fallback.warnings] };
  const { pages } = answer.value;
  const [{ accountFor }, { doubtsAbout, undrawnPart }] = await Promise.all([
    import("@core/screen-text/account"),
    import("./fit.ts"),
  ]);
  const whole = { id: "all", title: pages[0]?.title, children: pages.flatMap(({ children }) => children) };
  const { leftOut, share } = accountFor(intent, whole);
  const undrawn = leftOut.slice(0, MOST_LEFT_OUT).flatMap((phrase) => undrawnPart(phrase, whole) || []);
  // A model may have met a part in other words, so this is a doubt and no warning.
  return { pages, ...judged(undrawn, doubtsAbout(intent, whole), share), warnings: [], ...answer.by };
}

/** With `asking`, a model is tried before the rules. */
export async function design(
  intent: string,
  { wireframe, screen }: Given = {},
  asking?: { model?: Model },
): Promise<Design> {
  if (wireframe !== undefined && screen !== undefined)
    throw new UserError("INVALID_ARGUMENTS", "Give wireframe or screen, and not both.");
  // The caller's own design is drawn as it is. Whether it fits the intent is for the caller to judge.
  const asGiven = { confidence: "high" as const, leftOut: [] };
  if (wireframe !== undefined) {
    const { pages, losses } = await (await import("./wireframe.ts")).readWireframe(wireframe);
    return {
      pages,
      ...asGiven,
      ...(losses.length > 0 && { confidence: "low" }),
      warnings: warningsOf(losses),
      engine: "wireframe",
    };
  }
  if (screen !== undefined) {
    const { page, warnings } = expandSketch(checkSketch(screen));
    return { pages: [page], ...asGiven, warnings, engine: "screen" };
  }
  const fallback = await byRules(intent);
  return asking ? byModel(intent, asking.model, fallback) : fallback;
}
