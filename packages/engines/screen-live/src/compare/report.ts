import type { Inspection } from "@core/page-check/driver";
import type { DesignedPage } from "./design.ts";
import type { Item } from "./items.ts";
import type { Difference, NotChecked, Problem } from "./result.ts";
import type { Finding } from "./rules/rule.ts";

const MOST = { differences: 60, extras: 10, problems: 20, notChecked: 20 };

export interface Entry extends Finding {
  page: DesignedPage;
  /** What to mark on the page as it first shows: the thing itself, or the control that reveals it. */
  anchor: Item;
  otherPages: string[];
}

const placeOf = (page: DesignedPage, place?: string) => [page.title, place].filter(Boolean).join(", ");

export class Report {
  readonly problems: Problem[] = [];
  readonly pages: string[] = [];
  readonly states = new Set<string>();
  clicks = 0;
  private readonly all: Entry[] = [];
  private readonly notChecked: NotChecked[] = [];
  private readonly shared = new Map<string, Entry>();
  private readonly faulty = new Set<Item>();

  /** A fault in a header or a sidebar that pages share is told once. */
  add(page: DesignedPage, finding: Finding, anchor = finding.item): void {
    const { region } = finding.item;
    const key = `${region} ${finding.fix}`;
    const known = this.shared.get(key);
    this.faulty.add(finding.item);
    if (known && known.page !== page) return void known.otherPages.push(page.title);
    const entry = { ...finding, page, anchor, otherPages: [] };
    this.all.push(entry);
    if (region !== "main" && region !== "dialog") this.shared.set(key, entry);
  }

  has = (item: Item) => this.faulty.has(item);

  skip(page: DesignedPage, label: string, place: string | undefined, why: string): void {
    this.notChecked.push({ label, place: placeOf(page, place), why });
  }

  /** Those that fail the match, in the order of their numbers on the pictures. */
  get differences(): Entry[] {
    return this.all.filter(({ kind }) => kind !== "extra");
  }

  summary({ findings }: Inspection, namesPages: boolean) {
    const { differences: failing, pages, clicks, states } = this;
    const { verdict: ofRules, faults, hidden, notes } = findings.summary(namesPages);
    const cut = <Each>(list: Each[], name: keyof typeof MOST) => {
      if (list.length > MOST[name]) notes.push(`Only the first ${MOST[name]} of ${list.length} ${name} are listed.`);
      return list.slice(0, MOST[name]);
    };
    const extras = this.all.filter(({ kind }) => kind === "extra");
    const differences = [...cut(failing, "differences"), ...cut(extras, "extras")].map(
      ({ kind, label, page, place, otherPages, fix }): Difference => ({
        kind,
        label,
        place: placeOf(page, place) + (otherPages.length > 0 ? `; also on ${otherPages.join(", ")}` : ""),
        fix,
      }),
    );
    const notChecked = cut<NotChecked>([...findings.notChecked, ...this.notChecked], "notChecked");
    const verdict =
      failing.length > 0 || ofRules === "fail"
        ? ("fail" as const)
        : notChecked.length > 0
          ? ("incomplete" as const)
          : ("pass" as const);
    return {
      verdict,
      matches: verdict === "pass",
      differences,
      faults,
      problems: cut(this.problems, "problems"),
      checked: {
        pages,
        clicks,
        ...(states.size > 0 && { states: [...states] }),
        ...JSON.parse(JSON.stringify(hidden)),
      },
      ...(notChecked.length > 0 && { notChecked }),
      ...(notes.length > 0 && { notes }),
    };
  }
}
