/** What the app says after an action. */
export interface Message {
  text: string;
  isError: boolean;
  /** By a field's name, what is wrong with it. */
  fields?: Record<string, string>;
}

/** Throw it from an action to say what is wrong with a form's fields. Any other error shows its message alone. */
export class FieldsError extends Error {
  fields: Record<string, string>;

  constructor(fields: Record<string, string>, message = "Please check the marked fields.") {
    super(message);
    this.fields = fields;
  }
}

const listeners = new Set<() => void>();
let current: Message | undefined;

export const currentMessage = () => current;

export function watchMessages(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Shows a message in place of the last, or with none takes that away. */
export function showMessage(message?: Message) {
  current = message;
  for (const listener of listeners) listener();
}

export function showError(error: unknown) {
  const { message, fields } = Object(typeof error === "string" ? { message: error } : error);
  showMessage({ text: String(message || "Something went wrong."), isError: true, fields });
}

/** Takes an error's text away. What it says of the fields stays with them. */
export function dismissError() {
  if (current?.isError && current.text) showMessage({ ...current, text: "" });
}

/** Stops an action with a message, unless the condition holds. */
export function ensure(condition: unknown, message: string) {
  if (!condition) throw new Error(message);
}
