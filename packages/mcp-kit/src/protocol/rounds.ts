import { createHash, randomUUID } from "node:crypto";
import { isObject } from "@core/json";
import type { Channel } from "../runtime/runtime.ts";
import { type HostRequest, HUMAN_PACE_MS, hostOf } from "./host.ts";

type Fields = Record<string, unknown>;

/** One request of the client: a tool call, or its repetition with the answers that the last round asked for. */
export interface Round {
  params: Fields;
  capabilities: unknown;
  state: unknown;
  answers: Fields | undefined;
  signal: AbortSignal;
  progress: NonNullable<Channel["progress"]>;
  notify(message: string): void;
}

interface Question {
  request: HostRequest;
  timesAsked: number;
  resolve(answer: Fields): void;
  reject(error: Error): void;
}

const MOST_WAITING = 256;
const MOST_ASKINGS = 2;

const hash = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

/**
 * In the 2026-07-28 era a server asks by answering `input_required`, and the client repeats its call with the answers.
 * The call waits here meanwhile, so a tool just awaits the host. The state also carries the client's own earlier
 * answers, so another copy of the server can run the call anew and get as far.
 */
export class Rounds {
  private readonly waiting = new Map<string, { call: Call; expiry: NodeJS.Timeout }>();

  async play(round: Round, run: (channel: Channel) => Promise<Fields>): Promise<Fields> {
    const { id, answers } = readState(round.state);
    // An id is good only for the call that it was given to.
    const keyOf = (each: unknown) => hash([each, round.params.name, round.params.arguments]);
    const call = (id === undefined ? undefined : this.take(keyOf(id))) ?? new Call(round, answers, run);
    const result = await call.next(round);
    if (result) return result;

    const nextId = randomUUID();
    const key = keyOf(nextId);
    const expiry = setTimeout(() => this.take(key)?.abandon(), HUMAN_PACE_MS).unref();
    this.waiting.set(key, { call, expiry });
    const [oldest = ""] = this.waiting.keys();
    if (this.waiting.size > MOST_WAITING) this.take(oldest)?.abandon();
    const requestState = JSON.stringify({ id: nextId, answers: call.answers });
    return { resultType: "input_required", inputRequests: call.ask(), requestState };
  }

  private take(key: string): Call | undefined {
    const found = this.waiting.get(key);
    clearTimeout(found?.expiry);
    this.waiting.delete(key);
    return found?.call;
  }
}

function readState(state: unknown): { id?: unknown; answers: Fields } {
  try {
    const { id, answers } = JSON.parse(String(state));
    return { id, answers: isObject(answers) ? answers : {} };
  } catch {
    return { answers: {} };
  }
}

class Call {
  private readonly cancel = new AbortController();
  private readonly questions = new Map<string, Question>();
  private readonly result: Promise<Fields>;
  private asked = 0;
  private onQuestion = () => {};

  constructor(
    private round: Round | undefined,
    readonly answers: Fields,
    run: (channel: Channel) => Promise<Fields>,
  ) {
    Object.assign(answers, round?.answers);
    const host = hostOf(round?.capabilities, (request) => this.answerTo(request));
    this.result = run({
      signal: this.cancel.signal,
      progress: (...step) => this.round?.progress(...step),
      host: { ...host, notify: (message) => this.round?.notify(message) },
      awaitsCaller: () => this.questions.size > 0,
    });
  }

  /** The result, or `undefined` when there are questions first. */
  async next(round: Round): Promise<Fields | undefined> {
    this.round = round;
    for (const [key, { resolve, reject, timesAsked }] of this.questions) {
      const answer = round.answers?.[key];
      if (!isObject(answer) && timesAsked < MOST_ASKINGS) continue;
      this.questions.delete(key);
      if (isObject(answer)) {
        this.answers[key] = answer;
        resolve(answer);
      } else reject(new Error("The host did not answer."));
    }
    const hasQuestions = new Promise<undefined>((resolve) => {
      this.onQuestion = () => resolve(undefined);
      if (this.questions.size > 0) this.onQuestion();
    });
    round.signal.addEventListener("abort", this.abandon);
    if (round.signal.aborted) this.abandon();
    try {
      return await Promise.race([this.result, hasQuestions]);
    } finally {
      round.signal.removeEventListener("abort", this.abandon);
      this.round = undefined;
    }
  }

  ask(): Record<string, HostRequest> {
    for (const question of this.questions.values()) question.timesAsked++;
    return Object.fromEntries([...this.questions].map(([key, { request }]) => [key, request]));
  }

  /** Open questions stay unanswered: a tool that heard "no" would go on, and write what nobody waits for. */
  readonly abandon = () => this.cancel.abort();

  private answerTo(request: HostRequest): Promise<Fields> {
    const key = hash([request, this.asked++]);
    const known = this.answers[key];
    if (isObject(known)) return Promise.resolve(known);
    return new Promise((resolve, reject) => {
      this.questions.set(key, { request, timesAsked: 0, resolve, reject });
      this.onQuestion();
    });
  }
}
