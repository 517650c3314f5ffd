/** What a field's value must be like. */
export interface Rules {
  required?: boolean;
  type?: string;
  min?: number | string;
  max?: number | string;
  step?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  /** The words for a broken rule, in place of the usual ones. */
  messages?: { required?: string; type?: string; range?: string; length?: string; pattern?: string };
  /** Further rules, each of which must hold. */
  checks?: readonly { holds: unknown; message: string }[];
}

/** By type, what a value must look like, and how to say so. */
const FORMS: Record<string, [RegExp, string]> = {
  email: [/^[^\s@]+@[^\s@]+$/, "Enter an email address, such as name@example.com."],
  number: [/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i, "Enter a number."],
  url: [/^[a-z][\w+.-]*:\S+$/i, "Enter an address, such as https://example.com."],
  date: [/^\d{4}-\d\d-\d\d$/, "Enter a date, such as 2030-12-31."],
  time: [/^\d\d?:\d\d(:\d\d)?$/, "Enter a time, such as 09:30."],
  "datetime-local": [/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/, "Enter a date and a time, such as 2030-12-31 09:30."],
};

function rangeFault(text: string, { type, min, max, step }: Rules) {
  const isNumber = type === "number";
  const value = isNumber ? Number(text.replace(",", ".")) : text;
  const bound = (given: number | string) => (isNumber ? Number(given) : String(given));
  if (min !== undefined && value < bound(min)) return `Enter ${min} or ${isNumber ? "more" : "later"}.`;
  if (max !== undefined && value > bound(max)) return `Enter ${max} or ${isNumber ? "less" : "earlier"}.`;
  const steps = isNumber && step ? (Number(value) - Number(min ?? 0)) / step : 0;
  return Math.abs(steps - Math.round(steps)) > 1e-6 ? `Use steps of ${step}.` : undefined;
}

function textFault(text: string, rules: Rules) {
  const { type = "text", pattern, minLength = 0, maxLength = Number.POSITIVE_INFINITY, messages = {} } = rules;
  const [form, advice] = FORMS[type] ?? [];
  if (form && !form.test(text.trim())) return messages.type ?? advice;
  if (text.length < minLength) return messages.length ?? `Use at least ${minLength} characters.`;
  if (text.length > maxLength) return messages.length ?? `Use at most ${maxLength} characters.`;
  if (pattern && !new RegExp(`^(?:${pattern})$`, "u").test(text))
    return messages.pattern ?? "This is not in the expected form.";
  const fault = rangeFault(text.trim(), rules);
  return fault && (messages.range ?? fault);
}

/** What is wrong with a value, if anything is. */
export function faultOf(value: unknown, rules: Rules): string | undefined {
  const isEmpty = typeof value === "string" ? !value.trim() : Array.isArray(value) ? value.length === 0 : !value;
  if (isEmpty && rules.required) return rules.messages?.required ?? "This is required.";
  const fault = !isEmpty && typeof value === "string" ? textFault(value, rules) : undefined;
  return fault ?? rules.checks?.find(({ holds }) => !holds)?.message;
}
