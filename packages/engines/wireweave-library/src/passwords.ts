import { createHmac, randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";

const derive = (password: string, salt: string) => promisify(scrypt)(password.normalize(), salt, 32) as Promise<Buffer>;

/** The prefix names the method, so that a later release can add another. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return `scrypt1:${salt}:${(await derive(password, salt)).toString("hex")}`;
}

export async function isPassword(password: string, stored: string): Promise<boolean> {
  const [, salt = "", hash = ""] = stored.split(":");
  return timingSafeEqual(await derive(password, salt), Buffer.from(hash, "hex"));
}

const seal = (until: string, stored: string) => createHmac("sha256", stored).update(until).digest("base64url");

/** Proof that the password was given. The stored hash is its key, so every copy of the server can check it. */
export const makePass = (stored: string, until: number) => `${until}.${seal(String(until), stored)}`;

export function isPass(pass: string, stored: string): boolean {
  const until = Number.parseInt(pass, 10);
  const [given, right] = [Buffer.from(pass), Buffer.from(makePass(stored, until))];
  return until > Date.now() && given.length === right.length && timingSafeEqual(given, right);
}
