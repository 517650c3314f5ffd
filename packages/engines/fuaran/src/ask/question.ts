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

/** Ties the controls of a tree to the fields of a contract. */
export class ContractForm implements Question {
  submitLabel?: string;
  private readonly waiting: Set<AnswerField>;

  constructor(
    private readonly fields: AnswerField[],
    private readonly defaults: Answer = {},
  ) {
    this.waiting = new Set(fields);
  }

  input(input: Input, stateKey: string | undefined, nodeId: string): Input {
    const sameKey = [...this.waiting].filter((field) => field.stateKey === stateKey);
    const field = sameKey.find((each) => each.nodeId === nodeId) ?? (sameKey.length === 1 ? sameKey[0] : undefined);
    // What is typed into any other control would go nowhere.
    return field
      ? this.feed(field, input)
      : { ...input, required: false, attributes: { ...input.attributes, disabled: true } };
  }

  button(action: Action): Attributes {
    const sets = action.$type === "SetState" && typeof (action.value ?? {}) !== "object" && action;
    const field = sets && this.fields.find(({ stateKey }) => stateKey === sets.key);
    return field ? { "data-sets": field.name, value: String(sets.value) } : { disabled: true };
  }

  /** Inputs for the fields that the tree has no control for. */
  rest(): Input[] {
    return [...this.waiting].map((field) =>
      this.feed(field, { ...inputForSpace(field.space), label: labelOf(field.name), values: [] }),
    );
  }

  private feed(field: AnswerField, given: Input): Input {
    this.waiting.delete(field);
    const { name, space, required } = field;
    const preset = own(this.defaults, name);
    const isTick = given.type === "checkbox" || given.type === "toggle";
    const [on, off] = (isTick && tickValues(space)) || [];
    const isChoice = given.type === "select" || given.type === "radios";
    const fits = isTick ? on !== undefined : !given.pair && (isChoice ? given.options?.length : space.$type !== "enum");
    const input = { ...given, ...(!fits && inputForSpace(space)), required };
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
        "data-on": on,
        "data-off": off,
        "data-preset": preset !== undefined,
      },
    };
  }
}
