import { Inspection, visit } from "@core/page-check/driver";
import { detect, pageNamed, read } from "@core/screen-formats";
import { Design, type DesignedPage } from "./design.ts";
import { picturesOf } from "./pictures.ts";
import type { CompareOptions, Comparison } from "./result.ts";
import { Session } from "./steps/session.ts";
import { Walk } from "./steps/walk.ts";

/** Says what a running page lacks or has changed against its design, and what is broken on each page that it visits. */
export async function compareScreen(source: string, options: CompareOptions): Promise<Comparison> {
  const reading = await read(options.from ?? detect(source), source);
  if (!reading.valid)
    return { valid: false, verdict: "fail", matches: false, diagnostics: reading.diagnostics, pictures: [] };
  const { screen } = reading;
  const design = new Design(screen);
  const first = design.pages[
    options.page === undefined ? 0 : screen.pages.indexOf(pageNamed(screen, options.page))
  ] as DesignedPage;
  return visit(options, async (tab, auth) => {
    const check = new Inspection(tab, options);
    const session = new Session(check, auth, design, options);
    const walk = new Walk(session);
    await check.withinLimits(() => walk.from(first));
    const isStuck = check.findings.shown.some(({ rule }) => rule.name === "page-hangs");
    const summary = session.report.summary(check, design.pages.length > 1);
    return { valid: true, ...summary, pictures: isStuck ? [] : await picturesOf(session, walk.views) };
  });
}
