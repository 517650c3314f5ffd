import { randomUUID } from "node:crypto";
import type { Json } from "@core/a2ui/dialects";
import { UserError } from "@core/diagnostics";
import { type Database, openDatabase, type Schema } from "@core/sql";

export interface Execution {
  intent: string;
  domain: string;
  pattern: string;
  engine: string;
  score: number;
  /** From 0 to 1: how much of the intent it holds. Absent where that could not be judged. */
  alignment?: number;
  /** The execution that this one refines. */
  parent?: string;
}

export interface Feedback extends Pick<Execution, "intent" | "domain" | "pattern"> {
  executionId: string;
  rating: number;
  shouldBePattern?: boolean;
}

export interface State {
  intent?: string;
  plan: { page: string; slot_bindings: Record<string, string[]> };
  ops_history: Json[];
  parent_state_id: string | null;
}

/** Each record has a small summary, which metrics read for all records at once, and a body that is read by id. */
interface Kinds {
  execution: { summary: Execution; body: Json[] };
  feedback: { summary: Feedback; body: Json };
  state: { summary: State; body: { html: string } };
  issue: { summary: Json; body: Json };
}

export type Stored<Kind extends keyof Kinds> = Kinds[Kind] & { id: string; session?: string; createdAt: string };

export interface Bounds {
  records: number;
  characters: number;
}

/** For each kind. Past either bound, the oldest records go. */
const BOUNDS: Bounds = { records: 2000, characters: 50_000_000 };
const MAX_RECORD_CHARS = 5_000_000;

/** `written` is the size of all records of the kind up to this one, so that trimming needs no sum. */
const SCHEMA: Schema = {
  name: "gen_ui",
  migrations: [
    `CREATE TABLE gen_ui_records (
       id TEXT PRIMARY KEY, kind TEXT NOT NULL, seq INTEGER NOT NULL, written DOUBLE PRECISION NOT NULL,
       session TEXT, created_at TEXT NOT NULL, summary TEXT NOT NULL, body TEXT NOT NULL);
     CREATE UNIQUE INDEX gen_ui_records_by_seq ON gen_ui_records (kind, seq);
     CREATE INDEX gen_ui_records_by_written ON gen_ui_records (kind, written);
     CREATE INDEX gen_ui_records_by_session ON gen_ui_records (session, seq);`,
  ],
};

interface Row {
  id: string;
  session: string | null;
  created_at: string;
  summary: string;
  body: string;
}

const fromRow = ({ id, session, created_at, summary, body }: Row) => ({
  id,
  session: session ?? undefined,
  createdAt: created_at,
  summary: JSON.parse(summary),
  body: JSON.parse(body),
});

/** Executions, feedback, states and issues. A record never changes once it is written. */
export class Store {
  static async open(place: { url?: string; file: string }, bounds = BOUNDS): Promise<Store> {
    return new Store(await openDatabase({ ...place, schema: SCHEMA }), bounds);
  }

  private constructor(
    private readonly database: Database,
    private readonly bounds: Bounds,
  ) {}

  /** Gives the new record's id, and the ids of the records that made room for it. */
  add<Kind extends keyof Kinds>(kind: Kind, record: Kinds[Kind] & { session?: string }) {
    const [summary, body] = [JSON.stringify(record.summary), JSON.stringify(record.body)];
    const size = summary.length + body.length;
    if (size > MAX_RECORD_CHARS)
      throw new UserError("TOO_LARGE", `This ${kind} has ${size} characters, and the limit is ${MAX_RECORD_CHARS}.`);
    const id = `${kind}-${randomUUID().replaceAll("-", "").slice(0, 12)}`;
    const createdAt = new Date().toISOString();
    return this.database.transaction(async (queries) => {
      const last = await queries.get<{ seq: number; written: number }>(
        "SELECT seq, written FROM gen_ui_records WHERE kind = ? ORDER BY seq DESC LIMIT 1",
        [kind],
      );
      const [seq, written] = [(last?.seq ?? 0) + 1, (last?.written ?? 0) + size];
      await queries.run(
        "INSERT INTO gen_ui_records (id, kind, seq, written, session, created_at, summary, body) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [id, kind, seq, written, record.session, createdAt, summary, body],
      );
      const dropped = await queries.all<{ id: string }>(
        "SELECT id FROM gen_ui_records WHERE kind = ? AND seq <= ? UNION SELECT id FROM gen_ui_records WHERE kind = ? AND written <= ?",
        [kind, seq - this.bounds.records, kind, written - this.bounds.characters],
      );
      for (const each of dropped) await queries.run("DELETE FROM gen_ui_records WHERE id = ?", [each.id]);
      return { id, createdAt, dropped: dropped.map((each) => each.id) };
    });
  }

  async get<Kind extends keyof Kinds>(kind: Kind, id: string): Promise<Stored<Kind>> {
    const row = await this.database.get<Row>("SELECT * FROM gen_ui_records WHERE kind = ? AND id = ?", [
      kind,
      id.trim(),
    ]);
    if (row) return fromRow(row);
    throw new UserError(
      "NOT_FOUND",
      `No ${kind} has the id "${id.slice(0, 80)}". Check the id; only the newest ${this.bounds.records} are kept.`,
    );
  }

  async latestIn(session: string): Promise<Stored<"execution"> | undefined> {
    const row = await this.database.get<Row>(
      "SELECT * FROM gen_ui_records WHERE session = ? ORDER BY seq DESC LIMIT 1",
      [session],
    );
    return row && fromRow(row);
  }

  /** Oldest first. */
  async summaries<Kind extends keyof Kinds>(kind: Kind): Promise<Kinds[Kind]["summary"][]> {
    const rows = await this.database.all<Row>("SELECT summary FROM gen_ui_records WHERE kind = ? ORDER BY seq", [kind]);
    return rows.map(({ summary }) => JSON.parse(summary));
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
