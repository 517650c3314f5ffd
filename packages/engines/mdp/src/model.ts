export const CAPSULE_KINDS = ["feature", "issue", "pr", "investigation", "custom"] as const;
export const EVIDENCE_TYPES = ["file", "link", "artifact", "log", "custom"] as const;
export const POLICY_SCOPES = ["repo", "org", "team", "global"] as const;
export const CHANNELS = ["stable", "preview", "dev"] as const;

export interface Evidence {
  type: (typeof EVIDENCE_TYPES)[number];
  ref: string;
  title?: string;
  metadata?: Record<string, unknown>;
}

export interface Decision {
  question: string;
  answer: unknown;
  timestamp: string;
  source?: "user" | "agent" | "system";
}

export interface StateCapsule {
  id: string;
  kind: (typeof CAPSULE_KINDS)[number];
  version: number;
  created_at: string;
  updated_at?: string;
  /** Seconds from `created_at` until the capsule leaves search. */
  ttl?: number;
  /** The capsules that this one corrects or replaces. */
  supersedes?: string | string[];
  context?: Record<string, unknown>;
  decisions?: Decision[];
  evidence?: (Evidence | string)[];
  policy_ids?: string[];
  artifacts?: Record<string, unknown>;
  metadata?: Record<string, unknown>;
  [other: string]: unknown;
}

export interface PolicyCard {
  id: string;
  version: string;
  scope: (typeof POLICY_SCOPES)[number];
  role: string;
  hash?: string;
  /** SHA-256 of the whole card. `hash` leaves most nested keys out. */
  content_hash?: string;
  title?: string;
  description?: string;
  tags?: string[];
  constraints?: Record<string, unknown>;
  signature?: string;
  signed_by?: string;
  aoi?: Record<string, unknown>;
  metadata?: Record<string, unknown>;
  [other: string]: unknown;
}

/** What every call of the registry and the store gives. */
export type Result<Data> =
  { ok: true; data: Data } | { ok: false; error: { code: string; message: string; details?: unknown } };

/** A file that could not be used, and why. */
export interface FileFault {
  file: string;
  code: string;
  message: string;
}
