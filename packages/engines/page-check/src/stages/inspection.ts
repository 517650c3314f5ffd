import { errorCode, errorMessage } from "@core/diagnostics";
import { croppedPicture } from "../drive/pictures.ts";
import { Sources } from "../drive/sources.ts";
import type { Tab } from "../drive/tab.ts";
import type { Scope } from "../in-page/look.ts";
import type { CheckOptions } from "../options.ts";
import { Findings } from "../report/findings.ts";
import { RULES } from "../rules/index.ts";
import type { Finding, Group, Remark, Rule } from "../rules/rule.ts";

export const DESKTOP = 1280;
const BUDGET_MS = 45_000;
/** Beyond these, a fault is listed without its source and its picture. */
const MOST_EXPLAINED = 30;

/** How a finding came about. */
export interface Circumstance {
  widths?: [number, number];
  after?: string;
  anchor?: string;
}

export const pathOf = (url: string) => url.replace(/^\w+:\/\/[^/]*/, "").slice(0, 120);

/** The same for one fault at any width, and in any state of the data. */
export const idOf = ({ rule, cause }: Finding) => `${rule} ${cause}`;

/** Asks each of these rules, and names it in what it says. */
export const judged = (rules: Rule[], ask: (rule: Rule) => Remark[] | undefined): Finding[] =>
  rules.flatMap((rule) =>
    (ask(rule) ?? []).map((remark) => ({
      ...remark,
      rule: rule.name,
      cause: remark.cause ?? remark.selector ?? remark.text,
    })),
  );

/** The state of one check, which its stages share. */
export class Inspection {
  readonly findings: Findings;
  readonly scope: Scope;
  readonly counts = { presses: 0, links: 0, states: new Set<string>() };
  /** The width at which a page is first loaded. */
  readonly width: number;
  /** The page in hand. */
  url = "";
  page = "";
  /** Without its styles, a page's layout says nothing. Without its scripts, neither do its controls. */
  lacks = { styles: false, scripts: false };
  /** Something has been pressed since the page was loaded. */
  isUsed = false;
  /** Brings up a page that has no address of its own. */
  reopen: (() => Promise<unknown>) | undefined;
  /** The kinds of control that were pressed, and of what they opened, on any page. */
  readonly tried = new Set<string>();
  sendsForms = true;
  hasSwept = false;
  doing = "";
  private asLoaded = "";
  private steps = 0;
  private explained = 0;
  private readonly sources: Sources;
  private readonly budgetMs: number;

  constructor(
    readonly tab: Tab,
    readonly options: CheckOptions,
  ) {
    const { within, ignore, widths } = options;
    this.findings = new Findings(options);
    this.scope = { within, ignore };
    this.width = widths?.length ? Math.max(...widths) : DESKTOP;
    this.sources = new Sources(tab);
    this.budgetMs = options.budgetMs ?? BUDGET_MS;
    tab.deadline = Date.now() + this.budgetMs;
  }

  /** Less than half of the budget is left. */
  get isLate(): boolean {
    return this.tab.deadline - Date.now() < this.budgetMs / 2;
  }

  begin(what: string): void {
    this.doing = what;
    this.options.onProgress?.(++this.steps, `${this.page}: ${what}`);
  }

  /** The rules of these groups that look at the page, as far as they are asked for and can be trusted. */
  lookingRules(...groups: Group[]): string[] {
    const rules = this.findings.rules.filter(({ group, look }) => look && groups.includes(group));
    return rules.filter(({ group }) => !(group === "layout" && this.lacks.styles)).map(({ name }) => name);
  }

  async look(rules: string[], opened?: number): Promise<Finding[]> {
    return rules.length > 0 ? (await this.tab.ask("look", rules, this.scope, opened)).findings : [];
  }

  private async appearance(): Promise<string> {
    const { url, texts, modal } = await this.tab.ask("glance");
    return [url.replace(/#$/, ""), modal?.key, ...texts].join("\n");
  }

  /** Notes how the page looks before anything is pressed. */
  async remember(): Promise<void> {
    this.asLoaded = await this.appearance();
  }

  /** A load of a development server's page takes seconds, so it is spared where presses have left the page as it was. */
  async reloadIfChanged(width = this.width): Promise<void> {
    if (this.isUsed && (await this.appearance()) !== this.asLoaded) await this.reload(width);
    else await this.tab.resize(width);
  }

  async reload(width = this.width): Promise<void> {
    if (this.reopen) await this.reopen().then(() => this.tab.resize(width));
    else await this.tab.open(this.url, width);
    await this.tab.whileBusy();
    this.isUsed = false;
  }

  /** Records findings while the page shows them, with their source and, for a report, their picture. */
  async tell(found: Finding[], { widths, after, anchor }: Circumstance = {}): Promise<void> {
    const { url, page } = this;
    const entries = found.flatMap(
      (each) => this.findings.add(each, { url, page, widths, after, anchor: anchor ?? each.selector }) ?? [],
    );
    for (const entry of entries) {
      if (this.explained++ >= MOST_EXPLAINED) return;
      const { stack, selector, culprit = selector, properties } = entry;
      entry.source = stack
        ? await this.sources.ofStack(stack)
        : culprit && (await this.sources.ofElement(culprit, properties));
      if (this.options.report) entry.picture = await croppedPicture(this.tab, { selector });
    }
  }

  /** Runs the work. A page that hangs is a fault, and time that runs out leaves the rest unchecked. False after either. */
  async withinLimits(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      const code = errorCode(error) ?? "";
      const { findings, url, page, doing } = this;
      if (code === "OUT_OF_TIME") {
        const why = `The ${this.budgetMs / 1000} s budget ended at: ${doing}. Narrow the check, or raise SCREEN_BUDGET_MS.`;
        findings.skip(`The rest of ${page}`, why);
      } else if (/^(TIMEOUT|PAGE_CRASHED|KEEPS_LEAVING)$/.test(code)) {
        const text = errorMessage(error)
          .replace(this.options.url, "The page")
          .replace(/(?<=\.) .*/, "");
        const [hang] = judged(RULES, ({ name }) => (name === "page-hangs" ? [{ text }] : []));
        const after = doing.startsWith("press") ? doing : undefined;
        if (!hang || !findings.add(hang, { url, page, after })) findings.skip(page, text);
      } else if (code === "NOT_READABLE" || (code === "PAGE_UNREACHABLE" && this.steps > 1))
        findings.skip(`The rest of ${page}`, errorMessage(error));
      else throw error;
      return false;
    }
  }
}
