import type { Context } from "./context.ts";

export interface PromptMessage {
  role: "user" | "assistant";
  content:
    | { type: "text"; text: string }
    | { type: "image"; data: string; mimeType: string }
    | { type: "resource"; resource: { uri: string; mimeType?: string; text: string } };
}

/** A string is one message from the user. */
export type PromptOutput = string | PromptMessage[];

export interface Prompt {
  name: string;
  description: string;
  arguments?: { name: string; description: string; required?: boolean }[];
  /** Every required argument is present; a blank one counts as absent. */
  get(args: Record<string, string | undefined>, context: Context): PromptOutput | Promise<PromptOutput>;
}

export function definePrompt(prompt: Prompt): Prompt {
  return prompt;
}
