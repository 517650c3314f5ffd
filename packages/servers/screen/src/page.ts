import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "@core/diagnostics";
import {
  type Context,
  defineService,
  defineSetting,
  kitSettings,
  optionalText,
  pageAccess,
  type ServerContext,
} from "@core/mcp-kit";
import type { RuleOptions, Step } from "@core/page-check";
import * as z from "zod";
import type { Config } from "./config.ts";
import { settings } from "./settings.ts";

export const url = z
  .string()
  .trim()
  .min(1)
  .optional()
  .describe("An address such as http://localhost:5173, an HTML file or a folder. Default: screen.config.json's.");
export const width = z.int().min(240).max(2560);
export const within = z.string().trim().min(1).optional().describe("A CSS selector: look only there.");

export const only = z
  .preprocess(
    (value) => [value].flat().flatMap((each) => (typeof each === "string" ? each.split(",") : each)),
    z.array(z.string()),
  )
  .optional()
  .describe("Rules, or the groups health, layout, controls, access, states.");

export const withNotes = <Data extends object>(data: Data, notes: string[]): Data =>
  notes.length > 0 ? { ...data, notes: [...notes, ...((data as { notes?: string[] }).notes ?? [])] } : data;

const browser = defineService({
  open: async () => new (await import("@core/page-check/warm-browser")).WarmBrowser(),
  close: (opened) => opened.close(),
});

/** What the host was last told. A tool that it knows as read-only must stay so, whatever the file says now. */
const listing = defineService({ open: () => ({ isReadOnly: false }) });

const configOf = async (context: ServerContext) => (await import("./config.ts")).readConfig(context);

/** For the tools' hints. */
export async function sendsWrites(context: ServerContext): Promise<boolean> {
  const sends = (await configOf(context).catch(() => undefined))?.writes === "send";
  (await context.use(listing)).isReadOnly = !sends;
  return sends;
}

const isAddress = (text: string) =>
  /^(?!file:)[a-z][a-z\d+.-]*:\/\/|^(localhost|[\w.-]+:\d+|\[::1\](:\d+)?)([/?#]|$)/i.test(text);
const withScheme = (address: string) => address.replace(/^(?![a-z][a-z\d+.-]*:\/\/)/i, "http://");
const originOf = (address: string) =>
  URL.canParse(address) && new URL(address).origin.replace(/\/\/(127\.0\.0\.1|\[::1\])/, "//localhost");

function addressOf(given: string | undefined, config: Config, { resolvePath }: Context): string {
  const own =
    config.url && (isAddress(config.url) ? withScheme(config.url) : resolvePath(resolve(config.folder, config.url)));
  if (given === undefined) {
    if (own) return own;
    throw new UserError(
      "INVALID_ARGUMENTS",
      "Give url: the app's address, an HTML file or a folder. screen.config.json can hold a default.",
    );
  }
  if (isAddress(given)) return withScheme(given);
  const isPageOfApp =
    own &&
    originOf(own) &&
    /^\/(?!\/)/.test(given) &&
    (given === "/" || !existsSync(given) || !/\.html?$|\/.*\//i.test(given));
  return isPageOfApp
    ? new URL(given, own).href
    : resolvePath(/^file:\/\/\//i.test(given) ? fileURLToPath(given) : given);
}

function stepsOf(steps: NonNullable<Config["signIn"]>["steps"], { setting, hide }: Context): Step[] {
  return steps.map(({ secret, ...step }) => {
    if (!secret) return step;
    const type = setting(defineSetting({ env: secret, description: "", schema: optionalText() }));
    if (!type)
      throw new UserError(
        "INVALID_CONFIG",
        `screen.config.json names the secret ${secret}, which is not set. Set it where the server starts.`,
      );
    hide(type);
    return { ...step, type, isSecret: true };
  });
}

/** How the tools that load a page reach it, and a note if `writes` was overruled. */
export async function pageOptions(
  given: string | undefined,
  context: Context,
): Promise<RuleOptions & { notes: string[] }> {
  const { setting, signal, progress, resolvePath } = context;
  const config = await configOf(context);
  const url = addressOf(given, config, context);
  // A password, and leave to write, are for the app that the file names and no other.
  const isOwnApp = !config.url || originOf(url) === originOf(addressOf(undefined, config, context));
  const { signIn, session, mocks, writes } = isOwnApp ? config : ({} as Config);
  const isReadOnly = setting(kitSettings.readOnly);
  const isListedReadOnly = (await context.use(listing)).isReadOnly;
  const heldBy = isReadOnly
    ? "The server runs with --read-only."
    : isListedReadOnly && "The host was told that this tool only reads. Reconnect the server.";
  return {
    url,
    ...(await pageAccess(context)),
    signIn: signIn && !session ? { url: signIn.url, steps: stepsOf(signIn.steps, context) } : undefined,
    session: session && resolvePath(resolve(config.folder, session)),
    writes: heldBy ? "hold" : writes,
    mocks,
    ignore: config.ignore,
    off: config.off,
    timeoutMs: setting(settings.timeoutMs),
    budgetMs: setting(settings.budgetMs),
    browser: context.transport === "cli" ? undefined : await context.use(browser),
    onProgress: (count, what) => progress(count, undefined, what),
    signal,
    notes: writes === "send" && heldBy ? [`"writes": "send" was not followed. ${heldBy}`] : [],
  };
}
