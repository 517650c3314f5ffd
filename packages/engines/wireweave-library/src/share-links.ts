import { randomBytes } from "node:crypto";
import type { Queries } from "@core/sql";
import { boundedText, FIELD_LIMITS, invalid } from "./fields.ts";
import { hashPassword, isPassword } from "./passwords.ts";
import { lastDrawable } from "./records.ts";
import { sharePage } from "./share-page.ts";
import type { ShareRow, Sharing } from "./shares.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const LONGEST_DAYS = 3650;
const WRONG_PASSWORDS = 5;
const ATTEMPT_WINDOW_MS = 15 * 60 * 1000;

const hasExpired = ({ expires_at }: ShareRow) => expires_at !== null && Date.parse(expires_at) <= Date.now();

/** Each share is an unguessable address under `baseUrl`. */
export function linkSharing(baseUrl: string): Sharing {
  return {
    async publish(_draft, { password, expiresInDays }) {
      if (expiresInDays !== undefined && !(expiresInDays > 0 && expiresInDays <= LONGEST_DAYS)) {
        throw invalid(`expiresInDays must be more than 0, and at most ${LONGEST_DAYS}.`);
      }
      return {
        token: randomBytes(24).toString("base64url"),
        password_hash: password ? await hashPassword(boundedText("password", password, FIELD_LIMITS.password)) : null,
        expires_at: expiresInDays === undefined ? null : new Date(Date.now() + expiresInDays * DAY_MS).toISOString(),
      };
    },
    locate(share) {
      if (!share.token) return { access: "It was shared as a file, not through this server." };
      const who = `Anyone who can reach this server and has the link${share.password_hash ? " and the password" : ""}. It shows the latest version.`;
      return { url: `${baseUrl}/s/${share.token}`, access: hasExpired(share) ? "Nobody: it has expired." : who };
    },
  };
}

export type Opened =
  | { state: "open"; html: string }
  | { state: "missing" | "expired" | "locked" | "wrong-password" }
  | { state: "too-many-attempts"; retryAfterSeconds: number };

/** Each attempt is counted in the database before it is judged, so parallel guesses and further copies gain nothing. */
async function tryPassword(queries: Queries, id: string, password: string, hash: string): Promise<Opened | undefined> {
  const time = Date.now();
  const counted = await queries.run(
    `UPDATE wireweave_shares SET attempts = CASE WHEN attempts_until <= ? THEN 1 ELSE attempts + 1 END,
       attempts_until = CASE WHEN attempts_until <= ? THEN ? ELSE attempts_until END
     WHERE id = ? AND (attempts_until <= ? OR attempts < ?)`,
    [time, time, time + ATTEMPT_WINDOW_MS, id, time, WRONG_PASSWORDS],
  );
  if (counted === 0) {
    const row = await queries.get<{ attempts_until: number }>(
      "SELECT attempts_until FROM wireweave_shares WHERE id = ?",
      [id],
    );
    return {
      state: "too-many-attempts",
      retryAfterSeconds: Math.max(1, Math.ceil(((row?.attempts_until ?? time) - time) / 1000)),
    };
  }
  if (!(await isPassword(password, hash))) return { state: "wrong-password" };
  await queries.run("UPDATE wireweave_shares SET attempts = attempts - 1 WHERE id = ? AND attempts > 0", [id]);
  return undefined;
}

export async function openLink(queries: Queries, token: string, password?: string): Promise<Opened> {
  const share = await queries.get<ShareRow>("SELECT * FROM wireweave_shares WHERE token = ?", [token]);
  if (!share) return { state: "missing" };
  if (hasExpired(share)) return { state: "expired" };
  if (share.password_hash) {
    const refusal = password
      ? await tryPassword(queries, share.id, password, share.password_hash)
      : ({ state: "locked" } as const);
    if (refusal) return refusal;
  }
  const drawable = await lastDrawable(queries, share.wireframe_id);
  const html = drawable && sharePage({ title: share.title, code: drawable.code, allowCopy: share.allow_copy === 1 });
  return html ? { state: "open", html } : { state: "missing" };
}
