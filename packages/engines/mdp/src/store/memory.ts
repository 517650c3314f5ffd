import { UserError } from "@core/diagnostics";
import { isObject } from "@core/json";
import { checkFields, checkSize, KNOWN_FIELDS } from "../capsule/check.ts";
import { titleOf } from "../capsule/facts.ts";
import { isCapsuleId, parseCapsuleId } from "../capsule/id.ts";
import { mergeByKey, mergeCapsule, versionOf } from "../capsule/merge.ts";
import { isNearDuplicate, markWords } from "../capsule/note.ts";
import { redactSecrets } from "../capsule/secrets.ts";
import { canonicalJson, listOf, textsOf } from "../json.ts";
import { CAPSULE_KINDS, type Decision, type StateCapsule } from "../model.ts";
import type { Target } from "../policy/scope.ts";
import type { DecisionRecords } from "../repository/records.ts";
import { bestPassage } from "../search/passage.ts";
import type { Backend, Watching } from "./backend.ts";
import { type Catalog, successorsIn } from "./catalog.ts";
import { notesOn } from "./notes-on.ts";
import { type Rivalry, rivalriesIn } from "./rivals.ts";
import { outline, type Ranked, rank, type SearchOptions } from "./search.ts";

export interface Hit {
  capsule: StateCapsule;
  field: string;
  passage: string;
  isWeak?: boolean;
  supersededBy?: string[];
}

const COMPARED_CAPSULES = 8;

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
    return (await this.backend.withCatalog(successorsIn, watching))?.get(id)?.map((entry) => entry.id);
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
  async search(query: string, options: SearchOptions = {}, watching?: Watching) {
    const { found, match, total, unknownKeys } = await this.withCatalog(
      (catalog) => rank(this.backend, catalog, query, options),
      watching,
    );
    const hits: Hit[] = (await this.opened(found, options.records)).map((hit) => ({
      ...hit,
      ...bestPassage(hit.capsule, match),
    }));
    return { hits, total, unknownKeys, faults: await this.backend.faults(), indexFault: this.backend.indexFault?.() };
  }

  async rivalries(watching?: Watching): Promise<Rivalry[]> {
    return rivalriesIn((await this.backend.withCatalog(successorsIn, watching)) ?? new Map());
  }

  /** The best few capsules, those on the targets, and the titles of the next best and of the newest. `total` counts the whole memory. */
  async overview(
    query: string,
    { targets, ...options }: SearchOptions & { targets: Target[] },
    most: { notes: number; titles: number },
    watching?: Watching,
  ) {
    const { found, ...rest } = await this.withCatalog(async (catalog) => {
      const { found, match, successors } = await rank(this.backend, catalog, query, {
        ...options,
        limit: most.titles / 4,
        judged: most.notes,
      });
      const onTargets = catalog ? await notesOn(this.backend, catalog, targets, successors) : [];
      const ids = [...onTargets, ...found].map(({ id }) => id);
      const outlined = await outline(catalog, ids, most.titles, successors, options.records);
      return { found, match, onTargets, rivalries: rivalriesIn(successors), ...outlined };
    }, watching);
    const faults = [...(await this.backend.faults()), ...listOf(this.backend.indexFault?.())];
    return { hits: await this.opened(found.slice(0, most.notes), options.records), ...rest, faults };
  }

  /** Current capsules and records that say nearly what this one does. */
  async duplicatesOf(capsule: StateCapsule, records?: DecisionRecords, watching?: Watching) {
    const options = { records, limit: COMPARED_CAPSULES, judged: 0 };
    const { found } = await this.withCatalog(
      (catalog) => rank(this.backend, catalog, markWords(capsule), options),
      watching,
    );
    const others = found.filter(({ id, supersededBy }) => id !== capsule.id && !supersededBy);
    return (await this.opened(others, records))
      .filter((hit) => isNearDuplicate(capsule, hit.capsule))
      .map((hit) => ({ id: hit.capsule.id, title: titleOf(hit.capsule) }));
  }

  /** Decision records are searched even before there is a store. */
  private async withCatalog<Result>(
    work: (catalog?: Catalog) => Promise<Result>,
    watching?: Watching,
  ): Promise<Result> {
    return (await this.backend.withCatalog(work, watching)) ?? work();
  }

  /** A file may change between the index and the read. The next call reports it. */
  private async opened(found: Ranked["found"], records?: DecisionRecords) {
    const stored = await this.backend.readMany(found.map(({ id }) => id).filter(isCapsuleId));
    const byId = new Map(stored.map((capsule) => [capsule.id, capsule]));
    return found.flatMap(({ id, ...marks }) => {
      const capsule = byId.get(id) ?? records?.get(id);
      return capsule ? { capsule, ...marks } : [];
    });
  }

  private async accept(id: string, fields: Record<string, unknown>, name: string) {
    checkFields(fields, name);
    const queue = textsOf(fields.supersedes);
    for (const old of queue) await this.get(old);
    // A Set visits what is added to it on the way.
    const ancestors = new Set(queue);
    for (const old of ancestors)
      for (const older of textsOf((await this.backend.readMany([old]))[0]?.supersedes).filter(isCapsuleId))
        ancestors.add(older);
    if (ancestors.has(id))
      throw new UserError(
        "VALIDATION_ERROR",
        `${name}.supersedes would make ${id} supersede itself. To go back to it, save its title and text again, with supersedes.`,
      );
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
      .filter(isObject)
      .map(({ question, answer }) => [question, canonicalJson(answer)]),
  );
  const timestamp = new Date().toISOString();
  const decisions = (fields.decisions as Decision[]).filter(
    (each) => each.timestamp || latest.get(each.question) !== canonicalJson(each.answer),
  );
  return { ...fields, decisions: decisions.map((each) => ({ ...each, timestamp: each.timestamp ?? timestamp })) };
}
