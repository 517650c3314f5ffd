import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "@core/diagnostics";
import { defineService, defineTool, pageAccess, reply } from "@core/mcp-kit";
import * as z from "zod";
import { PATH_ALIASES, withAliases } from "../arguments.ts";

/** The picture is twice this size, and model providers refuse a side over 8,000 pixels. */
const side = () => z.int().min(1).max(3840);

const browser = defineService({
  open: async () => new (await import("@core/page-check/warm-browser")).WarmBrowser(),
  close: (opened) => opened.close(),
});

export const verifySurface = defineTool({
  name: "verify_surface",
  description:
    "Load a page in Chromium. Reports errors, failed requests, undefined elements and what is clipped, with a screenshot.",
  toolset: "inspect",
  effect: "destructive",
  idempotent: true,
  openWorld: true,
  input: withAliases(
    { ...PATH_ALIASES, selectors: ["selector"] },
    {
      url: z.string().optional(),
      path: z.string().optional().describe("Or an HTML file or app folder."),
      selectors: z
        .preprocess((value) => (typeof value === "string" ? [value] : value), z.array(z.string()))
        .optional()
        .describe("Must have a size."),
      steps: z
        .array(z.strictObject({ click: z.string(), type: z.string().max(2000), press: z.string() }).partial())
        .max(20)
        .optional()
        .describe('Done first, such as {click:"Email",type:"a@b.c",press:"Enter"}. click takes text, a label or CSS.'),
      screenshotPath: z
        .string()
        .regex(/\.png$/i, "must end in .png")
        .optional(),
      viewport: z.object({ width: side().default(1280), height: side().default(800) }).optional(),
      timeoutMs: z.int().min(1).max(300_000).default(30_000),
    },
  ),
  async run({ url, path, screenshotPath, ...options }, context) {
    const { resolvePath, signal, dataDir, transport } = context;
    if (url && path) throw new UserError("INVALID_ARGUMENTS", "Give url or path, not both.");
    const local = url?.startsWith("file:///") ? fileURLToPath(url) : path;
    const chosen = screenshotPath && resolvePath(screenshotPath);
    const [{ verifySurface }, { saveScreenshot }] = await Promise.all([
      import("@core/adia-app/verify"),
      import("../screenshots.ts"),
    ]);
    const { png, smaller, ...result } = await verifySurface({
      ...options,
      url,
      path: local && resolvePath(local),
      ...(await pageAccess(context)),
      browser: transport === "cli" ? undefined : await context.use(browser),
      fitResult: transport !== "cli",
      signal,
    });
    const screenshot = await saveScreenshot(png, join(dataDir, "screenshots"), chosen);
    return reply({ data: { ...result, screenshot, scale: smaller?.scale }, pictures: [smaller?.png ?? png] });
  },
  passed: ({ parts }) => parts.data?.ok === true,
});
