const WORD = "(?:\\p{Lu}?\\p{Ll}+\\p{Lu}*|\\p{Lu}+|\\p{Lo}+)";
const ONE_OR_TWO_WORDS = new RegExp(`^(?:${WORD}(?:[ _.-]?${WORD})?[ _.-]?\\d{0,4}|\\d{1,8})$`, "u");

/** Says whether a secret, such as "postgres" or "admin123", could as well stand in a user's own text. */
export const isOrdinaryWord = (secret: string) => secret.length < 20 && ONE_OR_TWO_WORDS.test(secret);
