import { UserError } from "@core/diagnostics";

/** Short enough that `<project>-<TEAM>` fits a file name on every system. */
const ID = /^capsule:\/\/([a-z0-9_-]{1,120})\/([A-Z0-9_-]{1,120})\/([a-z0-9_-]{1,120})\/([a-z0-9_-]{1,240})$/;

export const isCapsuleId = (id: unknown): id is string => typeof id === "string" && ID.test(id);

export function parseCapsuleId(id: unknown) {
  const [, project, team, kind, slug] = (typeof id === "string" && ID.exec(id)) || [];
  if (project && team && kind && slug) return { project, team, kind, slug };
  const meant = typeof id === "string" ? mended(id) : undefined;
  throw new UserError(
    "INVALID_ID",
    `Invalid capsule ID format: ${typeof id === "string" ? id : "(not a text)"}. ${meant ? `Did you mean ${meant}? ` : ""}` +
      "The form is capsule://<project>/<TEAM>/<kind>/<slug>: letters, digits, _ and -, with TEAM in capitals and the rest in lower case.",
  );
}

function mended(id: string): string | undefined {
  const parts = id
    .trim()
    .replace(/^capsule:\/\//i, "")
    .replaceAll(" ", "-")
    .split("/");
  const guess = `capsule://${parts.map((part, index) => (index === 1 ? part.toUpperCase() : part.toLowerCase())).join("/")}`;
  return ID.test(guess) ? guess : undefined;
}

/** From the store's folder, with `/` between the parts. */
export function capsuleFile(id: string): string {
  const { project, team, kind, slug } = parseCapsuleId(id);
  return `${project}-${team}/${kind}/${slug}.json`;
}
