import { UserError } from "@core/diagnostics";
import type { VisitOptions } from "@core/page-check";
import { type Authenticator, type Tab, visit } from "@core/page-check/driver";
import { defined, screenOf } from "@core/screen";
import { type DocumentFormat, type Loss, Losses, write } from "@core/screen-formats";
import { asDesign } from "./capture/design.ts";
import { readShown } from "./page/read.ts";

export interface CaptureOptions extends VisitOptions {
  /** CSS selectors of elements to leave out. */
  ignore?: string[];
  /** Default: wireweave. */
  to?: DocumentFormat;
  /** Of the window. Default: 1280. */
  width?: number;
}

export interface Capture {
  from: "page";
  to: DocumentFormat;
  valid: true;
  output: string;
  losses: Loss[];
}

const some = (names: string[]) => [...new Set(names)].slice(0, 5).join(", ");

async function look(tab: Tab, auth: Authenticator, width: number, ignore: string[] | undefined, losses: Losses) {
  await auth.startSession();
  const { redirect, since } = await auth.enter(tab.site.start, width);
  if (tab.log.status >= 400)
    throw new UserError("PAGE_UNREACHABLE", `${tab.options.url} did not load (HTTP ${tab.log.status}).`);
  const shown = await readShown(tab, { ignore }, losses);
  const { refused, held, failures, exceptions } = since();
  const lost = failures.filter(({ type }) => type !== "image" && type !== "other");
  const troubles = [
    redirect && auth.advice(`It redirects to ${redirect}, which was captured in its place`),
    refused[0] &&
      `Nothing was loaded from ${some(refused.map(({ url }) => url.host))}. SCREEN_PAGE_HOSTS allows a host.`,
    held[0] && `These writes were held: ${some(held.map(({ name }) => name))}.`,
    lost[0] && `These did not load: ${some(lost.map(({ url }) => new URL(url).pathname.slice(0, 100)))}.`,
    exceptions[0] && `A script threw: ${exceptions[0].message.replace(/^\w*Error: /, "")}.`,
  ].flatMap((each) => each || []);
  if (shown.children.length === 0)
    throw new UserError(
      "EMPTY_PAGE",
      [
        `${tab.options.url} shows nothing.`,
        ...troubles,
        "If it has to be built or served, give the running app's address.",
      ].join(" "),
    );
  // An app may scroll in a box of its own, and not in the window.
  const height = await tab.run<number>(
    "[...document.querySelectorAll('html, body *')].reduce((most, each) => each.clientHeight > 400 ? Math.max(most, each.scrollHeight) : most, 0)",
  );
  return { shown, height, troubles };
}

/** What Chromium shows of a page, as a design. */
export async function captureScreen({ to = "wireweave", width = 1280, ...options }: CaptureOptions): Promise<Capture> {
  const losses = new Losses();
  const { shown, height, troubles } = await visit({ ...options, writes: "hold" }, (tab, auth) =>
    look(tab, auth, width, options.ignore, losses),
  );
  for (const message of troubles) losses.add("request", undefined, message);
  const page = asDesign(shown, losses);
  // A wireframe's page has a fixed height, and draws more loosely than most sites do.
  const props = { width, height: Math.max(800, Math.ceil((height * 1.3) / 100) * 100) };
  const foreign = to === "wireweave" ? { format: to, props } : undefined;
  const written = await write(to, screenOf(defined({ ...page, width, foreign })));
  const read = losses.list().map((loss) => ({ ...loss, place: options.url }));
  return { from: "page", to, valid: true, output: written.files[0]?.text ?? "", losses: [...read, ...written.losses] };
}
