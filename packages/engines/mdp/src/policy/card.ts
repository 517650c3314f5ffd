import { UserError } from "@core/diagnostics";
import * as z from "zod";
import { POLICY_SCOPES, type PolicyCard } from "../model.ts";
import { schemaFaults } from "../schema-faults.ts";

export const POLICY_ID = /^[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+$/;
export const POLICY_VERSION = /^\d+\.\d+\.\d+(-[a-zA-Z0-9.-]+)?$/;
/** The name of a channel or a key, which becomes part of a path. */
export const PLAIN_NAME = /^\w[\w.@+-]{0,99}$/;

const object = z.record(z.string(), z.unknown());
const card = z.looseObject({
  id: z
    .string()
    .max(200)
    .regex(POLICY_ID, "must be lower-case words joined by dots, such as ios.swift.no-force-unwrap"),
  version: z.string().max(100).regex(POLICY_VERSION, "must be YYYY.MM.DD or N.N.N"),
  scope: z.enum(POLICY_SCOPES),
  role: z.string().regex(/^[a-z][a-z0-9._-]*$/, "must be a lower-case word, such as pr"),
  hash: z
    .string()
    .regex(/^(sha256:)?[0-9a-f]{64}$/i, "must be sha256: and 64 hex digits")
    .optional(),
  content_hash: z.string().optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  tags: z.array(z.string()).optional(),
  constraints: object.optional(),
  on_violation: z
    .array(z.looseObject({ action: z.enum(["warn", "fail", "comment", "suggest_patch", "notify"]) }))
    .optional(),
  signature: z.string().optional(),
  signed_by: z.string().regex(PLAIN_NAME, "must be a key's file name without .pub").optional(),
  aoi: object.optional(),
  metadata: object.optional(),
});

export function checkCard(value: unknown): PolicyCard {
  const faults = schemaFaults(card, value);
  if (faults) throw new UserError("SCHEMA_VALIDATION_FAILED", faults);
  return value as PolicyCard;
}

export function checkPolicyId(id: string): void {
  if (typeof id === "string" && id.length <= 200 && POLICY_ID.test(id)) return;
  throw new UserError(
    "INVALID_ID",
    `Invalid policy ID format: ${id}. An id is lower-case words joined by dots, such as ios.swift.no-force-unwrap.`,
  );
}

export const policyUri = ({ id, version }: PolicyCard) => `policy://org/${id}@${version}`;

/** Made on first use: a process's first collator loads ICU's data. */
let collator: Intl.Collator | undefined;
function byNumbers(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}

/** By number, with a pre-release before its release. */
export function compareVersions(a: string, b: string): number {
  const [left = "", leftTag] = a.split(/-(.*)/);
  const [right = "", rightTag] = b.split(/-(.*)/);
  return byNumbers(left, right) || Number(!leftTag) - Number(!rightTag) || byNumbers(leftTag ?? "", rightTag ?? "");
}
