import type { Node } from "@core/screen";
import { groupBy } from "../items.ts";
import type { Pairing } from "../pairing/pairing.ts";
import { controlKind } from "./control-kind.ts";
import { extra } from "./extra.ts";
import { fieldRules } from "./field-rules.ts";
import { marks } from "./marks.ts";
import { missing } from "./missing.ts";
import { moved } from "./moved.ts";
import type { Finding, Rule } from "./rule.ts";
import { wording } from "./wording.ts";

/** The rules that need only what the page shows. Those that press and type are in ../steps. */
const RULES: Rule[] = [missing, wording, controlKind, fieldRules, marks, moved, extra];

/** The differences in the design's order, with all that is wrong with one thing as one. */
export function judge(pairing: Pairing, tried = new Set<Node>()): Finding[] {
  const found = RULES.flatMap((rule) => rule({ pairing, tried }));
  const order = ({ kind, item }: Finding) => pairing.at(item) + (kind === "extra" ? pairing.designed.length : 0);
  return [...groupBy(found, ({ item }) => item).values()]
    .map((own) => ({ ...(own[0] as Finding), fix: own.map(({ fix }) => fix).join(" ") }))
    .sort((a, b) => order(a) - order(b));
}
