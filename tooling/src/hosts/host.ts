export const LAST_WORDS = "That is the wireframe.";

/** The one call that the mock model makes. Hosts put a prefix on a tool's name, so only its end is given. */
export interface Call {
  tool: string;
  args: object;
}

/** One request to the model, and the model's reply. */
export interface Turn {
  /** The pictures that came in the request, as base64. */
  pictures: string[];
  /** The reply's server-sent events. */
  events: { event?: string; data: object }[];
}

export interface Host {
  /** Its name for `init --client`, which is also its bin's. */
  client: string;
  package: string;
  /** What starts it, where its bin needs an install script. */
  script?: string;
  /** Where it keeps its own settings, from the home folder. */
  settingsFile: string;
  /** Trusts the project, names the model at `url`, and turns telemetry and updates off. */
  setUp(url: string, project: string): { settings: string; env: Record<string, string> };
  /** Runs one prompt without a terminal, with consent for the tool that the model will call. */
  args(prompt: string, call?: Call): string[];
  /** How the model comes to read a skill: by a call, or because the prompt names it. */
  loadSkill(name: string): { prompt?: string; call?: Call };
  /** It runs a new hook only once a person has approved it, so that is not tried. */
  asksBeforeHooks?: boolean;
  /** The one route that the mock model serves. */
  route: RegExp;
  turn(request: string, call?: Call): Turn;
}
