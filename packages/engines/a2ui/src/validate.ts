import type { Dialect, Json } from "./dialects.ts";
import { type ApplyOptions, Surfaces } from "./document/apply.ts";
import { dialectOf } from "./document/envelope.ts";
import { readMessages } from "./document/read.ts";
import { scanMessage } from "./document/scan.ts";
import { checkBindings } from "./integrity/bindings.ts";
import type { Surface } from "./integrity/surface.ts";
import { checkTree } from "./integrity/tree.ts";
import { checkWiring } from "./integrity/wiring.ts";
import type { Report } from "./issues.ts";
import { type Check, scoreDocument } from "./quality/score.ts";

export interface ValidateOptions extends ApplyOptions {
  dialect?: Dialect | "auto";
  /** From 0 to 1: how much of what was asked for the document holds. Only the score uses it. */
  intentAlignment?: number;
}

export interface Verdict extends Report {
  /** True exactly when there are no errors, whatever the score. */
  valid: boolean;
  passed: boolean;
  score: number;
  /** Null when no message shows one. */
  dialect: Dialect | null;
  checks: Check[];
}

export interface Inspection {
  verdict: Verdict;
  messages: unknown[];
  surfaces: Surface[];
}

async function applyAll(messages: unknown[], options: ValidateOptions, report: Report) {
  const asked = options.dialect === "auto" ? undefined : options.dialect;
  // With no version, a deletion is the same in v0.8 and a faulty v0.9, so the other messages say which.
  const telling = messages.filter((each) => Object.keys(each ?? {}).join() !== "deleteSurface");
  const dialect =
    asked ??
    (telling.length > 0 ? telling : messages).map((each) => dialectOf(each)).find((each) => typeof each === "string");
  const surfaces = new Surfaces(dialect ?? "v0.9", options, report);
  let skipped = false;
  for (const [index, message] of messages.entries()) {
    const path = `/${index}`;
    if (!scanMessage(message, path, report)) {
      skipped = true;
      continue;
    }
    const own = dialectOf(message, dialect);
    skipped ||= own !== dialect;
    if (own === dialect) await surfaces.apply(message as Json, path);
    else if (typeof own === "string") {
      const text = `This message is ${own}, but ${asked ? "the dialect asked for" : "the document"} is ${dialect}.`;
      report.errors.push({
        code: "mixed-dialect",
        message: text,
        path,
        hint: `Write every message as ${dialect}${asked ? ', or leave "dialect" out' : ""}.`,
      });
    } else {
      const { at, ...fault } = own;
      report.errors.push({ ...fault, path: at ? `${path}/${at}` : path });
    }
  }
  for (const surface of surfaces.all) surface.damaged ||= skipped || surfaces.metUnknownMessage;
  return { dialect, surfaces: surfaces.all };
}

/** The verdict, with the surfaces that the document leaves. */
export async function inspectDocument(document: unknown, options: ValidateOptions = {}): Promise<Inspection> {
  const { messages, errors } = await readMessages(document);
  const report: Report = { errors, warnings: [] };
  if (messages.length + errors.length === 0) {
    errors.push({
      code: "empty-document",
      message: "The document has no messages.",
      path: "",
      hint: "Send at least an updateComponents message.",
    });
  }
  const { dialect = null, surfaces } = await applyAll(messages, options, report);
  for (const surface of surfaces) {
    checkTree(surface, dialect === "adia", report);
    checkWiring(surface, report);
    checkBindings(surface, dialect, report);
  }
  if (dialect === "v0.10") {
    const message =
      "v0.10 has no published schemas. It was judged by those of v0.9, with callFunction and actionResponse added.";
    report.warnings.push({
      code: "nearest-schemas",
      message,
      path: "",
      hint: 'For component properties that v0.10 added, pass its catalog as "catalog".',
    });
  }
  if (dialect === "adia" && options.catalog) {
    report.warnings.push({
      code: "unused-catalog",
      message: "An Adia document is checked against the Adia registry, not the catalog given.",
      path: "",
    });
  }
  const { score, checks } = scoreDocument(surfaces, dialect === "adia", report, options.intentAlignment);
  const valid = errors.length === 0;
  return { verdict: { valid, passed: valid, score, dialect, ...report, checks }, messages, surfaces };
}

/** Judges an A2UI document: an array of messages, one message or `{messages}`, parsed or as text, or JSONL. */
export async function validateDocument(document: unknown, options?: ValidateOptions): Promise<Verdict> {
  return (await inspectDocument(document, options)).verdict;
}
