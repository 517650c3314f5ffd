export function reactPanel(direct: boolean): string {
  const props = `export interface FuaranPanelProps {
  endpoint: string;
  accessToken: string;
  /** The user's own key. Ask for it at run time, and keep it in memory only. */
  providerKey: string;
}

`;
  const client = direct ? "{ endpoint, accessToken, providerKey }" : '{ endpoint: "/api/fuaran" }';
  return `import { FuaranClient } from "@fuaran-ui/client";
import { decodeNode } from "@fuaran-ui/ops";
import { FuaranRenderer } from "@fuaran-ui/renderer";
import "@fuaran-ui/renderer/css";
import { type FormEvent, useMemo, useState } from "react";

${direct ? props : ""}export function FuaranPanel(${direct ? `${client}: FuaranPanelProps` : ""}) {
  const [prompt, setPrompt] = useState("");
  const [status, setStatus] = useState("");
  const [busy, setBusy] = useState(false);
  const [treeJson, setTreeJson] = useState<string>();
  const tree = useMemo(() => (treeJson ? decodeNode(treeJson) : undefined), [treeJson]);

  async function generate(event: FormEvent) {
    event.preventDefault();
    setBusy(true);
    setStatus("Generating…");
    try {
      const client = new FuaranClient(${client});
      // Sending the last tree makes the turn an edit of it.
      const result = await client.generate(treeJson ? { prompt, currentTreeJson: treeJson } : { prompt });
      if (result.kind === "accessDenied") throw new Error(result.reason);
      if (result.kind === "turnFailed") throw new Error(result.error.message);
      if (!decodeNode(result.treeJson).ok) throw new Error("The reply held no usable tree.");
      setTreeJson(result.treeJson);
      setPrompt("");
      setStatus("");
    } catch (error) {
      setStatus(error instanceof Error ? error.message : String(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <section>
      <form onSubmit={generate}>
        <input aria-label="Describe the interface" value={prompt} onChange={(event) => setPrompt(event.target.value)} />
        <button type="submit" disabled={busy || !prompt.trim()}>
          {treeJson ? "Change" : "Generate"}
        </button>
      </form>
      <p role="status">{status}</p>
      {tree?.ok && <FuaranRenderer tree={tree.value} />}
    </section>
  );
}
`;
}

export const PROXY = `/** Call this from your POST /api/fuaran route, behind your own sign-in: each call spends your credit. */
export async function proxyFuaranRequest(rawBody: string): Promise<{ status: number; body: string }> {
  const refuse = (status: number, message: string) => ({
    status,
    body: JSON.stringify({ error: { code: "PROXY_" + status, message } }),
  });
  let request: unknown;
  try {
    request = JSON.parse(rawBody);
  } catch {
    return refuse(400, "The body is not JSON.");
  }
  if (typeof request !== "object" || request === null || Array.isArray(request)) {
    return refuse(400, "The body must be a JSON object.");
  }

  const endpoint = process.env.FUARAN_ENDPOINT?.trim();
  const token = process.env.FUARAN_ACCESS_TOKEN?.trim();
  const key = process.env.FUARAN_PROVIDER_KEY?.trim();
  if (!endpoint || !token || !key) {
    return refuse(500, "Set FUARAN_ENDPOINT, FUARAN_ACCESS_TOKEN and FUARAN_PROVIDER_KEY on the server.");
  }

  // The endpoint refuses a body that holds a secret, and the PascalCase keys of older clients.
  const fields = Object.entries(request)
    .filter(([name]) => !/^(accessToken|byokKey|providerKey)$/i.test(name))
    .map(([name, value]) => [name.replace(/^./, (first) => first.toLowerCase()).replace(/TreeJson$/, "Tree"), value]);
  try {
    const response = await fetch(endpoint, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: "Bearer " + token, "x-fuaran-provider-key": key },
      body: JSON.stringify(Object.fromEntries(fields)),
      redirect: "error",
      signal: AbortSignal.timeout(120_000),
    });
    // An error may quote a credential, and this reply goes to the browser.
    let body = await response.text();
    for (const secret of [token, key]) {
      body = body.split(JSON.stringify(secret).slice(1, -1)).join("[redacted]").split(secret).join("[redacted]");
    }
    return { status: response.status, body };
  } catch {
    return refuse(502, "The generation endpoint did not answer.");
  }
}
`;
