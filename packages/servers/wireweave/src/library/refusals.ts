import { UserError } from "@core/diagnostics";

function explain({ status, headers }: Response, error: string, message: string, path: string): string {
  const wait = /^\d+$/.exec(headers.get("retry-after") ?? "")?.[0];
  if (status < 400)
    return `The API answered with a redirect (${status}), which is refused so that the key goes nowhere else. Set WIREWEAVE_API_URL to the final address.`;
  if (status === 401) return "Invalid API key. Check WIREWEAVE_API_KEY, or unset it to use the local library.";
  if (status === 402) return `Not enough credits. ${message}`.trim();
  if (status === 403) return "Your plan does not allow this. wireweave_account_subscription shows the plan.";
  if (status === 429) return `Rate limit reached. Try again ${wait ? `in ${wait} s` : "later"}.`;
  if (status >= 500) return `Service unavailable (${status}). Try again later.`;
  if (status === 404 && /project/i.test(error))
    return "Project not found. wireweave_cloud_list_projects gives the ids.";
  if (status === 400 && /name/i.test(error)) {
    return `The ${path.includes("/projects") ? "project" : "wireframe"} needs a valid, non-empty name. The API said: ${error}`;
  }
  return error || message || `The request failed with status ${status}.`;
}

/** The error for a reply that is not a success. Its body is `{ error?, message? }`, or anything at all. */
export function refusal(response: Response, body: unknown, path: string): UserError {
  const { error, message, currentVersion } = Object(body) as Record<string, unknown>;
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  return new UserError(
    "API_ERROR",
    explain(response, text(error), text(message), path),
    response.status === 409 ? { currentVersion } : {},
  );
}
