#!/usr/bin/env node
// A bin built with --code-cache is this file. It keeps what V8 compiled, which Node 20 cannot do for modules.
import { createRequire } from "node:module";

// Importing a built-in runs each of its getters, which loads more of Node.
const requireOutside = createRequire(import.meta.url);
const { createHash } = requireOutside("node:crypto") as typeof import("node:crypto");
const fs = requireOutside("node:fs") as typeof import("node:fs");
const { dirname, join } = requireOutside("node:path") as typeof import("node:path");
const { fileURLToPath } = requireOutside("node:url") as typeof import("node:url");
const { Script } = requireOutside("node:vm") as typeof import("node:vm");

/** The build names the bin's own chunk here. */
declare const FIRST_CHUNK: string;

/** By then the call that needed a chunk has run. Code that is saved after long use is slower to start. */
const SAVE_AFTER_MS = 1000;
const SEAL_BYTES = 20;

const dist = dirname(fileURLToPath(import.meta.url));
/** Inside the package, so that only those who could change its code can change this. */
const cacheFolder = join(dist, "../node_modules/.cache/code", `${process.version}-${process.arch}`);
const modules = new Map<string, { exports: object }>();
const unsaved: { name: string; source: string; script: import("node:vm").Script }[] = [];

/** V8 checks only the source's length, and would run damaged code. */
const sealOf = (source: string, code: Buffer) => createHash("sha1").update(source).update(code).digest();

function cachedCode(name: string, source: string): Buffer | undefined {
  try {
    const file = fs.readFileSync(join(cacheFolder, name));
    const code = file.subarray(0, -SEAL_BYTES);
    return sealOf(source, code).equals(file.subarray(-SEAL_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function save(): void {
  try {
    for (const { name, source, script } of unsaved.splice(0)) {
      fs.mkdirSync(cacheFolder, { recursive: true });
      const code = script.createCachedData();
      fs.writeFileSync(join(cacheFolder, name), Buffer.concat([code, sealOf(source, code)]));
    }
  } catch {
    // A package that cannot be written to is compiled at each start.
  }
}

function load(name: string): object {
  if (!name.startsWith("./")) return requireOutside(name);
  const known = modules.get(name);
  if (known) return known.exports;
  const filename = join(dist, name);
  const source = `(function(exports,require,module,__filename){${fs.readFileSync(filename, "utf8")}\n})`;
  const cachedData = cachedCode(name, source);
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    if (unsaved.length === 0) setTimeout(save, SAVE_AFTER_MS).unref();
    unsaved.push({ name, source, script });
  }
  const module = { exports: {} };
  modules.set(name, module);
  try {
    script.runInThisContext()(module.exports, load, module, filename);
  } catch (error) {
    modules.delete(name);
    throw error;
  }
  return module.exports;
}

process.on("exit", save);
load(FIRST_CHUNK);
