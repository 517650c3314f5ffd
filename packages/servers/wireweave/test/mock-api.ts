import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** A loopback stand-in for the API. It records each request, and `answer` replies. */
export async function mockApi() {
  const mock = {
    url: "",
    requests: [],
    answer: (response, _request) => response.end("{}"),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async (request, response) => {
    mock.requests.push({
      method: request.method,
      url: request.url,
      headers: request.headers,
      body: await text(request),
    });
    mock.answer(response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  mock.url = `http://127.0.0.1:${server.address().port}`;
  return mock;
}
