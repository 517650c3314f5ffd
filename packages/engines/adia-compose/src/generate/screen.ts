import { checkSketch as checkScreen, SKETCH_FORMAT as SCREEN_FORMAT, type Sketch as Screen } from "@core/screen/sketch";
import { readIntent } from "@core/screen-text";
import { type Authorship, consult, type Model, NO_MODEL } from "../model/index.ts";

export interface Design extends Authorship {
  screen: Screen;
  warnings: string[];
  /** The well-known screen that it is based on. */
  starter?: string;
  /** From 0 to 1: how much of the intent it is known to hold. */
  alignment: number;
}

const SCREEN_PROMPT = `You design one screen of a user interface, as data. ${SCREEN_FORMAT}
Keep every label, option, column and value that the request names, in its own language. Add only what such a screen cannot do without.`;

export function designByRules(intent: string): Design {
  const { screen, warnings, starter, coverage } = readIntent(intent);
  return { screen, warnings, starter, alignment: coverage, engine: "rules" };
}

/** A model's screen, or else `fallback` with a warning that says why. */
export async function designByModel(prompt: string, model: Model | undefined, fallback: Design): Promise<Design> {
  const answer = model
    ? await consult(model, {
        system: SCREEN_PROMPT,
        prompt,
        // Models sometimes give the items without the screen around them.
        check: (payload) => checkScreen("kind" in Object(payload[0]) ? { items: payload } : payload[0]),
      })
    : { failure: NO_MODEL };
  return "failure" in answer
    ? { ...fallback, warnings: [answer.failure, ...fallback.warnings] }
    : { screen: answer.value, warnings: [], alignment: 1, ...answer.by };
}
