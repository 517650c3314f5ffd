import { UserError } from "@core/diagnostics";
import type { ServerDefinition } from "../definition/server.ts";
import type { Setting } from "../definition/setting.ts";
import { httpSettings, kitSettings } from "./kit-settings.ts";

export type Variables = Record<string, string | undefined>;

export function allSettings(server: ServerDefinition): Setting[] {
  return [...(server.settings ?? []), ...Object.values(kitSettings), ...Object.values(httpSettings)];
}

/** Reads each setting from, in order: its flag, the server's alias, its variable, the server's default. */
export class Settings {
  private readonly values = new Map<Setting, unknown>();

  constructor(
    private readonly server: ServerDefinition,
    private readonly env: Variables,
    private readonly flags: Variables,
  ) {}

  read = <Value>(setting: Setting<Value>): Value => {
    if (!this.values.has(setting)) {
      const source = this.sources(setting).find(({ text }) => text);
      const result = (source?.schema ?? setting.schema).safeParse(source?.text, { error: () => "has a wrong value" });
      if (!result.success) {
        const got = setting.secret || !source ? "" : ` (got "${source.text}")`;
        const fault = `${source?.name ?? setting.env} ${result.error?.issues[0]?.message}${got}.`;
        throw new UserError("INVALID_SETTING", `${fault} ${setting.description}`);
      }
      this.values.set(setting, result.data);
    }
    return this.values.get(setting) as Value;
  };

  /** Reports every faulty setting at once. */
  check(settings: Setting[]): void {
    const faults = settings.flatMap((setting) => {
      try {
        this.read(setting);
        return [];
      } catch (error) {
        return (error as Error).message;
      }
    });
    if (faults.length > 0) throw new UserError("INVALID_SETTING", faults.join("\n"));
  }

  /** The variable to name when telling this server's user to set something. */
  nameOf(setting: Setting): string {
    return this.aliasesOf(setting).find((alias) => alias.env)?.env ?? setting.env;
  }

  secrets(): string[] {
    return allSettings(this.server).flatMap((setting) => {
      const { secret } = setting;
      const texts = secret ? this.sources(setting).flatMap(({ text }) => text || []) : [];
      return typeof secret === "function" ? texts.flatMap(secret) : texts;
    });
  }

  private aliasesOf(setting: Setting) {
    return (this.server.settingAliases ?? []).filter((alias) => alias.for === setting);
  }

  private sources(setting: Setting) {
    const aliases = this.aliasesOf(setting);
    return [
      ...[setting, ...aliases].map(({ flag, schema }) => ({
        name: `--${flag}`,
        text: flag && this.flags[flag],
        schema,
      })),
      ...[...aliases, setting].map(({ env, schema }) => ({ name: env, text: env && this.env[env], schema })),
      ...aliases.map((alias) => ({ name: setting.env, text: alias.default, schema: setting.schema })),
    ].map((source) => ({ ...source, text: source.text?.trim() }));
  }
}
