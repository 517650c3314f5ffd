import {
  allEntries,
  type Entry,
  has,
  type Kind,
  kindHas,
  type Node,
  type Page,
  slug,
  type Trait,
  walk,
} from "@core/screen";
import type { Losses } from "./losses.ts";

/**
 * The properties that a target writes, or whose loss its writer names itself. Each is a word: `name`, `name=a|b` for only
 * those values, or `-name` for an exception. They are listed for any node, for a trait, for a kind, for a kind's entries,
 * or for a page. Whatever is not listed is reported as a loss, so a new property cannot be dropped in silence.
 */
export type Held = Partial<Record<"any" | "page" | Trait | Kind | `${Kind}.entries`, string>>;

/** These say what and where a node is, and not how it looks or behaves. */
const ALWAYS = "id kind place children standIn foreign component layout data";
/** A reader makes the node's kind and place out of these, and keeps them too. */
const READ_IN_PLACE = new Set(["variant", "slot", "type", "value", "x", "y"]);
/** The width of a page that names none. */
const USUAL_WIDTH = 1440;

type Properties = Map<string, string[] | undefined>;

/** Names what one target has no room for. */
export class Holdings {
  private readonly tables = new Map<string, Properties>();

  constructor(
    private readonly format: string,
    private readonly name: string,
    private readonly held: Held,
    /** Whether the target writes this property of another format's. */
    private readonly takes = (_node: Node, _name: string) => false,
  ) {}

  private propertiesOf(holder: keyof Held): Properties {
    const known = this.tables.get(holder);
    if (known) return known;
    const isNode = holder !== "page" && !holder.includes(".");
    const lists = Object.entries(this.held).filter(
      ([key]) => key === holder || (isNode && (key === "any" || kindHas(holder, key as Trait))),
    );
    const words = [ALWAYS, ...lists.map(([, list]) => list)].flatMap((list) => list.split(" "));
    const table: Properties = new Map(
      words.map((word) => word.split("=")).map(([name = "", values]) => [name, values?.split("|")]),
    );
    for (const word of words) if (word.startsWith("-")) table.delete(word.slice(1));
    this.tables.set(holder, table);
    return table;
  }

  private check(holder: Node | Entry | Page, as: keyof Held, at: Node | Page, losses: Losses): void {
    const properties = this.propertiesOf(as);
    for (const name in holder) {
      const value = Reflect.get(holder, name);
      if (value === undefined || value === false || value === "") continue;
      const values = properties.get(name);
      if (values ? values.includes(String(value)) : properties.has(name)) continue;
      const what = values ? `${name}=${value}` : name;
      const whose = as === "page" ? "a page's " : holder === at ? "" : "an entry's ";
      losses.addProperty(what, at, `${this.name} has no place for ${whose}"${what}".`);
    }
  }

  /** Adds a loss for each property of these nodes that the target does not write, those of other formats included. */
  report(nodes: Node[], losses: Losses): void {
    walk(nodes, (node) => {
      const { foreign } = node;
      if (foreign?.format === this.format) return;
      this.check(node, node.kind, node, losses);
      if (has(node, "entries"))
        for (const entry of allEntries(node.entries)) this.check(entry, `${node.kind}.entries`, node, losses);
      if (!foreign || node.kind === "foreign") return;
      for (const name in foreign.props)
        if (!(name in node || READ_IN_PLACE.has(name) || this.takes(node, name)))
          losses.addProperty(name, node, `${this.name} has no place for "${name}" of ${foreign.format}.`);
    });
  }

  reportPage(page: Page, losses: Losses): void {
    const { id, width, title } = page;
    // Every target keeps a page's id, which may say all that its title does.
    const telling = {
      width: width === USUAL_WIDTH ? undefined : width,
      title: slug(title ?? "") === id ? undefined : title,
    };
    this.check({ ...page, ...telling }, "page", page, losses);
  }
}
