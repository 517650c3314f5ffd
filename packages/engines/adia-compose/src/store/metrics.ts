import type { Execution, Feedback, Store } from "./store.ts";

const LOW_RATING = 2.5;

interface Group {
  executions: Execution[];
  feedback: Feedback[];
}

const mean = (values: number[]) =>
  values.length > 0 ? Math.round((values.reduce((sum, value) => sum + value) / values.length) * 100) / 100 : null;

const figures = ({ executions, feedback }: Group) => ({
  executions: executions.length,
  feedbackCount: feedback.length,
  avgScore: mean(executions.map(({ score }) => score)),
  // The caller's own designs and a model's edits are not judged here.
  judged: executions.filter(({ alignment }) => alignment !== undefined).length,
  avgAlignment: mean(executions.flatMap(({ alignment }) => alignment ?? [])),
  avgRating: mean(feedback.map(({ rating }) => rating)),
});

function groupsOf(all: Group, keyOf: (record: Execution | Feedback) => string): [string, Group][] {
  const groups = new Map<string, Group>();
  const groupOf = (record: Execution | Feedback) => {
    const group = groups.get(keyOf(record)) ?? { executions: [], feedback: [] };
    groups.set(keyOf(record), group);
    return group;
  };
  for (const each of all.executions) groupOf(each).executions.push(each);
  for (const each of all.feedback) groupOf(each).feedback.push(each);
  return [...groups];
}

const everything = async (store: Store): Promise<Group> => ({
  executions: await store.summaries("execution"),
  feedback: await store.summaries("feedback"),
});

export async function qualityMetrics(store: Store) {
  const all = await everything(store);
  const by = (key: "domain" | "pattern") =>
    Object.fromEntries(groupsOf(all, (record) => record[key]).map(([name, group]) => [name, figures(group)]));
  return { ...figures(all), byDomain: by("domain"), byPattern: by("pattern") };
}

function reasonFor(group: Group): string | undefined {
  const alignment = group.executions.at(-1)?.alignment ?? 1;
  if (alignment === 0) return "not understood";
  if ((figures(group).avgRating ?? 5) <= LOW_RATING) return "low rating";
  if (alignment < 1) return "partly understood";
  return group.feedback.some(({ shouldBePattern }) => shouldBePattern) ? "wanted as a pattern" : undefined;
}

/** The intents that were served badly, most frequent first. */
export async function trainingGaps(store: Store) {
  const groups = groupsOf(await everything(store), ({ intent }) => intent.trim().toLowerCase().replace(/\s+/g, " "));
  return groups
    .flatMap(([, group]) => {
      const [reason, record] = [reasonFor(group), group.executions[0] ?? group.feedback[0]];
      if (!reason || !record) return [];
      const { executions, feedbackCount, avgRating } = figures(group);
      return { intent: record.intent, domain: record.domain, count: executions || feedbackCount, avgRating, reason };
    })
    .sort((a, b) => b.count - a.count);
}
