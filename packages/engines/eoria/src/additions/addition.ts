/** One thing that an item adds to a file which the user owns: a declaration in a stylesheet, or a variable in an env file. */
export interface Addition {
  /** Names it within its file, such as `:root > --brand` or `API_URL`. */
  key: string;
  value: string;
  /** In a stylesheet, the blocks around it. */
  within?: string[];
  /** It only follows from another addition, so the user's own version of it is no clash. */
  isDerived?: boolean;
  /** It takes the place of the user's value, as a theme's colours do. */
  replaces?: boolean;
}

/** A file that the user and several items share. */
export interface SharedFile {
  /** Its values are never shown, recorded or replaced. */
  readonly isSecret: boolean;
  get(key: string): string | undefined;
  /** Whether two values differ only in how they are written. */
  areAlike(a: string, b: string): boolean;
  set(addition: Addition): void;
  delete(key: string): void;
  text(): string;
}
