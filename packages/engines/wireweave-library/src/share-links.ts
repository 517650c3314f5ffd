import { randomBytes } from "node:crypto";
import type { Queries } from "@core/sql";
import { boundedText, FIELD_LIMITS, invalid } from "./fields.ts";
import { hashPassword, isPass, isPassword, makePass } from "./passwords.ts";
import { lastDrawable } from "./records.ts";
import type { ShareRow, Sharing } from "./shares.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const LONGEST_DAYS = 3650;
/** In one window. A visitor can drop the cookie that names it, so its address and the share have wider limits too. */
const WRONG_PASSWORDS = { visitor: 5, address: 25, share: 100 };
const ATTEMPT_WINDOW_MS = 15 * 60 * 1000;
export const PASS_SECONDS = 7 * 24 * 60 * 60;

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
  | { state: "open"; id: string; version: number; latest: number; title: string; allowCopy: boolean; pass?: string }
  | { state: "missing" | "expired" | "locked" | "wrong-password" }
  | { state: "too-many-attempts"; retryAfterSeconds: number };

/** Each attempt is counted in the database before it is judged, so parallel guesses and further copies gain nothing. */
async function tryPassword(queries: Queries, id: string, password: string, hash: string): Promise<Opened | undefined> {
  const time = Date.now();
  const counted = await queries.run(
    `UPDATE wireweave_shares SET attempts = CASE WHEN attempts_until <= ? THEN 1 ELSE attempts + 1 END,
       attempts_until = CASE WHEN attempts_until <= ? THEN ? ELSE attempts_until END
     WHERE id = ? AND (attempts_until <= ? OR attempts < ?)`,
    [time, time, time + ATTEMPT_WINDOW_MS, id, time, WRONG_PASSWORDS.share],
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

/** Who tries a password. Callers with no `id` at one address count as one visitor. */
export interface Visitor {
  address?: string;
  id?: string;
  password?: string;
  /** What an earlier right password earned. */
  pass?: string;
}

/** The wrong guesses of the last window, oldest first, by share. The limit of each share bounds them. */
const wrongGuesses = new Map<string, (Pick<Visitor, "address" | "id"> & { until: number })[]>();

async function tryAs({ address, id: visitor, password = "" }: Visitor, queries: Queries, id: string, hash: string) {
  const time = Date.now();
  for (const [share, guesses] of wrongGuesses)
    if (guesses.every(({ until }) => until <= time)) wrongGuesses.delete(share);
  const recent = (wrongGuesses.get(id) ?? []).filter(({ until }) => until > time);
  const nearby = recent.filter((guess) => guess.address === address);
  const blocking =
    nearby.filter((guess) => guess.id === visitor).at(-WRONG_PASSWORDS.visitor) ?? nearby.at(-WRONG_PASSWORDS.address);
  if (blocking)
    return { state: "too-many-attempts", retryAfterSeconds: Math.ceil((blocking.until - time) / 1000) } as const;
  const refusal = await tryPassword(queries, id, password, hash);
  if (refusal?.state === "wrong-password")
    wrongGuesses.set(id, [...recent, { address, id: visitor, until: time + ATTEMPT_WINDOW_MS }]);
  return refusal;
}

const lastAttempts = new Map<string, Promise<unknown>>();

/** A right password holds one of the attempts while it is judged, so those on one share take turns. */
function inTurn<Result>(id: string, attempt: () => Promise<Result>): Promise<Result> {
  const result = (lastAttempts.get(id) ?? Promise.resolve()).then(attempt);
  const ended: Promise<unknown> = result
    .catch(() => {})
    .then(() => lastAttempts.get(id) === ended && lastAttempts.delete(id));
  lastAttempts.set(id, ended);
  return result;
}

/** Says which version of which wireframe a link shows. A right `password` earns a `pass`, which then opens it too. */
export async function openLink(queries: Queries, token: string, visitor: Visitor = {}): Promise<Opened> {
  const { password, pass = "" } = visitor;
  const share = await queries.get<ShareRow>("SELECT * FROM wireweave_shares WHERE token = ?", [token]);
  if (!share) return { state: "missing" };
  if (hasExpired(share)) return { state: "expired" };
  const { wireframe_id: id, title, password_hash: hash } = share;
  let earned: string | undefined;
  if (hash && !isPass(pass, hash)) {
    if (!password) return { state: "locked" };
    const refusal = await inTurn(share.id, () => tryAs(visitor, queries, share.id, hash));
    if (refusal) return refusal;
    earned = makePass(hash, Date.now() + PASS_SECONDS * 1000);
  }
  const drawable = await lastDrawable(queries, id);
  if (!drawable) return { state: "missing" };
  return { state: "open", id, ...drawable, title, allowCopy: share.allow_copy === 1, pass: earned };
}
