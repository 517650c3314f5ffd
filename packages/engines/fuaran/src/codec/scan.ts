import { type PathStep, pathText } from "../json.ts";
import { LIMITS, limitExceeded } from "./limits.ts";
import type { Diagnostic } from "./reader.ts";

/** What `JSON.parse` cannot tell us about a text. */
export interface Scan {
  breach?: Diagnostic;
  /** Where the first object or array closes. */
  end: number;
  repeatedKeys: string[];
}

const QUOTE = 34;
const COMMA = 44;
const BACKSLASH = 92;
const FEW_KEYS = 16;

const NODE_STEP =
  /\.kind\.(?:children\[\d+\]|cases\[\d+\]\.child|child|fallback|default|body|(?:args|inputs)\.[^.]*\.tree)|\.state\.on(?:Loading|Empty)/g;
const BATCH_STEP = /(?<=^\$(?:\.\$payload|\[\d+\])?(?:\.ops\[\d+\])*)\.ops\[\d+\]/g;

/** Too many nested nodes also make the JSON too deep, and then the nodes are what the author must mend. */
function depthBreach(path: string): Diagnostic {
  const step = [NODE_STEP, BATCH_STEP]
    .map((pattern) => [...path.matchAll(pattern)][LIMITS.nodeDepth - 1])
    .find(Boolean);
  return step
    ? limitExceeded("nodeDepth", path.slice(0, step.index + step[0].length))
    : limitExceeded("jsonDepth", path);
}

function closingQuote(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at;
    at += code === BACKSLASH ? 2 : 1;
  }
  return text.length;
}

function stringAt(text: string, opening: number): string {
  const literal = text.slice(opening, closingQuote(text, opening) + 1);
  try {
    return JSON.parse(literal);
  } catch {
    // The parser reports the broken string.
    return literal;
  }
}

/** One pass before parsing, so that an oversized document is refused before anything is built from it. */
export function scan(text: string): Scan {
  const repeatedKeys: string[] = [];
  // One entry for each open bracket. `firstKey` is its place in `keys`, or -1 for an array.
  const firstKey = new Int32Array(LIMITS.jsonDepth + 1).fill(-1);
  const commas = new Int32Array(LIMITS.jsonDepth + 1);
  const currentKey = new Int32Array(LIMITS.jsonDepth + 1);
  const manyKeys: (Set<string> | undefined)[] = [];
  // The first few keys of each open object, as offsets and hashes; no string is made for them.
  const keys = new Int32Array((LIMITS.jsonDepth + 1) * FEW_KEYS);
  const hashes = new Int32Array(keys.length);
  let keyCount = 0;
  let depth = 0;
  let keyIsNext = false;

  const pathAt = (levels: number) => {
    const steps: PathStep[] = [];
    for (let level = 1; level <= levels; level++) {
      steps.push(firstKey[level] === -1 ? (commas[level] as number) : stringAt(text, currentKey[level] as number));
    }
    return pathText(steps);
  };
  const stop = (breach: Diagnostic): Scan => ({ breach, end: text.length, repeatedKeys });

  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      const opening = at;
      let hash = 0;
      let escaped = false;
      for (at++; at < text.length; at++) {
        const inner = text.charCodeAt(at);
        if (inner === QUOTE) break;
        hash = (Math.imul(hash, 31) + inner) | 0;
        if (inner === BACKSLASH) {
          escaped = true;
          at++;
        }
      }
      if (at - opening > LIMITS.stringLength) {
        const { length } = stringAt(text, opening);
        if (length > LIMITS.stringLength)
          return stop(limitExceeded("stringLength", pathAt(keyIsNext ? depth - 1 : depth), length));
      }
      if (!keyIsNext) continue;
      keyIsNext = false;
      currentKey[depth] = opening;
      const first = firstKey[depth] as number;
      let doubtful = escaped || keyCount - first === FEW_KEYS || manyKeys[depth] !== undefined;
      for (let earlier = first; earlier < keyCount && !doubtful; earlier++) doubtful = hashes[earlier] === hash;
      if (doubtful) {
        const seen =
          manyKeys[depth] ?? new Set(Array.from(keys.subarray(first, keyCount), (key) => stringAt(text, key)));
        manyKeys[depth] = seen;
        if (seen.size === seen.add(stringAt(text, opening)).size) repeatedKeys.push(pathAt(depth));
      } else {
        keys[keyCount] = opening;
        hashes[keyCount++] = hash;
      }
    } else if (code === COMMA) {
      keyIsNext = firstKey[depth] !== -1;
      commas[depth] = (commas[depth] as number) + 1;
      if (commas[depth] === LIMITS.members && depth > 0) return stop(limitExceeded("members", pathAt(depth - 1)));
    } else if (code === 123 || code === 91) {
      if (depth === LIMITS.jsonDepth) return stop(depthBreach(pathAt(depth)));
      keyIsNext = code === 123;
      firstKey[++depth] = keyIsNext ? keyCount : -1;
      commas[depth] = 0;
      manyKeys[depth] = undefined;
    } else if (code === 125 || code === 93) {
      if (firstKey[depth] !== -1) keyCount = firstKey[depth] as number;
      keyIsNext = false;
      if (--depth <= 0) return { end: at + 1, repeatedKeys };
    }
  }
  return { end: text.length, repeatedKeys };
}
