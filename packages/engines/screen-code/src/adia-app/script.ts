// A fragment's script: the functions that its markup names.
import { Names } from "@core/screen";
import type { Losses } from "@core/screen-formats/shared";
import { member } from "../app-files.ts";
import { addressOf, codeOf, handlerOf, pathOf } from "../jsx/code.ts";
import { namesIn } from "../jsx/print.ts";
import { Code, type Props } from "../jsx/tree.ts";
import { camelName, isIdentifier } from "../plan/names.ts";
import { awaits, type Expression, notesOf, plain, type Step } from "../plan/notes.ts";
import { keyText } from "../plan/shapes.ts";
import type { Unit } from "../plan/unit.ts";

/** What the runtime gives every fragment. */
export const GIVEN = "data params values value lists navigate back onReload isLoading isAbsent hasFailed".split(" ");
const LANGUAGE = {
  follow: (address: string) => `location.assign(${address})`,
  callee: (name: string) => `actions.${name}`,
};

export type Words = string | Code | undefined;

export class Script {
  private readonly functions = { shows: new Map<string, string>(), does: new Map<string, string>() };
  private readonly scope: Set<string>;
  private readonly keys = new Names(GIVEN, "");

  constructor(
    readonly unit: Unit,
    readonly losses: Losses,
  ) {
    const { items, lives, overlays, switches } = unit;
    const named = [...lives, ...overlays, ...switches].map(({ name }) => name);
    this.scope = new Set([...GIVEN, ...named, ...items.flatMap((item) => [item, `${item}Index`])]);
  }

  private inScope = (name: string) => this.scope.has(name);

  private head(code: string): string {
    const names = [...namesIn(code)].filter(this.inScope);
    return names.length > 0 ? `({ ${names.join(", ")} }) =>` : "() =>";
  }

  private add(list: Map<string, string>, wanted: string, text: string): string {
    const name = camelName(wanted, "part");
    if (!list.has(text)) list.set(text, this.keys.take(this.inScope(name) ? `${name}Value` : name));
    return list.get(text) ?? "";
  }

  /** The name under which the markup finds what this code gives. */
  shows = (wanted: string, code: string) => this.add(this.functions.shows, wanted, `${this.head(code)} (${code})`);

  /** The same for an expression. The markup can name a plain path itself. */
  value(wanted: string, expression: Expression): string {
    const inner = expression.is === "cast" && expression.to !== "number" ? expression.value : expression;
    const isPlain = inner.is === "path" && inner.keys.every(isIdentifier);
    return isPlain ? [inner.root, ...inner.keys].join(".") : this.shows(wanted, codeOf(expression));
  }

  words(holder: object, key: string): Words {
    const bound = notesOf(holder).bound?.[key];
    return bound
      ? new Code(this.value(`${plain(Reflect.get(holder, key)) ?? ""} ${key}`, bound))
      : plain(Reflect.get(holder, key));
  }

  does(steps: Step[] | undefined): string | undefined {
    if (!steps?.length) return undefined;
    const { text, name = "" } = handlerOf(steps, LANGUAGE);
    return this.add(
      this.functions.does,
      name.replace(/^on/, ""),
      text.replace("() =>", () => this.head(text)),
    );
  }

  /** The attributes of a button or an entry. */
  pressed(holder: object): Props {
    const { steps } = notesOf(holder);
    // A key such as 7 or + is pressed twice on purpose.
    return {
      "data-do": this.does(steps),
      "data-once": awaits(steps) && (plain(Reflect.get(holder, "label"))?.length ?? 0) > 2,
    };
  }

  /** The attributes of a link: where it leads, if that is all that it does, and else its handler. */
  destination(holder: object): Props {
    const { steps } = notesOf(holder);
    const [only] = steps?.length === 1 ? steps : [];
    if (only?.do === "go")
      return {
        href:
          only.params.length > 0
            ? new Code(this.shows(`${only.route.name} link`, `"#" + ${pathOf(only)}`))
            : `#${only.route.path}`,
      };
    if (only?.do !== "link") return { href: "#", ...this.pressed(holder) };
    return {
      href: only.url.is === "literal" ? String(only.url.value) : new Code(this.shows("address", addressOf(only.url))),
    };
  }

  condition(holder: object, wanted: string): string | undefined {
    const [only, ...others] = notesOf(holder).shownIf ?? [];
    if (!only) return undefined;
    return others.length > 0
      ? this.shows(`shows ${wanted}`, [only, ...others].map(codeOf).join(" && "))
      : this.value(`shows ${wanted}`, only);
  }

  /** The module's text, unless it would be empty. */
  text(): string | undefined {
    const { sources, lives, overlays, switches } = this.unit;
    const named = (list: Map<string, string>) => [...list].map(([text, name]) => `${name}: ${text}`);
    const parts = Object.entries({
      data: sources.map((source) => `${keyText(source)}: loaders${member(source)}`),
      lives: lives.map(({ name, initial }) => `${name}: ${this.head(codeOf(initial))} (${codeOf(initial)})`),
      dialogs: overlays.map(({ name, startsOpen }) => `${name}: ${startsOpen}`),
      switches: switches.map(({ name, startsShown }) => `${name}: ${startsShown}`),
      shows: named(this.functions.shows),
      does: named(this.functions.does),
    }).flatMap(([key, lines]) => (lines.length > 0 ? `${key}: {\n${lines.join(",\n")},\n},\n` : []));
    return parts.length > 0 ? `export default {\n${parts.join("")}};` : undefined;
  }
}
