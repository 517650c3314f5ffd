import { join, resolve } from "node:path";
import { errorMessage, nearest, UserError } from "@core/diagnostics";
import { withLock, writeAtomic } from "@core/files";
import type { FileFault, PolicyCard, Result } from "../model.ts";
import { attempt } from "../result.ts";
import { checkCard, checkPolicyId, compareVersions, PLAIN_NAME } from "./card.ts";
import { type Integrity, policyHash, type Trust, verifyCard } from "./integrity.ts";
import { type CardFile, type Layout, readCardFile, readPointer, scanLayout } from "./layout.ts";

export interface RegistryOptions {
  basePath: string;
  keysPath?: string;
  requireSignature?: boolean;
  verifyHash?: boolean;
  /** A file outside this folder counts as absent, through a link or otherwise. */
  boundary?: string;
}

export interface LoadedPolicy {
  policy: PolicyCard;
  file: string;
  integrity: Integrity;
}

export interface Wanted {
  version?: string;
  channel?: string;
}

export function createRegistry(basePath: string, options: Omit<RegistryOptions, "basePath"> = {}): PolicyRegistry {
  return new PolicyRegistry({ ...options, basePath });
}

function faultOf(file: string, error: unknown): FileFault {
  return { file, code: error instanceof UserError ? error.code : "READ_FAILED", message: errorMessage(error) };
}

/** The policy cards of one project, in every layout. The files are looked at for each call, so an edit shows at once. */
export class PolicyRegistry {
  readonly basePath: string;
  /** What was found of each unsigned card. A signed one is checked for each call, as its key may have been removed. */
  private readonly verified = new WeakMap<object, LoadedPolicy>();

  constructor(private readonly options: RegistryOptions) {
    this.basePath = resolve(options.basePath);
  }

  /** With no version, the highest. */
  get(id: string, version?: string): Promise<Result<PolicyCard>> {
    return attempt("READ_FAILED", async () => (await this.load(id, { version, channel: "" })).policy);
  }

  list(prefix = ""): Promise<Result<string[]>> {
    return attempt("LIST_FAILED", async () => idsOf(await this.scan()).filter((id) => id.startsWith(prefix)));
  }

  getChannel(id: string, channel: string): Promise<Result<string>> {
    return attempt("READ_FAILED", async () => {
      const layout = await this.scan();
      const pointer = await readPointer(layout, checked(id, channel), channel);
      const pack = layout.files.find((file) => file.id === id && file.channel === channel);
      if (!pointer && !pack) throw new UserError("CHANNEL_NOT_FOUND", `${id} has no ${channel} channel.`);
      return pointer?.version ?? (await this.open(layout, pack as CardFile)).policy.version;
    });
  }

  /** A card with no hash is given one. */
  register(card: PolicyCard, channel?: string): Promise<Result<PolicyCard>> {
    return attempt("WRITE_FAILED", async () => {
      const stored = { ...checkCard(card), hash: card.hash ?? policyHash(card) };
      checked(card.id, channel ?? "stable");
      await verifyCard(stored, this.trust(await this.scan()));
      await this.write(join("registry", card.id, `${card.version}.policy.json`), JSON.stringify(stored, null, 2));
      if (channel) await this.write(join("channels", card.id, channel), card.version);
      return stored;
    });
  }

  updateChannel(id: string, channel: string, version: string): Promise<Result<void>> {
    return attempt("WRITE_FAILED", async () => {
      const { policy } = await this.load(checked(id, channel), { version });
      await this.write(join("channels", id, channel), policy.version);
    });
  }

  verify(
    card: PolicyCard,
  ): Promise<Result<{ hash: boolean; signature: boolean; signedBy?: string; integrity: Integrity }>> {
    return attempt("READ_FAILED", async () => {
      const integrity = await verifyCard(checkCard(card), this.trust(await this.scan()));
      return {
        hash: integrity.hash !== "unverified",
        signature: integrity.signedBy !== undefined,
        signedBy: integrity.signedBy,
        integrity,
      };
    });
  }

  /** One card. It throws a `UserError` that names the file and the cause. */
  async load(id: string, wanted: Wanted = {}): Promise<LoadedPolicy> {
    checked(id, wanted.channel || "stable");
    return structuredClone(await this.choose(await this.scan(), id, wanted));
  }

  /** The current card of every policy, and the files that could not be served. The cards are shared between calls. */
  async loadAll(channel?: string) {
    const layout = await this.scan();
    const policies: LoadedPolicy[] = [];
    const faults = layout.faulty.map(({ path, error }) => faultOf(path, error));
    const byId = new Map<string, CardFile[]>();
    for (const file of layout.files) byId.set(file.id, [...(byId.get(file.id) ?? []), file]);
    for (const id of idsOf(layout)) {
      try {
        policies.push(await this.choose({ ...layout, files: byId.get(id) ?? [] }, id, { channel }));
      } catch (error) {
        faults.push(faultOf(String((error as UserError).details?.file ?? id), error));
      }
    }
    return { policies, faults, roles: layout.config.roles, requiresSignatures: this.trust(layout).requireSignature };
  }

