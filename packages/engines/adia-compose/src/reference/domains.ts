import { keywords, stem } from "@core/search";

const SIGNS = {
  forms:
    "form field input submit login signin sign signup register registration survey questionnaire contact password checkbox dropdown select picker upload application booking reservation rsvp wizard feedback request otp textarea",
  dashboard:
    "dashboard chart graph metric kpi stat statistic analytics trend overview monitor report gauge funnel heatmap",
  data: "table list column row record sort filter pagination directory inventory log kanban tree search result export crud todo task",
  chat: "chat message messaging conversation assistant agent thread reply bot inbox prompt",
  settings: "settings preference configuration toggle switch notification privacy theme account permission security",
  navigation: "nav navigation navbar menu sidebar breadcrumb toolbar tab link command",
  content:
    "article blog post faq profile hero landing heading image gallery video text card banner alert accordion avatar",
  commerce: "cart checkout product price pricing shop store payment order billing subscription coupon shipping basket",
};

export type Domain = keyof typeof SIGNS;
export const DOMAINS = Object.keys(SIGNS) as Domain[];

const signs = new Map(
  DOMAINS.flatMap((domain) => SIGNS[domain].split(" ").map((word) => [stem(word), domain] as const)),
);
/** These name a whole screen, and so outweigh the words for its parts. */
const NAMES_A_SCREEN = /^(dashboard|settings|preferences|chat|checkout|cart|pricing|navigation|login)$/;

/** The domain that the words point to. With no sign at all, it is "content" with no confidence. */
export function classifyWords(text: string, hints: Domain[] = []) {
  const found = [...new Set(keywords(text))].filter((word) => signs.has(stem(word)));
  const scores = new Map<Domain, number>();
  const add = (domain: Domain | undefined, weight: number) =>
    domain && scores.set(domain, (scores.get(domain) ?? 0) + weight);
  for (const word of found) add(signs.get(stem(word)), NAMES_A_SCREEN.test(word) ? 3 : 1);
  for (const domain of new Set(hints)) add(domain, (2 * hints.filter((each) => each === domain).length) / hints.length);
  const [domain, best] = [...scores].sort((a, b) => b[1] - a[1])[0] ?? ["content" as Domain, 0];
  const total = [...scores.values()].reduce((sum, score) => sum + score, 0.5);
  return { domain, confidence: Math.round((best / total) * 100) / 100, keywords: found };
}
