import type { Control, Opened } from "../in-page/controls.ts";
import type { Scene } from "../in-page/scene.ts";

export const GROUPS = ["health", "layout", "controls", "access", "states"] as const;
export type Group = (typeof GROUPS)[number];
export type Severity = "error" | "warning";

/** What a rule says is wrong. */
export interface Remark {
  text: string;
  /** In place of the rule's own. */
  fix?: string;
  /** The same for all that one mistake brings about, which is then told once. */
  cause?: string;
  selector?: string;
  /** The stack of the script to blame. */
  stack?: string;
}

/** A remark on an element, made in the page. */
export interface Sighting extends Remark {
  element: Element;
  /** The element whose code or style is to blame, where that is another. */
  culprit?: Element;
  /** The CSS properties of the culprit that bring it about. */
  properties?: string[];
}

export interface Finding extends Remark, Pick<Sighting, "properties"> {
  rule: string;
  cause: string;
  /** How many elements show it. */
  count?: number;
  key?: number;
  culprit?: string;
  isIgnored?: boolean;
  /** It may be an effect of our resizing, and must show after a load at that width too. */
  mayBeStale?: boolean;
}

/** What the browser reported while something was done. */
export interface Events {
  exceptions: { message: string; stack: string }[];
  consoleErrors: { text: string; stack: string; isThrown: boolean }[];
  failures: { url: string; type: string; why: string; status?: number }[];
  /** Requests that would change something, whether they were sent or held. */
  writes: string[];
}

export interface Press {
  control: Pick<Control, "called" | "selector" | "isChosen" | "isGuess" | "isFocusable">;
  events: Events;
  /** Anything at all was seen to follow from it. */
  hadEffect: boolean;
  /** The page showed something before, and now shows nothing or an error. */
  hasBrokenPage: boolean;
  /** A write was made, another page was asked for, or the form gave way to something else. */
  hasSent: boolean;
  /** The required fields that were empty, unless the page complained. */
  unchallenged: { called: string; selector: string }[];
  /** A dialog that it opened, which nothing closes. */
  trap?: Opened;
}

/** Where a link led. */
export interface Arrival {
  called: string;
  selector: string;
  path: string;
  status?: number;
  /** The title and main headings of the page, if it had to be drawn to tell. */
  titles?: string[];
  /** The app has no route for it. */
  isUnrouted?: boolean;
}

/** The page, loaded again with other answers to its requests for data. */
export interface Trial {
  state: "empty" | "failed" | "long";
  /** What the rules found then, and not with the real answers. */
  findings: Finding[];
  gainedTexts: string[];
  lostTexts: string[];
  isBusy: boolean;
}

export interface Violation {
  id: string;
  impact: string;
  help: string;
  helpUrl: string;
  selectors: string[];
}

/** A rule has one or more of the ways to judge. Its examples are in the HTML file of its name. */
export interface Rule {
  name: string;
  group: Group;
  severity: Severity;
  /** When it reports, and what it lets pass, for the reference page. */
  about: string;
  fix: string;
  /** Runs in the page. `isPart` says that the scene holds only a dialog or a menu. */
  look?(scene: Scene, isPart: boolean): Sighting[];
  hear?(events: Events): Remark[];
  afterPress?(press: Press): Remark[];
  afterLink?(arrival: Arrival): Remark[];
  afterTrial?(trial: Trial): Remark[];
  /** What to say of a violation that axe-core found, with {} for the element. Nothing, if it is not this rule's. */
  fromAxe?(violation: Violation): Pick<Remark, "text" | "cause" | "fix"> | undefined;
}
