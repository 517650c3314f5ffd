/** What the mock model does, whichever API it speaks. */
export const TOOL = "wireweave_preview";
export const ARGUMENTS = { source: 'page "Hello" viewport=640x400 { title "Hello"  button "Go" primary }' };
export const PROMPT = "Show me a wireframe.";
export const LAST_WORDS = "That is the wireframe.";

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
  /** Where it keeps its own settings, from the home folder. */
  settingsFile: string;
  /** Trusts the project, names the model at `url`, and turns telemetry and updates off. */
  setUp(url: string, project: string): { settings: string; args: string[]; env: Record<string, string> };
  /** The one route that the mock model serves. */
  route: RegExp;
  turn(request: string): Turn;
}
