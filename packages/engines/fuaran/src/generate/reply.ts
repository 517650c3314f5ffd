import { isOrdinaryWord } from "@core/diagnostics";
import { isObject } from "@core/json";
import { createScanner } from "jsonc-parser";
import { check } from "../check/check.ts";
import { decodeNode } from "../codec/decode.ts";
import type { Diagnostic, Finding } from "../codec/reader.ts";
import { pascal } from "../vocabulary/spec.ts";
import { type FuaranMcpConfig, redactSecrets } from "./config.ts";

const STAGES = ["access-token", "provider", "parse", "apply"] as const;
type Stage = (typeof STAGES)[number];
export type GenerateToolResult =
  | {
      status: "produced";
      treeJson: string;
      ops: { opId: string; opJson: string }[];
      version: string;
      opsApplied?: number;
      provider?: string;
      servedModel?: string;
      snapshot?: unknown;
      findings?: Finding[];
    }
  | { status: "accessDenied"; reason: string }
  | { status: "failed"; stage: Stage; code: string; message: string; diagnostics?: Diagnostic[] }
  | { status: "notConfigured"; missing: string[]; help: string };

export const failed = (
  stage: Stage,
  code: string,
  message: string,
  diagnostics?: Diagnostic[],
): GenerateToolResult => ({
  status: "failed",
  stage,
  code,
  message,
  ...(diagnostics && { diagnostics }),
});

/** Proxies may still write the older, PascalCase spelling. */
const member = (body: unknown, key: string) => (isObject(body) ? (body[key] ?? body[pascal(key)]) : undefined);

/** The text of a member of the root object, as written: parsing and writing it again would change its numbers. */
function ownText(json: string, key: string): string {
  const scanner = createScanner(json, true);
  let [depth, start, name] = [0, 0, ""];
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    const mark = json.charAt(scanner.getTokenOffset());
    if (mark === '"' && depth === 1) name = scanner.getTokenValue();
    else if (/[[{]/.test(mark) && ++depth === 2) start = scanner.getTokenOffset();
    else if (/[\]}]/.test(mark) && --depth === 1 && [key, pascal(key)].includes(name))
      return json.slice(start, scanner.getPosition());
  }
  return "";
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The tool's result for one reply of the generation endpoint. */
export function readReply(status: number, text: string, secrets: FuaranMcpConfig): GenerateToolResult {
  const body = parsed(text);
  // Secrets go before anything is cut or quoted.
  const textAt = (from: unknown, key: string) => {
    const value = member(from, key);
    return typeof value === "string" ? redactSecrets(value, secrets) : "";
  };
  const opening = () => redactSecrets(text.slice(0, 10_000), secrets).slice(0, 200);
  const error = isObject(member(body, "error")) ? member(body, "error") : body;
  if (status === 401)
    return { status: "accessDenied", reason: textAt(error, "message") || textAt(body, "reason") || "access denied" };
  if (status !== 200) {
    return failed(
      STAGES.find((stage) => stage === member(error, "stage")) ?? "provider",
      textAt(error, "code") || `HTTP_${status}`,
      textAt(error, "message") || opening() || `unexpected status ${status}`,
    );
  }

  const given = member(body, "tree") ?? member(body, "treeJson");
  const written = typeof given === "string" ? given : isObject(given) ? ownText(text, "tree") : "";
  // The tree is the user's content, which may well hold a secret that is only a word.
  const keys = Object.entries(secrets).filter(([, value]) => !isOrdinaryWord(value));
  const treeJson = redactSecrets(written, Object.fromEntries(keys));
  const tree = decodeNode(treeJson);
  if (!tree.ok) {
    const message = treeJson
      ? "The endpoint's tree does not decode."
      : `The reply holds no tree. Check FUARAN_ENDPOINT. It began: ${opening()}`;
    return failed("parse", tree.error.code, message, tree.diagnostics);
  }
  const opsApplied = member(body, "opsApplied");
  const listed = [member(body, "ops"), opsApplied].find(Array.isArray) ?? [];
  const [provider, servedModel] = [textAt(body, "provider"), textAt(body, "servedModel")];
  const snapshot = parsed(redactSecrets(JSON.stringify(member(body, "snapshot")) ?? "", secrets));
  const findings = check(tree);
  return {
    status: "produced",
    treeJson,
    ops: listed.map((op) => ({ opId: textAt(op, "opId"), opJson: textAt(op, "opJson") })),
    version: textAt(body, "version"),
    ...(typeof opsApplied === "number" && { opsApplied }),
    ...(provider && { provider }),
    ...(servedModel && { servedModel }),
    ...(snapshot !== undefined && { snapshot }),
    ...(findings.length > 0 && { findings }),
  };
}
