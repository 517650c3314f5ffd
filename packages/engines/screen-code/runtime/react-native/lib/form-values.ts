/** What a form sends: by each field's name, its value. */
export type Values = Record<string, unknown>;

/** A form's values with those that its button adds. */
export const withValues = (values: Values | undefined, more: Values = {}): Values => ({ ...values, ...more });
