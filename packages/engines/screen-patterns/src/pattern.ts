/** A `.wf` file of the library. All but `name` and `source` are its first lines, as `// key: value`. */
export interface Pattern {
  name: string;
  /** One sentence. */
  about: string;
  /** One of gen-ui's domains: forms, dashboard, data, chat, settings, navigation, content, commerce. */
  domain: string;
  /** What people call such a screen. No two patterns share one. */
  names: string[];
  /** What people call its parts, where its own labels say it otherwise. */
  has: string[];
  /** The product's name in it, which a name from a request replaces. */
  brand?: string;
  source: string;
}
