import type { DesignedPage } from "./design.ts";
import type { Item } from "./items.ts";
import type { Finding } from "./judge.ts";
import type { Difference, NotChecked, Problem } from "./result.ts";

const MOST = { differences: 60, extras: 10, problems: 20, notChecked: 20 };

export interface Entry extends Finding {
  page: DesignedPage;
  /** What to mark on the page as it first shows: the thing itself, or the control that reveals it. */
  anchor: Item;
  otherPages: string[];
}

export const placeOf = (page: DesignedPage, place?: string) => [page.title, place].filter(Boolean).join(", ");

export class Report {
  private readonly all: Entry[] = [];
  readonly problems: Problem[] = [];
  readonly notChecked: NotChecked[] = [];
  readonly pages: string[] = [];
  clicks = 0;

  /** A fault in a header or a sidebar that pages share is told once. */
  add(page: DesignedPage, finding: Finding, anchor = finding.item): void {
    const isShared = finding.item.region !== "main" && finding.item.region !== "dialog";
    const known =
      isShared &&
      this.all.find(
        (each) => each.page !== page && each.fix === finding.fix && each.item.region === finding.item.region,
      );
    if (known) known.otherPages.push(page.title);
    else this.all.push({ ...finding, page, anchor, otherPages: [] });
  }

  has = (item: Item) => this.all.some((each) => each.item === item);

  skip(page: DesignedPage, label: string, place: string | undefined, why: string): void {
    this.notChecked.push({ label, place: placeOf(page, place), why });
  }

  /** Those that fail the match, in the order of their numbers on the pictures. */
  get faults(): Entry[] {
    return this.all.filter(({ kind }) => kind !== "extra");
  }

  summary(troubles: string[]) {
    const { faults, problems, notChecked, pages, clicks } = this;
    const extras = this.all.filter(({ kind }) => kind === "extra");
    const notes = [...troubles];
    const cut = <Each>(list: Each[], name: keyof typeof MOST) => {
      if (list.length > MOST[name]) notes.push(`Only the first ${MOST[name]} of ${list.length} ${name} are listed.`);
      return list.slice(0, MOST[name]);
    };
    const differences = [...cut(faults, "differences"), ...cut(extras, "extras")].map(
      ({ kind, label, page, place, otherPages, fix }): Difference => ({
        kind,
        label,
        place: placeOf(page, place) + (otherPages.length > 0 ? `; also on ${otherPages.join(", ")}` : ""),
        fix,
      }),
    );
    return {
      matches: faults.length === 0,
      differences,
      problems: cut(problems, "problems"),
      checked: { pages, clicks },
      ...(notChecked.length > 0 && { notChecked: cut(notChecked, "notChecked") }),
      ...(notes.length > 0 && { notes }),
    };
  }
}
