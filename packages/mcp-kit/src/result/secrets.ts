import { isOrdinaryWord } from "@core/diagnostics";

/** Removing anything shorter would shred ordinary words and protect nothing. */
const SHORTEST_SECRET = 4;
const MASK = "[redacted]";

export class Secrets {
  private spellings: string[] = [];
  private readonly words = new Set<string>();

  add(secret: string): void {
    if (secret.length < SHORTEST_SECRET) return;
    const escaped = JSON.stringify(secret).slice(1, -1);
    const base64 = Buffer.from(secret).toString("base64").replaceAll("=", "");
    const isWord = isOrdinaryWord(secret);
    if (isWord) this.words.add(secret);
    const plain = isWord ? [`Bearer ${secret}`] : [secret, escaped, encodeURIComponent(secret)];
    const all = new Set([...this.spellings, ...plain, base64]);
    // Longest first, so that a secret which holds another goes whole.
    this.spellings = [...all].sort((a, b) => b.length - a.length);
  }

  fromText(text: string): string {
    return this.spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text);
  }

  /** A failure may quote what a service was sent, and holds no content to spoil, so secrets that are words go too. */
  fromFailure(text: string): string {
    return [...this.words].reduce((rest, word) => rest.replaceAll(word, MASK), this.fromText(text));
  }

  /** The value as JSON and as data, with secrets gone from its strings and keys. */
  fromData<Data extends object>(data: Data): { data: Data; json: string } {
    const json = JSON.stringify(data);
    const holdsSecret = this.spellings.some((spelling) => json.includes(JSON.stringify(spelling).slice(1, -1)));
    if (!holdsSecret) return { data, json };
    const clean = JSON.stringify(data, (_key, value: unknown) => {
      if (typeof value === "string") return this.fromText(value);
      if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([key, member]) => [this.fromText(key), member]));
    });
    return { data: JSON.parse(clean), json: clean };
  }
}
