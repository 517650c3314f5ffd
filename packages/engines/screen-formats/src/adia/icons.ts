import { iconNames } from "@core/adia-ui/icons";
import type { Node } from "@core/screen";
import { lucideOfStandard, phosphorOfLucide } from "../shared/icons.ts";
import type { Losses } from "../shared/losses.ts";

/** For Lucide's words that Phosphor lacks, the icon that means the same. They are not read back. */
const NEAREST = new Map(
  `gamepad:game-controller dice:dice-five dices:dice-five puzzle:puzzle-piece swords:sword wand:magic-wand gem:diamond
cog:gear bolt:gear-six loader:spinner undo:arrow-u-up-left redo:arrow-u-up-right refresh:arrows-clockwise rotate:arrow-clockwise
expand:arrows-out shrink:arrows-in fullscreen:corners-out minimize:corners-in move:arrows-out-cardinal grip:dots-six-vertical
grid:grid-four blocks:squares-four boxes:package container:package component:diamonds-four panel:sidebar-simple panels:layout
chart:chart-bar message:chat mails:envelope-simple contact:address-book id:identification-card pin:push-pin locate:crosshair
route:path earth:globe-hemisphere-west languages:translate ban:prohibit badge:seal-check tags:tag tickets:ticket quote:quotes
type:text-t text:text-align-left underline:text-underline strikethrough:text-strikethrough braces:brackets-curly
brush:paint-brush paintbrush:paint-brush pipette:eyedropper contrast:circle-half gallery:images clapperboard:film-slate
audio:waveform speaker:speaker-hifi captions:closed-captioning cast:screencast tablet:device-tablet computer:desktop
battery:battery-full signal:cell-signal-full microchip:cpu webhook:webhooks-logo workflow:flow-arrow git:git-branch merge:git-merge
import:download-simple sheet:table logs:list-dashes sticky:note milestone:signpost goal:target focus:crosshair-simple vote:check-square
school:student university:bank hotel:bed luggage:suitcase-rolling ship:boat fuel:gas-pump mountain:mountains trees:tree
sprout:plant sunrise:sun-horizon sunset:sun-horizon cloudy:cloud shirt:t-shirt sofa:couch bath:bathtub weight:barbell
scale:scales beaker:flask party:confetti beer:beer-stein cup:coffee salad:bowl-food soup:bowl-steam sandwich:hamburger
euro:currency-eur bitcoin:currency-btc construction:barricade glasses:eyeglasses telescope:binoculars piano:piano-keys`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/** Phosphor's icon for a Lucide name: its twin, or else the one for the name's main word. */
export function iconFor(name: string | undefined, at: Node | undefined, losses: Losses): string | undefined {
  if (!name) return undefined;
  const words = (lucideOfStandard(name) ?? name).split("-");
  const guesses = [
    words.join("-"),
    words.toReversed().join("-"),
    words.slice(0, -1).join("-"),
    words[0] ?? "",
    NEAREST.get(words[0] ?? "") ?? "",
    words.at(-1) ?? "",
  ];
  const found = guesses.map((guess) => phosphorOfLucide(guess) ?? guess).find((guess) => iconNames.has(guess));
  if (!found) losses.add("icon", at, `Adia has no icon like "${name}".`);
  return found;
}
