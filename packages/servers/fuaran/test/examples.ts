import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export const TOKEN = "tok_0123456789abcdefghijklmnop";
export const KEY = 'key-"quoted"\\and/slashed-9876543210';
export const note = {
  id: "ask-note",
  kind: { $type: "Markdown", text: { $type: "Literal", text: "Which environment should we deploy to?" } },
};
export const answerField = (name, space, required = false) => ({
  name,
  nodeId: "ask-note",
  stateKey: name,
  required,
  space,
});
export const envelope = (
  fields = [answerField("choice", { $type: "enum", values: ["staging", "production"] }, true)],
  more = {},
) => JSON.stringify({ $elicitation: "1", id: "deploy-target", tree: note, contract: { fields }, ...more });

/** A generation endpoint on loopback. Set `respond` to change its reply. */
export async function mockEndpoint() {
  const server = createServer(async (request, response) => {
    const [{ headers }, body] = [request, JSON.parse(await text(request))];
    mock.requests.push({ headers, body });
    const refuse = (status, code) => response.writeHead(status).end(JSON.stringify({ error: { code, message: code } }));
    if (Object.keys(body).some((key) => /token|key/i.test(key))) refuse(400, "SECRETS_IN_BODY");
    else if (!body.prompt || !headers["x-fuaran-provider-key"]) refuse(400, "BAD_REQUEST");
    else mock.respond(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mock = {
    requests: [],
    env: {
      FUARAN_ENDPOINT: `http://127.0.0.1:${server.address().port}/`,
      FUARAN_ACCESS_TOKEN: TOKEN,
      FUARAN_PROVIDER_KEY: KEY,
    },
    respond: (response) =>
      response.end(JSON.stringify({ version: "1.2.0", tree: note, opsApplied: 0, provider: "mock" })),
    reply(status, body) {
      mock.respond = (response) =>
        response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
    },
    stop: () => server.close().closeAllConnections(),
  };
  return mock;
}
