import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { errorCode, errorMessage, UserError } from "@core/diagnostics";
import { readText } from "@core/files";
import { isRecord, isTooDeep, parseObject } from "../json.ts";
import { POLICY_ID } from "./card.ts";
import { parseYaml, readConfig } from "./config.ts";

const MAX_FILE_BYTES = 1024 * 1024;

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
  try {
    return readdirSync(folder)
      .filter((name) => pattern.test(name))
      .sort();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) return [];
    throw error;
  }
}

/** Finds every policy file around `basePath`. Names are listed afresh for each call; only Markdown has to be opened for its id. */
export async function scanLayout(basePath: string) {
  const base = resolve(basePath);
  const mlang = basename(base) === ".mlang" ? base : basename(base) === "policies" ? dirname(base) : undefined;
  const project = mlang && dirname(mlang);
  const config = await readConfig(mlang);
  const roots = [...new Set(mlang ? [join(mlang, "policies"), mlang] : [base])];
  const under = (name: string, configured?: string) => [
    ...new Set([
      ...roots.map((root) => join(root, name)),
      ...(project && configured ? [resolve(project, configured)] : []),
    ]),
  ];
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
  for (const name of project ? namesIn(join(project, "policies"), /\.md$/i) : []) {
    const path = join(project ?? "", "policies", name);
    try {
      const id = (await readCardFile(path))?.id;
      if (typeof id === "string" && !POLICY_ID.test(id))
        throw new UserError("SCHEMA_VALIDATION_FAILED", `its id ${id} is not lower-case words joined by dots`);
      if (typeof id === "string") files.push({ path, id, place: "markdown" });
    } catch (error) {
      faulty.push({ path, error });
    }
  }
  return {
    config,
    faulty,
    files: files.filter(({ id }) => POLICY_ID.test(id)),
    channelFolders: under("channels"),
    keyFolders: under("keys", config.keysPath),
  };
}

/** `undefined` for a file that is gone, or Markdown with no front matter. */
export async function readCardFile(path: string): Promise<Record<string, unknown> | undefined> {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_FILE_BYTES)
    throw new UserError("PARSE_FAILED", "it is larger than 1 MB");
  const text = await readText(path);
  if (text === undefined || !/\.md$/i.test(path)) return text === undefined ? undefined : parseObject(text).value;

  const [, frontMatter, body = ""] =
    /^\s*---[ \t]*\n([\s\S]*?)\n---[ \t]*(?:\n([\s\S]*))?$/.exec(text.replaceAll("\r\n", "\n")) ?? [];
  const fields = await (frontMatter ? parseYaml(frontMatter) : Promise.resolve(undefined)).catch((error) => {
    throw new UserError("PARSE_FAILED", `its front matter is not valid YAML (${errorMessage(error).split("\n")[0]})`);
  });
  if (isTooDeep(fields)) throw new UserError("PARSE_FAILED", "its front matter is nested too deeply");
  // A key left without a value is YAML's null, and means that it is not set.
  return isRecord(fields)
    ? {
        ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)),
        _sourceMarkdown: body.trim(),
      }
    : undefined;
}

/** The version that a channel points to, with the pointer's path. */
export async function readPointer(layout: Layout, id: string, channel: string) {
  for (const folder of layout.channelFolders) {
    const path = join(folder, id, channel);
    const version = (await readText(path))?.replace(/#.*/g, "").trim();
    if (version !== undefined) return { path, version };
  }
  return undefined;
}