  /** An explicit version; else the channel's pointer, its pack, the flat file, the highest version, the Markdown. */
  private async choose(
    layout: Layout,
    id: string,
    { version, channel = layout.config.channel ?? "stable" }: Wanted,
  ): Promise<LoadedPolicy> {
    const files = layout.files.filter((file) => file.id === id);
    if (files.length === 0) throw this.unknown(layout, id);
    for (const each of version || !channel ? [] : new Set([channel, "stable"])) {
      const pointer = await readPointer(layout, id, each);
      const file = pointer
        ? await withVersion(files, pointer.version)
        : files.find((candidate) => candidate.channel === each);
      if (file) return this.open(layout, file);
      if (pointer)
        throw new UserError(
          "NOT_FOUND",
          `${pointer.path} points to version "${pointer.version}" of ${id}, which is not stored.`,
          { file: pointer.path },
        );
    }
    const compiled = files.filter((file) => file.place !== "markdown");
    const versions = (await Promise.all((version || compiled.length === 0 ? files : compiled).map(versionIn)))
      .flatMap((each) => each ?? [])
      .sort(compareVersions);
    const flat = channel && !version ? files.find((file) => file.place === "flat") : undefined;
    const file = flat ?? (await withVersion(files, version ?? versions.at(-1))) ?? (version ? undefined : files[0]);
    if (file) return this.open(layout, file);
    throw new UserError(
      "VERSION_MISMATCH",
      `${id} has no version ${version}. Stored versions: ${[...new Set(versions)].join(", ") || "none readable"}.`,
    );
  }

  private unknown(layout: Layout, id: string): UserError {
    const ids = idsOf(layout);
    const meant = [
      ...new Set([...nearest(id, ids), ...ids.filter((each) => each.endsWith(id.slice(id.lastIndexOf("."))))]),
    ].slice(0, 3);
    const unread = layout.faulty
      .map(({ path, error }) => ` ${path} could not be read: ${errorMessage(error)}.`)
      .slice(0, 3)
      .join("");
    return new UserError(
      "NOT_FOUND",
      `Policy not found: ${id}. ${meant.length > 0 ? `Did you mean ${meant.join(" or ")}?` : `Looked in ${this.basePath}.`}${unread}`,
    );
  }

  private async open(layout: Layout, { path, id, version }: CardFile): Promise<LoadedPolicy> {
    try {
      const [fields, trust] = [await readCardFile(path), this.trust(layout)];
      const known = fields && !trust.requireSignature && this.verified.get(fields);
      if (known) return known;
      const policy = checkCard(fields);
      if (policy.id !== id || policy.version !== (version ?? policy.version)) {
        throw new UserError(
          "SCHEMA_VALIDATION_FAILED",
          `it holds ${policy.id}@${policy.version}, which is not what its path says`,
        );
      }
      const loaded = { policy, file: path, integrity: await verifyCard(policy, trust) };
      if (!policy.signature) this.verified.set(policy, loaded);
      return loaded;
    } catch (error) {
      const { code, message } = faultOf(path, error);
      throw new UserError(code, `Cannot serve ${path}: ${message}.`, { file: path });
    }
  }

  private scan(): Promise<Layout> {
    return scanLayout(this.basePath, this.options.boundary);
  }

  private trust({ keyFolders, config, boundary }: Layout): Trust {
    const { keysPath, requireSignature = config.requireSignatures, verifyHash = true } = this.options;
    return { keyFolders: keysPath ? [resolve(keysPath)] : keyFolders, requireSignature, verifyHash, boundary };
  }

  private write(file: string, text: string): Promise<void> {
    return withLock(join(this.basePath, ".lock"), () => writeAtomic(join(this.basePath, file), text));
  }
}

const idsOf = (layout: Layout) => [...new Set(layout.files.map((file) => file.id))].sort();

function checked(id: string, channel: string): string {
  checkPolicyId(id);
  if (!PLAIN_NAME.test(channel))
    throw new UserError("CHANNEL_NOT_FOUND", "A channel is a plain name, such as stable, preview or dev.");
  return id;
}

async function versionIn(file: CardFile): Promise<string | undefined> {
  const version = file.version ?? (await readCardFile(file.path).catch(() => undefined))?.version;
  return typeof version === "string" ? version : undefined;
}

async function withVersion(files: CardFile[], version: string | undefined): Promise<CardFile | undefined> {
  for (const file of files) if (version !== undefined && (await versionIn(file)) === version) return file;
  return undefined;
}
