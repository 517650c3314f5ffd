import { isObject } from "@core/json";
import { parse } from "graphql";

export const SIGNS_OUT = /\b(log|sign)[-_ ]?(out|off)\b/i;
/** Some apps change things on a GET, and say so in its address. */
const CHANGES = /[/=](delete|destroy|remove|unsubscribe|(log|sign)[-_]?(out|off))(\.(php|aspx?|do))?([/&?]|$)/i;
const GRAPHQL_KEYS = /^(query|variables|operationName|extensions|id)$/;

/** A page does not wait for these, and they are no sign that a press has worked. */
export const isTelemetry = ({ hostname, pathname }: URL) =>
  /(^|\.)(google-?(analytics|tagmanager)|doubleclick|segment|mixpanel|amplitude|hotjar|plausible|posthog|sentry|clarity|cloudflareinsights|vercel-(scripts|insights))\./.test(
    hostname,
  ) || /\/(analytics|telemetry|beacon|collect|vitals|rum|_vercel|__nextjs[\w-]*|__tsd)(\/|$)/i.test(pathname);

function isGraphqlQuery(request: unknown): boolean {
  if (Array.isArray(request)) return request.length > 0 && request.every(isGraphqlQuery);
  if (!isObject(request) || typeof request.query !== "string") return false;
  if (!Object.keys(request).every((key) => GRAPHQL_KEYS.test(key))) return false;
  const operations = parse(request.query, { noLocation: true }).definitions.filter(
    (each) =>
      each.kind === "OperationDefinition" && (!request.operationName || each.name?.value === request.operationName),
  );
  return operations.length > 0 && operations.every((each) => "operation" in each && each.operation === "query");
}

export interface Asked {
  method: string;
  url: URL;
  body?: string;
}

/** Whether a request may change something. A GraphQL query is a read and a mutation is not, whatever their method. */
export function isWrite({ method, url, body = "" }: Asked): boolean {
  if (/^(GET|HEAD|OPTIONS)$/.test(method))
    return (
      method !== "OPTIONS" &&
      (CHANGES.test(url.pathname + url.search) || /^\s*mutation\b.*\{/s.test(url.searchParams.get("query") ?? ""))
    );
  try {
    return (
      method !== "POST" || !isGraphqlQuery(/^\s*(query\b|\{\s*\w)/.test(body) ? { query: body } : JSON.parse(body))
    );
  } catch {
    return true;
  }
}
