import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { errorCode, UserError } from "@core/diagnostics";
import { isInside, readText } from "@core/files";
import { parseObject } from "../json.ts";
import { Guard } from "../repository/guard.ts";
import { Ignores } from "../repository/ignores.ts";
import { realPlace, shortPath } from "../repository/places.ts";
import { stampOf } from "../store/capsule-file.ts";
import { POLICY_ID } from "./card.ts";
import { readConfig } from "./config.ts";
import { readMarkdown } from "./markdown.ts";

const MAX_FILE_BYTES = 1024 * 1024;
const DEEPEST_FOLDER = 8;
const REMEMBERED_FILES = 5000;
/** A file system's clock moves in steps, and two writes within one step can leave the same stamp. */
const CLOCK_TICK_MS = 20;

/** A file that should hold one card. */
export interface CardFile {
  path: string;
  id: string;
  place: "registry" | "pack" | "flat" | "markdown";
  /** In a registry, from the file's name. */
  version?: string;
  channel?: string;
}

export type Layout = Awaited<ReturnType<typeof scanLayout>>;

function namesIn(folder: string, pattern = /^[^.]/): string[] {
  if (!existsSync(folder)) return [];
  try {
    return readdirSync(folder)
      .filter((name) => pattern.test(name))
      .sort();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) return [];
    throw error;
  }
}

/** A folder's own files come before those of its subfolders. */
function markdownIn(folder: string, depth = 0): string[] {
  const names = namesIn(folder, /^(?!\.|(registry|channels|keys|packs|node_modules)$)/);
  const inner = depth < DEEPEST_FOLDER ? names.filter((name) => !/\.(mdc?|json)$/i.test(name)) : [];
  return [
    ...names.filter((name) => /\.md$/i.test(name)).map((name) => join(folder, name)),
    ...inner
      .filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory())
      .flatMap((name) => markdownIn(join(folder, name), depth + 1)),
  ];
}

/** The Markdown in a folder of policies. A link is judged by its target, and one that is refused is named in `faulty`. */
async function sourcesIn(
  project: string,
  folder: string,
  isShown: (path: string) => boolean,
  faulty: { path: string; error: unknown }[],
): Promise<string[]> {
  if (!existsSync(folder) || !isShown(folder)) return [];
  // A .mlang that the user linked to elsewhere is a root of its own.
  const root = realPlace(project, shortPath(project, dirname(folder))) === undefined ? dirname(folder) : project;
  const guard = new Guard(root);
  const isAllowed = async (path: string) => {
    const place = shortPath(root, path);
    const refusal = realPlace(root, place) === place ? undefined : await guard.refusal(place);
    if (refusal)
      faulty.push({ path, error: new UserError("OUTSIDE", `Not served: it is a link that leads to ${refusal}.`) });
    return !refusal;
  };
  const allowed: string[] = [];
  for (const path of (await isAllowed(folder)) ? markdownIn(folder).filter(isShown) : [])
    if (await isAllowed(path)) allowed.push(path);
  return allowed;
}

