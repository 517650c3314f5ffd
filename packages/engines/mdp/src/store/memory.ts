import { errorCode, UserError } from "@core/diagnostics";
import { checkFields, checkSize, KNOWN_FIELDS } from "../capsule/check.ts";
import { isCapsuleId, parseCapsuleId } from "../capsule/id.ts";
import { mergeByKey, mergeCapsule, versionOf } from "../capsule/merge.ts";
import { redactSecrets } from "../capsule/secrets.ts";
import { canonicalJson, isRecord, listOf, textsOf } from "../json.ts";
import { CAPSULE_KINDS, type Decision, type StateCapsule } from "../model.ts";
import { bestPassage } from "../search/passage.ts";
import { type Match, readings } from "../search/query.ts";
import type { Backend, Watching } from "./backend.ts";
import { anySuperseded, type Found, listCatalog, type Selection, searchCatalog, successorsOf } from "./catalog.ts";

export interface Hit {
  capsule: StateCapsule;
  field: string;
  passage: string;
  supersededBy?: string[];
}

const REQUIRED = ["id", "kind", "version", "created_at"];

export function notFound(id: string, backend: Backend): UserError {
  return new UserError("NOT_FOUND", `Capsule not found: ${id}. Looked in ${backend.location}.`);
}

/** What agents do with a team's capsules. Unlike the plain store, it checks every field and keeps credentials out. */
export class Memory {
  constructor(readonly backend: Backend) {}

  async get(id: string): Promise<StateCapsule> {
    parseCapsuleId(id);
    const capsule = await this.backend.read(id);
    if (!capsule) throw notFound(id, this.backend);
    return capsule;
  }

  async supersededBy(id: string, watching?: Watching): Promise<string[] | undefined> {
    return (await this.backend.withCatalog((catalog) => successorsOf(catalog, [id]), watching))?.get(id);
  }

  async save(
    given: Record<string, unknown>,
    { overwrite = false, expectedVersion }: { overwrite?: boolean; expectedVersion?: number } = {},
  ) {
    const { kind } = parseCapsuleId(given.id);
    const id = given.id as string;
    const { value: fields, redacted } = await this.accept(
      id,
      Object.fromEntries(Object.entries(given).filter(([key, value]) => value !== null || !KNOWN_FIELDS.includes(key))),
      "capsule",
    );
    const change = (current: StateCapsule | undefined) => {
      if (expectedVersion !== undefined) this.expect(id, current, expectedVersion);
      else if (current && !overwrite) {
        throw new UserError(
          "CONFLICT",
          `${id} already exists, at version ${versionOf(current)}. Add to it with memory_update, or pass overwrite to replace it.`,
        );
      }
      const now = new Date().toISOString();
      const capsule = {
        id,
        kind: CAPSULE_KINDS.find((each) => each === kind) ?? "custom",
        version: 1,
        created_at: current?.created_at ?? now,
        ...withTimes(fields),
      };
      if (current)
        Object.assign(capsule, { version: Math.max(capsule.version, versionOf(current) + 1), updated_at: now });
      checkSize(capsule, id);
      return capsule as StateCapsule;
    };
    const { before, after, backup } = await this.backend.write(id, change, { replaceDamaged: overwrite });
    return { capsule: after as StateCapsule, replaced: before !== undefined, redacted, backup };
  }

  /** As the store's merge, except that `context` and `metadata` merge key by key and null removes a key. */
  async update(
    id: string,
    patch: Record<string, unknown>,
    { expectedVersion, name = "patch" }: { expectedVersion?: number; name?: string } = {},
  ) {
    parseCapsuleId(id);
    if (patch.id !== undefined && patch.id !== id)
      throw new UserError("VALIDATION_ERROR", "A capsule's id cannot change. Save a new one that supersedes it.");
    const removed = Object.keys(patch).filter((key) => patch[key] === null && !REQUIRED.includes(key));
    const { value: fields, redacted } = await this.accept(
      id,
      Object.fromEntries(Object.entries(patch).filter(([, value]) => value !== null)),
      name,
    );
    const { after, backup } = await this.backend.write(id, (current) => {
      if (!current) throw notFound(id, this.backend);
      if (expectedVersion !== undefined) this.expect(id, current, expectedVersion);
      const nested = ["context", "metadata"]
        .filter((key) => key in fields)
        .map((key) => [key, mergeByKey(current[key], fields[key])]);
      const merged = mergeCapsule(current, { ...withTimes(fields, current), ...Object.fromEntries(nested) });
      for (const key of removed) delete merged[key];
      checkSize(merged, id);
      return merged;
    });
    return { capsule: after as StateCapsule, fields, redacted, backup };
  }

