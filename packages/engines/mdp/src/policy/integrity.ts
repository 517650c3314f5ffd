import { createHash, createPublicKey, type KeyObject, verify } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "@core/diagnostics";
import { isInside, readText } from "@core/files";
import { canonicalJson } from "../json.ts";
import type { PolicyCard } from "../model.ts";

const sha256 = (text: string) => `sha256:${createHash("sha256").update(text).digest("hex")}`;

/** The format's own rule: the sorted top-level names filter the keys at every depth, so most nested keys drop out. */
function hashedText({ hash: _hash, signature: _signature, ...rest }: PolicyCard): string {
  return JSON.stringify(rest, Object.keys(rest).sort());
}

export const policyHash = (card: PolicyCard) => sha256(hashedText(card));

/** Covers every key at every depth. Stored as `content_hash`, it is in turn covered by `hash` and the signature. */
export function contentHash({ hash: _hash, signature: _signature, content_hash: _own, ...rest }: PolicyCard): string {
  return sha256(canonicalJson(rest));
}

export interface Integrity {
  /** `partial`: the hash is right but leaves out the `uncovered` keys. `unverified`: there is none, or it was not checked. */
  hash: "whole" | "partial" | "unverified";
  uncovered?: string[];
  signedBy?: string;
  contentHash: string;
}

export interface Trust {
  boundary?: string;
  keyFolders: string[];
  requireSignature: boolean;
  verifyHash: boolean;
}

export async function verifyCard(card: PolicyCard, trust: Trust): Promise<Integrity> {
  const whole = contentHash(card);
  const integrity: Integrity = { hash: "unverified", contentHash: whole };
  // A signature vouches for the hash, so a signed card's is always checked.
  if (trust.verifyHash || card.signature) {
    const stated = card.hash && `sha256:${card.hash.toLowerCase().replace("sha256:", "")}`;
    if (card.content_hash && card.content_hash !== whole) throw mismatch("content_hash", card.content_hash, whole);
    if (stated && stated !== policyHash(card) && stated !== whole) throw mismatch("hash", stated, policyHash(card));
    const uncovered = card.content_hash || stated === whole ? [] : uncoveredKeys(card);
    if (stated || card.content_hash)
      Object.assign(integrity, uncovered.length > 0 ? { hash: "partial", uncovered } : { hash: "whole" });
  }
  if (card.signature) integrity.signedBy = await signerOf(card, card.signature, trust);
  else if (trust.requireSignature) throw new UserError("SIGNATURE_MISSING", "it has no signature, and one is required");
  return integrity;
}

function mismatch(key: string, stated: string, actual: string): UserError {
  return new UserError(
    "HASH_MISMATCH",
    `its ${key} is ${stated} but its content gives ${actual}, so it was changed after it was built`,
  );
}

function uncoveredKeys(card: PolicyCard): string[] {
  const covered = new Set(Object.keys(card).filter((key) => key !== "hash" && key !== "signature"));
  const visit = (value: unknown, place: string): string[] => {
    if (typeof value !== "object" || value === null) return [];
    if (Array.isArray(value)) return value.flatMap((item) => visit(item, `${place}[]`));
    return Object.entries(value).flatMap(([key, member]) =>
      covered.has(key) ? visit(member, `${place}.${key}`) : `${place}.${key}`,
    );
  };
  return [...new Set([...covered].flatMap((key) => visit(card[key], key)))];
}

async function signerOf(
  card: PolicyCard,
  signature: string,
  { keyFolders: folders, boundary }: Trust,
): Promise<string> {
  const isHex = /^[0-9a-f]{128}$/i.test(signature);
  // The mlang signer writes hex and names no signer, so every known key is tried.
  if (!card.signed_by && !isHex) throw new UserError("SIGNER_MISSING", "it has a signature but no signed_by");
  const bytes = Buffer.from(signature, isHex ? "hex" : "base64");
  if (bytes.length !== 64) throw new UserError("INVALID_SIGNATURE", "its signature is not 64 bytes");

  const hash = card.hash?.toLowerCase() ?? policyHash(card);
  const digest = hash.replace("sha256:", "");
  // Signers differ in what they sign. Each of these binds the card through a hash that was just checked.
  const messages = [
    Buffer.from(digest, "hex"),
    Buffer.from(`sha256:${digest}`),
    Buffer.from(digest),
    Buffer.from(hashedText(card)),
  ];
  let hasKey = false;
  for (const folder of folders) {
    const files = card.signed_by ? [`${card.signed_by}.pub`] : await readdir(folder).catch(() => []);
    for (const file of files.filter((name) => name.endsWith(".pub") && isInside(join(folder, name), boundary))) {
      const text = await readText(join(folder, file));
      if (text === undefined) continue;
      hasKey = true;
      const key = publicKey(text);
      if (!key && card.signed_by)
        throw new UserError("SIGNATURE_VERIFICATION_FAILED", `${join(folder, file)} is not an Ed25519 public key`);
      if (key && messages.some((message) => verify(null, message, key, bytes))) return file.slice(0, -".pub".length);
    }
  }
  if (hasKey)
    throw new UserError(
      "INVALID_SIGNATURE",
      `its signature was not made for this content by ${card.signed_by ?? "any known key"}`,
    );
  throw new UserError("PUBLIC_KEY_NOT_FOUND", `no key ${card.signed_by ?? "*"}.pub is in ${folders.join(" or ")}`);
}

/** PEM, or the raw or DER key in hex or base64. */
function publicKey(file: string): KeyObject | undefined {
  const text = file.replace(/^[ \t]*(#|-----).*$/gm, "").replace(/\s/g, "");
  const bytes = Buffer.from(text, /^([0-9a-f]{64}|[0-9a-f]{88})$/i.test(text) ? "hex" : "base64");
  try {
    const key =
      bytes.length === 32
        ? createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: bytes.toString("base64url") } })
        : createPublicKey({ format: "der", type: "spki", key: bytes });
    return key.asymmetricKeyType === "ed25519" ? key : undefined;
  } catch {
    return undefined;
  }
}
