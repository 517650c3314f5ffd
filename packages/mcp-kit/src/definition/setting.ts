import type { StandardSchemaV1 } from "@standard-schema/spec";

/** What is used of a zod schema, spelt out so that the public types hold no copy of zod's. */
export interface SettingSchema<Value = unknown> extends StandardSchemaV1<unknown, Value> {
  safeParse(
    text: unknown,
    options?: { error(): string },
  ): { success: boolean; data?: unknown; error?: { issues: { message: string }[] } };
}

/** A value that the user gives in a variable or a flag. A handler reads it with `context.setting(it)`. */
export interface Setting<Value = unknown> {
  env: string;
  /** The flag's name without its dashes. Leave it out for a secret: other users can read a command line. */
  flag?: string;
  /** The flag takes no value. */
  isSwitch?: boolean;
  description: string;
  /** Receives the trimmed text, or `undefined` when the setting is unset or blank. */
  schema: SettingSchema<Value>;
  /** Removed from every reply. A function picks the secret parts of the text. */
  secret?: boolean | ((text: string) => string[]);
}

/** One server's own name or default for a setting of the kit. It wins over the kit's. */
export interface SettingAlias {
  for: Setting;
  env?: string;
  flag?: string;
  default?: string;
  /** Reads the alias's text where its rules differ from the setting's. */
  schema?: SettingSchema;
}

export type ReadSetting = <Value>(setting: Setting<Value>) => Value;

export function defineSetting<Value>(setting: Setting<Value>): Setting<Value> {
  return setting;
}
