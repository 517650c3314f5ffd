import { type Answer, type AnswerField, describeSpace, isNumeric, type Space } from "../elicitation/answer.ts";
import { own } from "../json.ts";
import type { Input } from "../render/input.ts";
import type { Attributes } from "../render/markup.ts";
import type { Question } from "../render/scene.ts";
import type { Action } from "../vocabulary/bindings.ts";

const YES = /^(y|yes|true|on|1|agreed?|accept(ed)?|enabled?)$/i;
const LONG_TEXT = 200;

/** `targetEnv` and `target_env` both become "Target env". */
function labelOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z\d])[A-Z](?![A-Z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[_-]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What a ticked and an unticked box answer, where the space makes that plain. */
function tickValues(space: Space): [on: string, off: string] | undefined {
  if (space.$type === "anyString") return ["true", "false"];
  if (space.$type === "intRange" && space.min === 0 && space.max === 1) return ["1", "0"];
  if (space.$type !== "enum" || space.values.length !== 2) return undefined;
  const [on, off] = [space.values.find((value) => YES.test(value)), space.values.find((value) => !YES.test(value))];
  return on === undefined || off === undefined ? undefined : [on, off];
}

function inputForSpace(space: Space): Pick<Input, "type" | "options" | "pair" | "placeholder"> {
  const plain = { pair: false, placeholder: undefined };
  if (space.$type === "enum")
    return { ...plain, type: "select", options: space.values.map((value) => ({ value, label: value })) };
  return {
    ...plain,
    type: isNumeric(space) ? "number" : space.$type === "stringLen" && space.max > LONG_TEXT ? "textarea" : "text",
  };
}

/** Names what may be chosen as the page does, by its labels. */
function choiceFix(options: NonNullable<Input["options"]>, space: Space): string {
  const allowed = new Set(space.$type === "enum" ? space.values : []);
  const labels = options.filter(({ value }) => allowed.has(value)).map(({ label }) => label);
  return labels.length > 0 && labels.length <= 10 ? `Choose one of: ${labels.join(", ")}.` : "Choose from the list.";
}

/** Ties the controls of a tree to the fields of a contract. */
export class ContractForm implements Question {
  private readonly waiting: Set<AnswerField>;
  /** Fields whose control is in a case of a Switch. */
  private readonly conditional = new Set<AnswerField>();
  private caseDepth = 0;

  constructor(
    private readonly fields: AnswerField[],
    private readonly defaults: Answer | undefined,
    /** The state keys that some Switch or Stepper follows. */
    private readonly keys: Record<"switches" | "steps", ReadonlySet<string>>,
  ) {
    this.waiting = new Set(fields);
  }

  input(input: Input, stateKey: string | undefined, nodeId: string): Input {
    const sameKey = [...this.waiting].filter((field) => field.stateKey === stateKey);
    const field = sameKey.find((each) => each.nodeId === nodeId) ?? (sameKey.length === 1 ? sameKey[0] : undefined);
    if (field && this.caseDepth > 0) this.conditional.add(field);
    else if (field) this.waiting.delete(field);
    if (field) return this.feed(field, input);
    // What is typed into any other control would go nowhere, unless it chooses what is shown.
    const use =
      stateKey !== undefined && this.keys.switches.has(stateKey) ? { "data-state": stateKey } : { disabled: true };
    return { ...input, required: false, attributes: { ...input.attributes, ...use } };
  }

  button(action: Action): Attributes {
    const sets = action.$type === "SetState" && typeof (action.value ?? {}) !== "object" && action;
    const matters =
      sets && (this.keys.switches.has(sets.key) || this.fields.some(({ stateKey }) => stateKey === sets.key));
    // The page's own Back and Next turn the steps, and check each one.
    if (sets && !matters && this.keys.steps.has(sets.key)) return { hidden: true };
    return matters ? { "data-sets": sets.key, value: String(sets.value) } : { disabled: true };
  }

  inCase<Drawn>(draw: () => Drawn): Drawn {
    this.caseDepth++;
    const drawn = draw();
    this.caseDepth--;
    return drawn;
  }

  /** Inputs for the fields that the tree has no control for. A spare stands in while a required field's case is not shown. */
  rest(): Input[] {
    return [...this.waiting]
      .filter((field) => field.required || !this.conditional.has(field))
      .map((field) => {
        const attributes = { "data-spare": this.conditional.has(field) };
        return this.feed(field, { ...inputForSpace(field.space), label: labelOf(field.name), values: [], attributes });
      });
  }

  private feed(field: AnswerField, given: Input): Input {
    const { name, space, required } = field;
    const preset = own(this.defaults, name);
    const isTick = given.type === "checkbox" || given.type === "toggle";
    const [on, off] = (isTick && tickValues(space)) || [];
    const isChoice = given.type === "select" || given.type === "radios";
    const fits = isTick ? on !== undefined : !given.pair && (isChoice ? given.options?.length : space.$type !== "enum");
    // An unticked box is an answer too, so it is not marked as one that must be ticked.
    const input = { ...given, ...(!fits && inputForSpace(space)), required: required && on === undefined };
    if (fits && isChoice && preset !== undefined && !given.options?.some(({ value }) => value === String(preset))) {
      input.options = [...(given.options ?? []), { value: String(preset), label: String(preset) }];
    }
    const bounds = isNumeric(space) &&
      "min" in space && { min: space.min, max: space.max, step: space.$type === "intRange" ? 1 : "any" };
    const rule = "min" in space && !input.options && on === undefined ? `Give ${describeSpace(space)}.` : undefined;
    return {
      ...input,
      help: input.help || rule,
      values: [on === undefined ? preset : String(preset) === on],
      attributes: {
        ...given.attributes,
        ...bounds,
        name,
        disabled: false,
        multiple: false,
        "data-answer": true,
        "data-state": field.stateKey,
        "data-fix": input.options && choiceFix(input.options, space),
        "data-on": on,
        "data-off": off,
        "data-counts": required || preset !== undefined,
      },
    };
  }
}
