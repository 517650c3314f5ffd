// Runs the rules that look at the page, and turns what they see into data.
import { RULES } from "../rules/index.ts";
import type { Finding, Sighting } from "../rules/rule.ts";
import { containerState } from "./breakpoints.ts";
import { modalOf } from "./layers.ts";
import { finishAnimations } from "./monitor.ts";
import { elementOf, keyOf, kindOf, selectorOf } from "./names.ts";
import { EXEMPT } from "./overruns.ts";
import { type Box, isInside, readScene, type Scene, withFrames } from "./scene.ts";
import { closest, isWithin, windowOf } from "./tree.ts";

/** The part of the page that the caller asks about. */
export interface Scope {
  within?: string;
  ignore?: string[];
}

const MOST_CAUSES = 40;

const isUnder = (element: Element, selector: string): boolean => {
  const frame = windowOf(element).frameElement;
  return !!closest(element, selector) || (!!frame && isUnder(frame, selector));
};
export const isAsked = (element: Element, { within }: Scope) => !within || isUnder(element, within);
export const isIgnored = (element: Element, { ignore = [] }: Scope) => ignore.some((each) => isUnder(element, each));

/** The scene with only what is in one box to judge. The rest can still cover it. */
function narrowed(scene: Scene, root: Box): Scene {
  const isIn = (box: Box) => isInside(box, root);
  return {
    ...scene,
    runs: scene.runs.filter(({ box }) => isIn(box)),
    controls: scene.controls.filter(isIn),
    faded: scene.faded.filter(({ element }) => isWithin(element, root.element)),
    astray: [],
    frames: [],
  };
}

/** A size that a script wrote for the width at which the page loaded may be out of date at another. */
const isSizedByScript = (element: Element) =>
  !!(closest(element, "svg, [style*='px']") ?? element.querySelector("canvas, svg[width], [style*='width']"));

export function findingsOf(rule: string, sightings: Sighting[], scope: Scope): Finding[] {
  const byCause = new Map<string, Finding>();
  for (const { element, culprit = element, cause, ...rest } of sightings) {
    if (!isAsked(element, scope) && element.localName !== "body") continue;
    const isLeftOut = isIgnored(element, scope) || isIgnored(culprit, scope);
    const key = `${cause ?? kindOf(culprit)}${isLeftOut ? " ignored" : ""}`;
    const known = byCause.get(key);
    if (known) known.count = (known.count ?? 1) + 1;
    else if (byCause.size < MOST_CAUSES)
      byCause.set(key, {
        ...rest,
        rule,
        cause: key,
        key: keyOf(element),
        selector: selectorOf(element),
        culprit: selectorOf(culprit),
        isIgnored: isLeftOut,
        mayBeStale: isSizedByScript(culprit),
      });
  }
  return [...byCause.values()];
}

/** `opened` is the key of a dialog or menu to look at alone. It is `isGone` once it has closed. */
export function look(names: string[], scope: Scope, opened?: number) {
  finishAnimations();
  const whole = readScene();
  const own = opened === undefined ? undefined : whole.boxes.find(({ element }) => element === elementOf(opened));
  const isGone = opened !== undefined && !own?.isVisible;
  const root = own?.parent ? own : modalOf(whole);
  const scenes = isGone ? [] : root ? [narrowed(whole, root)] : withFrames(whole);
  const findings = RULES.filter(({ name }) => names.includes(name)).flatMap(({ name, group, look: find }) =>
    findingsOf(
      name,
      scenes.flatMap((scene) => find?.(scene, !!root) ?? []),
      group === "layout" ? { ...scope, ignore: [...(scope.ignore ?? []), EXEMPT] } : scope,
    ),
  );
  return { findings, containers: containerState(), isGone };
}
