import { listen, runBin } from "@core/tooling/testing";

export const code = (text) => `page "A" { button "${text}" navigate="B" } page "B" { text "Arrived" }`;

export async function newKey(env, team) {
  return (await runBin(["keys", "create", "--team", team], { env })).stdout.trim();
}

export async function startServer(env) {
  const server = await listen({ env });
  const as = (key) => async (method, path, body) => {
    const response = await fetch(server.url + path, {
      method,
      headers: { "x-api-key": key },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    return { ...(await response.json()), status: response.status };
  };
  return { ...server, as };
}
