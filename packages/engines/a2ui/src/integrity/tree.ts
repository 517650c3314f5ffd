import { closest } from "@core/diagnostics";
import { MAX_DEPTH } from "../document/scan.ts";
import { quote, type Report } from "../issues.ts";
import { findCycles } from "./cycles.ts";
import type { Node, Surface } from "./surface.ts";

/** Looking for the id that was meant reads every spare id, so only the first few faults get it. */
const MAX_GUESSES = 25;

const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];

function checkDepth(surface: Surface, report: Report) {
  const heights = findCycles(surface, [surface.root, ...surface.nodes.keys()], report);
  const [id, height] = [...heights].reduce((tallest, each) => (each[1] > tallest[1] ? each : tallest), ["", 0]);
  const node = surface.nodes.get(id);
  if (!node || height <= MAX_DEPTH) return;
  const message = `The tree under ${quote(id)} is ${height} levels deep; the limit is ${MAX_DEPTH}.`;
  report.errors.push({
    code: "too-deep",
    message,
    ...surface.place(node),
    hint: "Put siblings in one list instead of nesting them.",
  });
}

/** Gives the spare ids that were probably meant. */
function checkReferences(surface: Surface, shown: Node[], spare: string[], isAdia: boolean, report: Report): string[] {
  const guessed: string[] = [];
  const placed = new Set<string>();
  let guesses = 0;
  for (const node of shown) {
    for (const { id, at } of node.references) {
      if (!surface.nodes.has(id) && !surface.damaged) {
        const guess = guesses++ < MAX_GUESSES ? closest(id, spare) : undefined;
        if (guess) guessed.push(guess);
        (surface.complete ? report.errors : report.warnings).push({
          code: "dangling-reference",
          message: `${quote(node.component.id)} names ${quote(id)}, which this document never defines.`,
          ...surface.place(node, at),
          hint: guess ? `Use ${quote(guess)}.` : `Add a component with the id ${quote(id)}, or remove the reference.`,
        });
      } else if (isAdia && placed.has(id)) {
        const message = `${quote(id)} is placed twice, and an element can be in one place only.`;
        report.warnings.push({
          code: "shared-child",
          message,
          ...surface.place(node, at),
          hint: "Make a copy with its own id.",
        });
      }
      placed.add(id);
    }
  }
  return guessed;
}

function checkOrphans(surface: Surface, excused: string[], isAdia: boolean, report: Report) {
  const mentioned = [...surface.nodes.values()].flatMap(({ uncertain, component: { id, ...rest } }) =>
    uncertain ? textsIn(rest) : [],
  );
  const held = surface.reach([surface.root, ...surface.excused, ...excused, ...mentioned]);
  const loose = [...surface.nodes.values()].filter(
    ({ component }) => !held.has(component.id) && component.component !== "ContextBindings",
  );
  const isLost = ({ component }: Node) => !surface.everReached.has(component.id);
  for (const group of [loose.filter(isLost), loose.filter((node) => !isLost(node))]) {
    // Only the top of a loose tree is reported: attaching it attaches the rest.
    const inner = new Set(group.flatMap(({ references }) => references.map(({ id }) => id)));
    for (const node of group.filter(({ component }) => !inner.has(component.id))) {
      const lost = isLost(node);
      (lost && !isAdia ? report.errors : report.warnings).push({
        code: "orphan",
        message: `${quote(node.component.id)} is ${lost ? "not" : "no longer"} reachable from the root, so it is not drawn.`,
        ...surface.place(node),
        hint: "Add its id to a parent's children, or remove it.",
      });
    }
  }
}

/** The rules that hold once a surface's last message has been applied. */
export function checkTree(surface: Surface, isAdia: boolean, report: Report): void {
  const all = [...surface.nodes.values()];
  const [first] = all;
  if (!first) return;
  checkDepth(surface, report);
  const tops = all.filter(({ component }) => !surface.everReferenced.has(component.id));
  const hasRoot = surface.nodes.has(surface.root);
  if (surface.complete && !hasRoot && !surface.damaged) {
    const top = tops[0] ?? first;
    report.errors.push({
      code: "missing-root",
      message: `No component of the surface ${quote(surface.id)} has the id ${quote(surface.root)}.`,
      ...surface.place(top, "/id"),
      hint: `Rename ${quote(top.component.id)} to ${quote(surface.root)}, or add a root that contains it.`,
    });
  }
  const reached = surface.complete && hasRoot ? surface.reach([surface.root]) : undefined;
  const shown = reached ? all.filter(({ component }) => reached.has(component.id)) : all;
  const spare = tops.map(({ component }) => component.id).filter((id) => id !== surface.root);
  const guessed = checkReferences(surface, shown, spare, isAdia, report);
  if (reached && shown.length < all.length && !surface.damaged) checkOrphans(surface, guessed, isAdia, report);
}
