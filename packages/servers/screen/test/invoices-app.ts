import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { site } from "./site.ts";

export const PASSWORD = "tide-table-9";
const PAGE = readFileSync(new URL("pages/invoices.html", import.meta.url), "utf8");
const SIGN_IN = `<!doctype html><html lang="en"><title>Sign in</title><h1>Sign in</h1><form method="post">
  <p><label>Email <input name="email" type="email" required></label><p><label>Password <input name="password" type="password" required></label>
  <p><button>Enter</button></form>`;

/** An app with a sign-in and a JSON API. `edits` are replacements in its page, each of which must apply. */
export async function invoicesApp(edits = []) {
  const page = edits.reduce((html, [from, to]) => {
    if (!html.includes(from)) throw new Error(`The page lacks ${from}`);
    return html.replace(from, to);
  }, PAGE);
  const invoices = ["Heron Ferries", "Quay Foods", "Tern Marine"].map((customer, at) => ({
    number: `F-${at + 71}`,
    customer,
    status: at ? "Sent" : "Draft",
    total: 90 - at * 20,
  }));
  const go = (response, location, more = {}) => response.writeHead(303, { location, ...more }).end();
  const json = (response, value, status = 200) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
  const html = (response, body) => response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(body);
  const app = await site({}, async (response, request) => {
    const { method, url, headers } = request;
    const body = await text(request);
    if (url === "/login")
      return method === "POST" && new URLSearchParams(body).get("password") === PASSWORD
        ? go(response, "/invoices", { "set-cookie": "session=open; HttpOnly" })
        : html(response, SIGN_IN);
    if (headers.cookie !== "session=open")
      return url.startsWith("/api/") ? json(response, {}, 401) : go(response, "/login");
    if (!url.startsWith("/api/")) return url === "/" ? go(response, "/invoices") : html(response, page);
    const at = invoices.findIndex(({ number }) => url.endsWith(`/${number}`));
    if (method === "POST") invoices.push({ number: `F-${invoices.length + 71}`, status: "Draft", ...JSON.parse(body) });
    if (method === "PUT") Object.assign(invoices[at], JSON.parse(body));
    if (method === "DELETE") invoices.splice(at, 1);
    json(response, method === "GET" && at >= 0 ? invoices[at] : invoices);
  });
  const writes = () => app.requests.filter((each) => !/^GET |^POST \/login$/.test(each));
  return { ...app, invoices, writes };
}

export const SIGN_IN_STEPS = {
  url: "/login",
  steps: [
    { click: "Email", type: "demo@example.com" },
    { click: "Password", secret: "SCREEN_SECRET_PASSWORD", press: "Enter" },
  ],
};