  async delete(id: string, { expectedVersion }: { expectedVersion?: number } = {}) {
    parseCapsuleId(id);
    const change = (current: StateCapsule | undefined) => {
      if (expectedVersion !== undefined) this.expect(id, current, expectedVersion);
      return undefined;
    };
    const { before, backup } = await this.backend.write(id, change, { replaceDamaged: true });
    if (!before && !backup) throw notFound(id, this.backend);
    return { backup };
  }

  /** Best first. A blank query gives every capsule, newest first. */
  async search(query: string, selection: Selection = {}, watching?: Watching) {
    const outcome = await this.backend.withCatalog(async (catalog) => {
      const hasSuccessors = await anySuperseded(catalog);
      let found: Found = query.trim() ? { ids: [], total: 0 } : await listCatalog(catalog, selection, "newest");
      let match: Match | undefined;
      for (match of readings(query)) {
        found = await searchCatalog(catalog, match, selection, hasSuccessors);
        if (found.total > 0) break;
      }
      return { ...found, match, successors: hasSuccessors ? await successorsOf(catalog, found.ids) : undefined };
    }, watching);
    const hits: Hit[] = [];
    for (const id of outcome?.ids ?? []) {
      const capsule = await this.readIfSound(id);
      if (capsule)
        hits.push({ capsule, ...bestPassage(capsule, outcome?.match), supersededBy: outcome?.successors?.get(id) });
    }
    return { hits, total: outcome?.total ?? 0, faults: await this.backend.faults() };
  }

  /** A file may change between the index and the read. The next call reports it. */
  private readIfSound(id: string): Promise<StateCapsule | undefined> {
    return this.backend
      .read(id)
      .catch((error) => (errorCode(error) === "CONNECTION_ERROR" ? undefined : Promise.reject(error)));
  }

  private async accept(id: string, fields: Record<string, unknown>, name: string) {
    checkFields(fields, name);
    const queue = textsOf(fields.supersedes);
    for (const old of queue) await this.get(old);
    // A Set visits what is added to it on the way.
    const ancestors = new Set(queue);
    for (const old of ancestors)
      for (const older of textsOf((await this.readIfSound(old))?.supersedes).filter(isCapsuleId)) ancestors.add(older);
    if (ancestors.has(id))
      throw new UserError("VALIDATION_ERROR", `${name}.supersedes would make ${id} supersede itself.`);
    return redactSecrets(fields, name);
  }

  private expect(id: string, current: StateCapsule | undefined, version: number): void {
    if (!current) throw notFound(id, this.backend);
    if (versionOf(current) === version) return;
    throw new UserError(
      "CONFLICT",
      `${id} is at version ${versionOf(current)}, not ${version}. Nothing was changed; read it again and retry.`,
    );
  }
}

/** Dates the decisions that have no time, and drops those of them that the capsule already holds. */
function withTimes(fields: Record<string, unknown>, current?: StateCapsule): Partial<StateCapsule> {
  if (!fields.decisions) return fields;
  const latest = new Map(
    listOf(current?.decisions)
      .filter(isRecord)
      .map(({ question, answer }) => [question, canonicalJson(answer)]),
  );
  const timestamp = new Date().toISOString();
  const decisions = (fields.decisions as Decision[]).filter(
    (each) => each.timestamp || latest.get(each.question) !== canonicalJson(each.answer),
  );
  return { ...fields, decisions: decisions.map((each) => ({ ...each, timestamp: each.timestamp ?? timestamp })) };
}