/** Finds every policy file around `basePath`. Names are listed afresh for each call; only Markdown has to be opened for its id. */
export async function scanLayout(basePath: string, boundary?: string) {
  const base = resolve(basePath);
  const mlang = basename(base) === ".mlang" ? base : basename(base) === "policies" ? dirname(base) : undefined;
  const project = mlang && dirname(mlang);
  const config = await readConfig(mlang, boundary);
  const isWithin = (path: string) => isInside(path, boundary);
  const roots = [...new Set(mlang ? [join(mlang, "policies"), mlang] : [base])];
  const under = (name: string, configured?: string) =>
    [
      ...new Set([
        ...roots.map((root) => join(root, name)),
        ...(project && configured ? [resolve(project, configured)] : []),
      ]),
    ].filter(isWithin);
  const jsonIn = (folder: string) =>
    namesIn(folder, /\.json$/i).map((name) => ({
      path: join(folder, name),
      id: name.replace(/(\.policy)?\.json$/i, "").toLowerCase(),
    }));

  const files: CardFile[] = [];
  for (const registry of under("registry")) {
    for (const id of namesIn(registry)) {
      for (const name of namesIn(join(registry, id), /^[^.].*\.policy\.json$/i)) {
        files.push({
          path: join(registry, id, name),
          id,
          place: "registry",
          version: name.slice(0, -".policy.json".length),
        });
      }
    }
  }
  for (const packs of under("packs", config.packsPath)) {
    for (const channel of namesIn(packs))
      for (const file of jsonIn(join(packs, channel))) files.push({ ...file, place: "pack", channel });
  }
  for (const file of jsonIn(roots[0] ?? base)) files.push({ ...file, place: "flat" });
  const faulty: { path: string; error: unknown }[] = [];
  const sources = new Map<string, string>();
  const ignores = new Ignores(project ?? base);
  const isShown = (path: string) => !project || ignores.hiddenOnTheWay(shortPath(project, path)) !== ".mlangignore";
  const markdown =
    mlang && project
      ? [project, mlang].map((folder) => sourcesIn(project, join(folder, "policies"), isShown, faulty))
      : [];
  for (const path of (await Promise.all(markdown)).flat().filter(isWithin)) {
    try {
      const id = (await readCardFile(path))?.id;
      if (typeof id === "string" && !POLICY_ID.test(id))
        throw new UserError("SCHEMA_VALIDATION_FAILED", `its id ${id} is not lower-case words joined by dots`);
      if (typeof id !== "string") continue;
      if (sources.has(id))
        throw new UserError("DUPLICATE_ID", `Not served: its id ${id} is also that of ${sources.get(id)}.`);
      sources.set(id, path);
      files.push({ path, id, place: "markdown" });
    } catch (error) {
      faulty.push({ path, error });
    }
  }
  const isMisnamed = ({ id, place }: CardFile) => !POLICY_ID.test(id) && (place !== "flat" || mlang !== undefined);
  for (const { path } of files.filter((file) => isMisnamed(file) && isWithin(file.path)))
    faulty.push({
      path,
      error: new UserError("INVALID_ID", "Not served: its path does not give a policy's id, such as web.css.tokens."),
    });
  return {
    config,
    faulty,
    boundary,
    files: files.filter(({ id, path }) => POLICY_ID.test(id) && isWithin(path) && isShown(path)),
    channelFolders: under("channels").filter((folder) => existsSync(folder)),
    keyFolders: under("keys", config.keysPath),
  };
}

type CardFields = Record<string, unknown>;

const knownCards = new Map<string, { stamp: string; card: CardFields | undefined }>();

async function parseCard(path: string, text: string): Promise<CardFields | undefined> {
  if (!/\.md$/i.test(path)) return parseObject(text).value;
  const { fields, body } = await readMarkdown(text);
  return fields && { ...fields, _sourceMarkdown: body };
}

/**
 * `undefined` for a file that is gone, or Markdown with no front matter.
 * A file that has not changed gives the same object again, so callers must not change it.
 */
export async function readCardFile(path: string): Promise<CardFields | undefined> {
  const stamp = stampOf(path);
  const known = knownCards.get(path);
  if (known && known.stamp === stamp) return known.card;
  const { size = 0, ctimeMs = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
  if (size > MAX_FILE_BYTES) throw new UserError("PARSE_FAILED", "it is larger than 1 MB");
  const isSettled = Date.now() - ctimeMs > CLOCK_TICK_MS;
  const text = await readText(path);
  const card = text === undefined ? undefined : await parseCard(path, text);
  if (knownCards.size > REMEMBERED_FILES) knownCards.clear();
  if (stamp && isSettled) knownCards.set(path, { stamp, card });
  return card;
}

/** The version that a channel points to, with the pointer's path. */
export async function readPointer(layout: Layout, id: string, channel: string) {
  for (const folder of layout.channelFolders) {
    const path = join(folder, id, channel);
    if (!existsSync(path) || !isInside(path, layout.boundary)) continue;
    const version = (await readText(path))?.replace(/#.*/g, "").trim();
    // The pointer may be a link to any file, whose text must not reach a message.
    if (version !== undefined)
      return { path, version: /^v?\d[\w.-]{0,99}$/.test(version) ? version : "(not a version)" };
  }
  return undefined;
}
