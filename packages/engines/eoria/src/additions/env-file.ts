import type { Addition, SharedFile } from "./addition.ts";

/** An item's variables go into the first of these that exists. */
export const ENV_FILES = [".env.local", ".env", ".env.development.local", ".env.development"];

export const isEnvFile = (path: string) => /(^|[\\/])(\.env(\.[^\\/]*)?|[^\\/.]+\.env|\.dev\.vars)$/i.test(path);

const VARIABLE =
  /^[ \t]*(?:export[ \t]+)?([\w.-]+)(?:[ \t]*=|: )[ \t]*("(?:\\.|[^"\\])*"|'[^']*'|`[^`]*`|[^#\r\n]*).*[\r\n]?/gm;

export const variablesIn = (text: string): Addition[] =>
  [...text.matchAll(VARIABLE)].map(([, key = "", value = ""]) => ({ key, value: value.trim() }));

/** A value as an env file must spell it to be read back whole. */
export function envValue(value: string): string {
  if (!/[#\r\n]|^[\s"'`]|\s$/.test(value)) return value;
  return /['\r\n]/.test(value) ? JSON.stringify(value) : `'${value}'`;
}

export class EnvFile implements SharedFile {
  readonly isSecret = true;
  private readonly values: Map<string, string>;

  constructor(private content: string) {
    this.values = new Map(variablesIn(content).map(({ key, value }) => [key, value]));
  }

  get = (key: string) => this.values.get(key);
  areAlike = (a: string, b: string) => a === b;
  text = () => this.content;

  set({ key, value }: Addition): void {
    this.content += `${this.content === "" || this.content.endsWith("\n") ? "" : "\n"}${key}=${value}\n`;
    this.values.set(key, value);
  }

  delete(key: string): void {
    const value = this.values.get(key);
    this.content = this.content.replace(VARIABLE, (line, name, held) =>
      name === key && held.trim() === value ? "" : line,
    );
    this.values.delete(key);
  }
}
