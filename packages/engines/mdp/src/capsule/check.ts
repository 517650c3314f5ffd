import { UserError } from "@core/diagnostics";
import * as z from "zod";
import { isTooDeep, MAX_DEPTH } from "../json.ts";
import { CAPSULE_KINDS, EVIDENCE_TYPES } from "../model.ts";
import { schemaFaults } from "../schema-faults.ts";
import { isCapsuleId } from "./id.ts";

export const MAX_CAPSULE_BYTES = 65_536;

const object = z.record(z.string(), z.unknown());
const time = z
  .string()
  .refine((text) => /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)), "must be an ISO 8601 date-time");
const capsuleId = z.string().refine(isCapsuleId, "must be a capsule id");
const evidence = z.looseObject({
  type: z.enum(EVIDENCE_TYPES),
  ref: z.string().min(1),
  title: z.string().optional(),
  metadata: object.optional(),
});

const fields = z
  .looseObject({
    kind: z.enum(CAPSULE_KINDS),
    version: z.int().min(1),
    created_at: time,
    updated_at: time,
    ttl: z.int().min(0),
    supersedes: z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(capsuleId)),
    context: object,
    decisions: z.array(
      z.looseObject({
        question: z.string().min(1),
        answer: z.unknown().refine((answer) => answer != null, "is required"),
        timestamp: time.optional(),
        source: z.enum(["user", "agent", "system"]).optional(),
      }),
    ),
    evidence: z.array(
      z.preprocess((item) => (typeof item === "string" ? { type: "link", ref: item } : item), evidence),
    ),
    policy_ids: z.array(z.string()),
    artifacts: object,
    metadata: object,
  })
  .partial();

export const KNOWN_FIELDS = Object.keys(fields.shape);

/** Checks the fields that are present, so it serves a whole capsule and a patch alike. */
export function checkFields(value: unknown, name: string): void {
  checkSize(value, name);
  const faults = schemaFaults(fields, value, name);
  if (faults) throw new UserError("VALIDATION_ERROR", `${faults}.`);
}

export function checkSize(value: unknown, name: string): void {
  if (isTooDeep(value))
    throw new UserError("TOO_LARGE", `${name} is nested more than ${MAX_DEPTH} levels deep. Flatten it.`);
  const bytes = Buffer.byteLength(JSON.stringify(value));
  if (bytes > MAX_CAPSULE_BYTES) {
    throw new UserError(
      "TOO_LARGE",
      `${name} would take ${bytes} bytes, and the limit is ${MAX_CAPSULE_BYTES}. Nothing was changed. Refer to long texts as evidence, or start another capsule.`,
    );
  }
}
