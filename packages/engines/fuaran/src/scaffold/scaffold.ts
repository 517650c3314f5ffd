import { FABLE_PANEL } from "./fable.ts";
import { PROXY, reactPanel } from "./react.ts";

export type ScaffoldTarget = "ts-react" | "fsharp-fable";
export type ScaffoldPattern = "server-proxied" | "browser-byok";
export interface ScaffoldFile {
  path: string;
  contents: string;
}
export interface ScaffoldArgs {
  target: ScaffoldTarget;
  pattern?: ScaffoldPattern;
}
export interface ScaffoldResult extends Required<ScaffoldArgs> {
  /** Present when the target cannot have the pattern that was asked for. */
  requestedPattern?: ScaffoldPattern;
  files: ScaffoldFile[];
  install: string;
  notes: string[];
}

const SERVER_SECRETS =
  "Set FUARAN_ENDPOINT, FUARAN_ACCESS_TOKEN and FUARAN_PROVIDER_KEY on the server only, and let only signed-in users reach the route.";

export function runScaffold({ target, pattern = "server-proxied" }: ScaffoldArgs): ScaffoldResult {
  const direct = pattern === "browser-byok";
  if (target === "fsharp-fable") {
    return {
      target,
      pattern: "server-proxied",
      ...(direct && { requestedPattern: pattern }),
      files: [{ path: "src/FuaranPanel.fs", contents: FABLE_PANEL }],
      install: ["Fuaran.UI", "Fuaran.UI.Ops", "Fuaran.UI.Renderer", "Fable.Fetch", "Feliz"]
        .map((name) => `dotnet add package ${name}`)
        .join(" && "),
      notes: [
        ...(direct
          ? [
              "browser-byok is not available for fsharp-fable, so this is the server-proxied pattern. For browser-byok, use ts-react.",
            ]
          : []),
        "The panel posts to /api/fuaran. No proxy is included: the ts-react scaffold has one for Node.",
        SERVER_SECRETS,
        "Add the file to your .fsproj. It has not been compiled against the Fuaran packages: check the decode and render calls against your version.",
      ],
    };
  }
  const panel = { path: "src/fuaran/FuaranPanel.tsx", contents: reactPanel(direct) };
  return {
    target,
    pattern,
    files: direct ? [panel] : [panel, { path: "server/fuaranProxy.ts", contents: PROXY }],
    install: "npm install @fuaran-ui/client @fuaran-ui/renderer @fuaran-ui/ops @fuaran-ui/schema react react-dom",
    notes: direct
      ? [
          "Anyone who opens the page can read these props. Pass only the user's own token and key, typed at run time; never build them into the bundle.",
          "The endpoint must allow your origin (CORS).",
        ]
      : [
          "Route POST /api/fuaran to proxyFuaranRequest(rawBody), and reply with its status and body as application/json.",
          SERVER_SECRETS,
        ],
  };
}
