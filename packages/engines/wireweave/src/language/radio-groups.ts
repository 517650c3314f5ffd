import type { Node } from "./tree.ts";
import { isOn } from "./values.ts";

/** Numbers the radios that have no name: those that stand together in the nearest box with several are one choice. */
export function radioGroups(page: Node): Map<Node, number> {
  const groups = new Map<Node, number>();
  const settle = (run: Node[]) => {
    const group = groups.size;
    for (const radio of run) groups.set(radio, group);
  };
  const loose = (node: Node): Node[] => {
    if (node.type === "Radio") return node.name === undefined ? [node] : [];
    let run: Node[] = [];
    let hasChecked = false;
    for (const child of node.children ?? []) {
      const [radio] = loose(child);
      const isChecked = isOn(radio?.checked);
      // Muted text describes an option; anything else starts another question.
      if (radio ? isChecked && hasChecked : run.length > 1 && !isOn(child.muted)) {
        settle(run);
        [run, hasChecked] = [[], false];
      }
      if (radio) run.push(radio);
      hasChecked ||= isChecked;
    }
    if (run.length < 2) return run;
    settle(run);
    return [];
  };
  settle(loose(page));
  return groups;
}
