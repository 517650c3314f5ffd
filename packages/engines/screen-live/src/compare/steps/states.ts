// Brings about each designed state, by delaying, emptying or failing the page's requests for data.
import { STATES, type State } from "@core/screen";
import { designedItems } from "../flatten.ts";
import { type Item, nameOf } from "../items.ts";
import { Pairing } from "../pairing/pairing.ts";
import { judge } from "../rules/index.ts";
import { finding } from "../rules/rule.ts";
import { plain, quoted } from "../words.ts";
import type { Session, View } from "./session.ts";

const ANSWERS = { loading: "delayed", empty: "empty", error: "failed" } as const;
const WHEN = {
  loading: "while its data is on its way",
  empty: "when its data is empty",
  error: "when its data fails to load",
};
/** A data library tries a failed request again for about seven seconds before it gives up. */
const RETRIES_MS = 9000;
/** A page that is drawn on the server may ask for its data only once it has hydrated. */
const HYDRATION_MS = 3000;

/** The page as it shows with its data, and whether it asked for any. */
interface Usual {
  shown: Item[];
  hasData: boolean;
}

async function tryState(session: Session, view: View, state: State, items: Item[], usual: Usual): Promise<void> {
  const { tab, check, report } = session;
  const [gate, [first], own] = [tab.gate, items, { ...view, items }];
  if (!gate || !first) return;
  check.begin(`the ${state} state`);
  const usualWords = new Set(usual.shown.map(({ role, label }) => role + label));
  const look = async () => {
    const fresh = (await session.look()).filter(({ role, label }) => !usualWords.has(role + label));
    const pairing = new Pairing(items, fresh);
    const hasSpinner = items.some(
      ({ noun, label }) =>
        noun === "spinner" &&
        fresh.some((each) => each.noun === "progress" || [plain(each.label), ...each.aliases].includes(plain(label))),
    );
    const isShown =
      items.some(pairing.isFound) || hasSpinner || (state === "loading" && (await tab.ask("glance")).isBusy);
    return { pairing, isShown };
  };
  gate.altered = 0;
  try {
    await view.restore(() => Object.assign(gate, { state: ANSWERS[state] }));
    for (const end = Date.now() + HYDRATION_MS; usual.hasData && gate.altered === 0 && Date.now() < end; )
      await tab.ask("stirs", 100);
    if (gate.altered === 0) {
      const why =
        "The page made no request for JSON data that could bring it about. Connect the page to its API or to mocks, or leave out states with only.";
      return report.skip(view.page, `The ${state} state`, first.place, why);
    }
    const { pairing, isShown } = await tab.until(
      look,
      (seen) => seen.isShown,
      state === "error" ? RETRIES_MS : undefined,
    );
    report.states.add(state);
    const names = items.map((each) => quoted(nameOf(each))).join(", ");
    if (!isShown && !items.some((each) => pairing.pairs.has(each) && each.role !== "picture"))
      return session.tell(view, finding(first, "missing", `add the ${state} state: ${WHEN[state]}, show ${names}`));
    for (const each of judge(pairing))
      if (each.kind !== "extra") session.tell(view, { ...each, fix: `In the ${state} state: ${each.fix}` });
    const retry = items.find(({ actions }) => actions?.some((action) => action.do === "retry"));
    const shown = retry && pairing.twinOf(retry);
    gate.state = undefined;
    const seen = shown && (await session.press(own, retry, shown));
    if (retry && shown && !seen?.since().data.length)
      session.broken(view, retry, `make ${quoted(nameOf(retry))} load the data again. A press asks for nothing`);
  } finally {
    gate.state = undefined;
    check.isUsed = true;
  }
}

export async function tryStates(session: Session, view: View, usual: Usual): Promise<void> {
  const { source, reading } = view.page;
  if (!session.check.findings.wants("states")) return;
  for (const state of STATES)
    await tryState(session, view, state, designedItems(source.states?.[state] ?? [], reading), usual);
}
