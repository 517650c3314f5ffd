// A table's search, filters, sorting and paging must change its rows.
import type { NodeOf } from "@core/screen";
import { groupBy, type Item, nameOf } from "../items.ts";
import { optionsOf } from "../options.ts";
import { Pairing } from "../pairing/pairing.ts";
import { hasRows } from "../pairing/stand-ins.ts";
import { plain, quoted } from "../words.ts";
import { choose, typeInto } from "./fields.ts";
import { newAmong, type Session, type View } from "./session.ts";

type Table = NodeOf<"table">;

const NO_SUCH_ROW = "zqxjv";
const MOST_TRIES = 3;
const NEXT = /\bnext\b|^(more|load more|show more|2)$|chevron right/;

/** The words of each row. */
function linesOf(pairing: Pairing, table: Table): string[] {
  const items = pairing.rowsOf(table);
  const width = pairing.designed.filter(
    (each) => each.node === table || (each.isRowAction && each.boxes.includes(table)),
  ).length;
  const rows = groupBy(items.keys(), (at) => items[at]?.row ?? Math.floor(at / width));
  return [...rows.values()].map((cells) => cells.map((at) => items[at]?.label).join());
}

class TableTrial {
  constructor(
    private readonly session: Session,
    private readonly view: View,
    private readonly table: Table,
    public pairing: Pairing,
  ) {}

  private get lines(): string[] {
    return linesOf(this.pairing, this.table);
  }

  private fieldNamed = (name?: string) =>
    this.view.items.find(({ role, node }) => role === "field" && name && Reflect.get(node, "name") === name);

  /** Whether the rows become others, now or once a timer or a request has ended. */
  private async changeFrom(before: string[]): Promise<boolean> {
    const { session, view, table } = this;
    const differs = (pairing: Pairing) => linesOf(pairing, table).join("\n") !== before.join("\n");
    await session.tab.settle();
    this.pairing = await session.tab.until(async () => new Pairing(view.items, await session.look()), differs);
    return differs(this.pairing);
  }

  async search(): Promise<void> {
    const { session, view, lines } = this;
    const item = this.fieldNamed(this.table.search);
    const shown = item && this.pairing.twinOf(item);
    if (!item || !shown) return;
    await typeInto(session, shown, NO_SUCH_ROW);
    const works =
      (await this.changeFrom(lines)) || (await session.tab.pressKey("Enter").then(() => this.changeFrom(lines)));
    if (!works)
      session.broken(
        view,
        item,
        `make ${quoted(nameOf(item))} search the table. Its rows stay the same for a word that none has`,
      );
  }

  async filter(name: string): Promise<void> {
    const { session, view, lines } = this;
    const choices = view.items.filter(({ role, node }) => role === "field" && Reflect.get(node, "name") === name);
    const [item] = choices;
    if (!item || !this.pairing.twinOf(item)) return;
    const options = optionsOf(item).filter((each) => !/^(all|any)\b/.test(plain(each)));
    // An option that not every row has must change them.
    const telling = options.toSorted(
      (a, b) => Number(lines.every((line) => line.includes(a))) - Number(lines.every((line) => line.includes(b))),
    );
    for (const option of telling.length > 0 ? telling.slice(0, MOST_TRIES) : [NO_SUCH_ROW]) {
      const shown = this.pairing.twinOf(choices.find(({ label }) => label === option) ?? item);
      if (!shown) return;
      if (item.noun === "select") await choose(session, shown, option);
      else if (/field$/.test(item.noun)) await typeInto(session, shown, option);
      else await session.tab.ask("fill", await session.targetOf(shown), {});
      if (await this.changeFrom(lines)) return;
    }
    session.broken(
      view,
      item,
      `make ${quoted(nameOf(item))} filter the table. Its rows stay the same whatever is chosen`,
    );
  }

  async sort(): Promise<void> {
    const { session, view, table, lines } = this;
    const columns = view.items.filter(
      (each) => each.role === "column" && each.node === table && this.pairing.pairs.has(each),
    );
    const [first] = columns;
    if (!first) return;
    if (new Set(lines).size < 2)
      return session.skip(
        view,
        first,
        "Sorting needs two rows to show. Give the app data, or mocks in screen.config.json.",
      );
    // The first press may ask for the order that the rows have already.
    for (const [turn, column] of columns
      .slice(0, MOST_TRIES)
      .flatMap((each) => [each, each])
      .entries()) {
      const [shown, before] = [this.pairing.twinOf(column), this.pairing.shown];
      if (!shown || !(await session.press(view, column, shown, false))) continue;
      const order = newAmong(await session.look(true), before).find(({ key }) =>
        (turn % 2 ? /^(sort )?desc/ : /^(sort )?asc/).test(key),
      );
      if (order) await session.tab.click(await session.targetOf(order));
      if (await this.changeFrom(lines)) return;
    }
    session.broken(
      view,
      first,
      "make the table sort by its columns. A press on a column's name leaves the rows as they are",
    );
  }

  async page(): Promise<void> {
    const { session, view, table, lines } = this;
    const { pageSize = 0 } = table;
    const first = view.items.find((each) => each.node === table);
    if (!first) return;
    const isCounted = this.pairing.rowsOf(table)[0]?.row !== undefined;
    if (isCounted && lines.length > pageSize)
      return session.broken(view, first, `show ${pageSize} rows at a time. The table shows ${lines.length}`);
    const isNext = ({ role, actions, label, aliases, row }: Item) =>
      (role === "action" || actions) && row === undefined && [plain(label), ...aliases].some((name) => NEXT.test(name));
    const next = this.pairing.shown.findLast(isNext);
    if (!next || !(await session.press(view, next, next, false)))
      return void session.check.findings.notes.add(
        `${view.page.title} has no second page of rows, so paging was not tried.`,
      );
    if (!(await this.changeFrom(lines)) && lines.length >= pageSize)
      session.broken(view, first, `make ${quoted(nameOf(next))} show the next rows. A press leaves them as they are`);
  }
}

/** Gives false if it has left the page in another state. */
export async function tryTables(session: Session, view: View, first: Pairing): Promise<boolean> {
  let pairing: Pairing | undefined = first;
  for (const table of new Set(view.items.flatMap(({ node }) => (node.kind === "table" ? node : [])))) {
    if (!hasRows(first, table)) continue;
    const trials = [
      table.pageSize && ((trial: TableTrial) => trial.page()),
      table.sortable && ((trial: TableTrial) => trial.sort()),
      ...(table.filters ?? []).map((name) => (trial: TableTrial) => trial.filter(name)),
      table.search && ((trial: TableTrial) => trial.search()),
    ];
    for (const attempt of trials) {
      if (!attempt) continue;
      pairing ??= await view.restore();
      if (!pairing) return false;
      session.check.isUsed = false;
      await attempt(new TableTrial(session, view, table, pairing));
      if (session.check.isUsed) pairing = undefined;
    }
  }
  return !!pairing;
}
