import { dirname, join } from "node:path";
import { errorMessage, UserError } from "@core/diagnostics";
import { findUp } from "@core/files/find-up";
import type { ServerContext } from "@core/mcp-kit";
import * as z from "zod";

const CONFIG_FILE = "screen.config.json";
const names = (about: string) => z.array(z.string().trim().min(1)).describe(about);

const step = z
  .strictObject({
    click: z.string().describe("The text, label or CSS selector of what to click."),
    type: z.string().describe("Replaces the text of what was clicked, or else of what has the focus."),
    secret: z
      .string()
      .regex(/^SCREEN_SECRET_\w+$/, "must name a variable that starts with SCREEN_SECRET_")
      .describe("In place of type, the variable that holds the text. Its value never appears in a reply."),
    press: z.string().describe("A key, such as Enter."),
  })
  .partial();

const mock = z.strictObject({
  method: z.string().optional().describe("Default: GET."),
  path: z.string().min(1).describe("Such as /api/invoices/:id. * stands for any text."),
  status: z.int().min(200).max(599).optional().describe("Default: 200."),
  body: z.unknown().optional().describe("Sent as JSON, unless it is a string."),
});

const component = z.strictObject({
  from: z.string().min(1).describe("An import path. One that starts with a dot is from this file."),
  name: z.string().regex(/^[A-Za-z_$][\w$]*$/, "must be the name of an export"),
  props: z
    .record(
      z.string(),
      z
        .string()
        .regex(/^[A-Za-z_][\w-]*$/, "must be the name of a prop")
        .nullable(),
    )
    .optional()
    .describe("By our name for a prop, yours. null leaves it out."),
});

/** What a person decides once for a project, so that agents and CI behave alike. */
export const configSchema = z
  .strictObject({
    $schema: z.string(),
    url: z.string().trim().min(1).describe("The app's address, for calls that give none."),
    signIn: z
      .strictObject({ url: z.string().optional().describe("The sign-in page."), steps: z.array(step).min(1).max(20) })
      .describe("How to sign in. These requests are sent, and the session is reused."),
    session: z.string().min(1).describe("The path of a Playwright storage state, in place of signIn."),
    writes: z.enum(["hold", "send"]).describe("hold, the default, lets no write reach the app. send is for test data."),
    mocks: z.array(mock).describe("Answers that are given in the app's place."),
    ignore: names("CSS selectors of elements to leave out."),
    off: names("Rules or groups to leave out."),
    components: z
      .record(z.string(), component)
      .describe("For screen_export: by a kind or a design's component, your own."),
  })
  .partial();

export type Config = z.infer<typeof configSchema> & { folder: string };

/** It is read at each call, so that an edit needs no restart. */
export async function readConfig({ resolvePath, boundary }: ServerContext, from = "."): Promise<Config> {
  const folder = findUp(resolvePath(from), CONFIG_FILE, { boundary, withinRepository: true });
  const path = folder && join(folder, CONFIG_FILE);
  if (!path) return { folder: resolvePath(from) };
  const [{ readText }, { parse, printParseErrorCode }] = await Promise.all([
    import("@core/files"),
    import("jsonc-parser"),
  ]);
  const invalid = (why: string) => new UserError("INVALID_CONFIG", `${path}: ${why}`);
  const text = await readText(resolvePath(path)).catch((error) => Promise.reject(invalid(errorMessage(error))));
  const errors: Parameters<typeof parse>[1] = [];
  const value: unknown = parse(text ?? "", errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (first)
    throw invalid(
      `line ${text?.slice(0, first.offset).split("\n").length} is not JSON (${printParseErrorCode(first.error)}).`,
    );
  const { data, error } = configSchema.safeParse(value ?? {});
  if (data) return { ...data, folder: dirname(path) };
  const issues = error.issues.map((issue) =>
    issue.code === "unrecognized_keys"
      ? `${[...issue.path, issue.keys.join(", ")].join(".")} is not a known key.`
      : issue.code === "invalid_value"
        ? `${issue.path.join(".")} must be ${issue.values.join(" or ")}.`
        : `${issue.path.join(".") || "it"} ${issue.code === "invalid_type" ? `must be of type ${issue.expected}` : issue.message}.`,
  );
  throw invalid(issues.join(" "));
}
