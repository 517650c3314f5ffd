import { iconNames } from "@core/adia-ui/icons";
import type { Node } from "@core/screen";
import { lucideOfStandard, phosphorOfLucide } from "../shared/icons.ts";
import type { Losses } from "../shared/losses.ts";

/** Phosphor's icon for a Lucide name: its twin, or else the one for the name's main word. */
export function iconFor(name: string | undefined, at: Node, losses: Losses): string | undefined {
  if (!name) return undefined;
  const words = (lucideOfStandard(name) ?? name).split("-");
  const guesses = [
    words.join("-"),
    words.toReversed().join("-"),
    words.slice(0, -1).join("-"),
    words[0] ?? "",
    words.at(-1) ?? "",
  ];
  const found = guesses.map((guess) => phosphorOfLucide(guess) ?? guess).find((guess) => iconNames.has(guess));
  if (!found) losses.add("icon", at, `Adia has no icon like "${name}".`);
  return found;
}
