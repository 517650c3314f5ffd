import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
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
