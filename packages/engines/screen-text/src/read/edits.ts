import type { Item, Kind } from "@core/screen/sketch";
import { LONGEST_WIDGET_NAME, widgetNamed } from "@core/screen/sketch";
import { checkIntent, readItems } from "./intent.ts";
import { membersIn } from "./item.ts";
import { phrasesOf } from "./reader.ts";
import {
  cut,
  find,
  isCapitalised,
  keysOf,
  labelOf,
  pattern,
  sentencesOf,
  type Token,
  textOf,
  tokenize,
} from "./tokens.ts";

/** Something on the screen, as a person names it. */
export interface Target {
  /** All its words: "Save button". */
  text: string;
  /** Without the word for its kind: "Save". */
  label: string;
  kind?: Kind | "members" | "title";
  /** "the buttons" means every one. */
  all: boolean;
  /** From "the first field" (0) or "the last button" (-1). */
  position?: number;
}

export interface Place {
  where: "before" | "after" | "in" | "start" | "end";
  target?: Target;
}

/** `members` is the other reading of plain labels, for a place that turns out to have options or columns. */
export type Instruction = {
  quote: string;
} & (
  | { op: "add"; items: Item[]; place?: Place; members?: string[] }
  | { op: "addMembers"; members: string[]; of: "table" | "select"; place?: Place }
  | { op: "addSidebar"; entries: string[] }
  | { op: "remove"; target: Target; from?: Target }
  | { op: "rename"; target: Target; label: string }
  | { op: "move"; target: Target; place: Place }
  | { op: "swap"; target: Target; other: Target }
  /** With `keepLabel`, only the kind changes. */
  | { op: "replace"; target: Target; item: Item; keepLabel: boolean }
  | { op: "set"; target: Target; settings: Pick<Item, "required" | "tone" | "value" | "placeholder"> }
);

const VERBS =
  "add|insert|include|append|put|place|remove|delete|drop|hide|get rid of|take out|rename|relabel|retitle|call|change|turn|convert|make|replace|move|swap|set|mark|use";
const LINKING = "(?:,|and|then|also|but)";
const NEXT_CLAUSE = pattern(`(?<=. )${LINKING}(?: ${LINKING})*(?= (?:${VERBS}) )(?! \\S+ (?:buttons?|links?)(?: |$))`);
const OPENING = pattern("^(please|now|also|then|and|•|(can|could) you|let's|i('d| would)? (want|like|need) to)");
const EDGE = pattern(
  "(?:(?:to|at|on) the (?:very )?(top|start|beginning|bottom|end)(?: of (?:the )?(?:form|page|screen|card))?|(first|last))$",
);
const NEAR = pattern(
  "(?<=. )(?:(?:to )?(?:just |right |directly )?)(before|above|after|below|under|underneath|beneath|next to|beside|into|inside|in|to|on)(?= .)",
);
const ORDINALS = ["last", "first", "second", "third", "fourth"];
const WHOLE = /^(the |this )?(form|page|screen|card|ui|dashboard|it)$/;

function targetOf(given: Token[]): Target {
  const tokens = [...given];
  if (tokens.length > 1) cut(tokens, pattern("^(all the|all|the|an?|that|this|every|both)(?= .)"));
  const ordinal =
    /^\p{Ll}/u.test(tokens[0]?.text ?? "") && widgetNamed(keysOf(tokens.slice(1)))
      ? ORDINALS.indexOf(tokens[0]?.key ?? "")
      : -1;
  if (ordinal >= 0) return { ...targetOf(tokens.slice(1)), position: ordinal - 1 };
  const text = textOf(tokens);
  if (/^((form|page|screen|card) )?(title|heading)$/.test(keysOf(tokens)))
    return { text, label: "", kind: "title", all: false };
  cut(
    tokens,
    pattern("^(label|text|name|title) (of|on)( the)?(?= .)|(?<=(button|field|link|chart|table) )(label|text|title)$"),
  );
  for (let length = Math.min(LONGEST_WIDGET_NAME, tokens.length); length > 0; length--) {
    const [last, first] = [widgetNamed(keysOf(tokens.slice(-length))), widgetNamed(keysOf(tokens.slice(0, length)))];
    const widget = last ?? first;
    const rest = last ? tokens.slice(0, -length) : tokens.slice(length);
    cut(rest, pattern("^(for|of|called|named|labell?ed)"));
    if (widget)
      return {
        text,
        label: textOf(rest) || (widget.keep ?? ""),
        kind: widget.kind,
        all: widget.plural && rest.length === 0,
      };
  }
  return { text, label: textOf(tokens), all: false };
}

/** Takes the place off the end of the tokens. "to" and "in" count only before something that `exists`. */
function takePlace(tokens: Token[], exists: (target: Target) => boolean): Place | undefined {
  const edge = cut(tokens, EDGE)?.groups.join("");
  if (edge) return { where: /top|start|beginning|first/.test(edge) ? "start" : "end" };
  for (let from = 0, near = find(tokens, NEAR); near; near = find(tokens.slice(from), NEAR)) {
    const rest = tokens.slice(from + near.end);
    const word = near.groups[0] ?? "";
    const where = /before|above/.test(word) ? "before" : /^(in|into|inside|to|on)$/.test(word) ? "in" : "after";
    const target = targetOf(rest);
    const isWhole = where === "in" && WHOLE.test(keysOf(rest));
    if (
      isWhole ||
      exists(target) ||
      (where !== "in" && target.kind !== "button") ||
      (rest[0]?.key === "the" && (where !== "in" || target.kind))
    ) {
      tokens.length = from + near.start;
      return isWhole ? undefined : { where, target };
    }
    from += near.end - 1;
  }
  return undefined;
}

const itemsIn = (tokens: Token[]) =>
  readItems(tokens[0]?.type === "quote" && tokens.length === 1 ? `"${tokens[0].text}"` : textOf(tokens), {
    withTitle: false,
    mood: "form",
  });
const labels = (tokens: Token[]) =>
  membersIn(tokens.length === 1 && tokens[0]?.type === "quote" ? `"${tokens[0].text}"` : textOf(tokens));

function readAddition(rest: Token[], quote: string, exists: (target: Target) => boolean): Instruction[] {
  // "to the Plan options" is the same place as "to Plan".
  const listed = find(rest, pattern("(to|in) .+ (options|choices|columns)$")) && rest.pop()?.key;
  const place = takePlace(rest, exists);
  const member = cut(
    rest,
    pattern(
      "^(?:an? |the |another )?(?:new )?(column|option|choice)s?(?: (?:for|called|named|:))?(?= [^(])|(?<=. )(?:as (?:an? )?)?(column|option)s?$",
    ),
  );
  const { screen, leftOut } = itemsIn(rest);
  const namesWidget = phrasesOf(rest).some(({ widget, article }) => widget && (article || !widget.everyday));
  cut(rest, pattern("^(an?|the)(?= .)"));
  const members = labels(rest).flatMap((each) => labelOf(each) ?? []);
  if (member || listed)
    return [{ quote, op: "addMembers", members, of: member?.groups.includes("column") ? "table" : "select", place }];
  const side = find(
    rest,
    pattern(
      "^(left |right )?(sidebar|side bar|side nav\\w*|side menu)( (with|containing|of|for|listing|:))?( (links|items|entries)( (to|for|:))?)?",
    ),
  );
  if (side) {
    const entries = labels(rest.slice(side.end)).flatMap(
      (each) => labelOf(each.filter(({ key }) => !/^links?$/.test(key))) ?? [],
    );
    const arePlaces = !phrasesOf(rest.slice(side.end)).some(
      ({ widget, article }) => article || (widget && !widget.everyday),
    );
    return entries.length > 0 && arePlaces ? [{ quote, op: "addSidebar", entries }] : [];
  }
  if (screen.items.length === 0 || leftOut.length > 0) return [];
  return [{ quote, op: "add", items: screen.items, place, members: namesWidget ? undefined : members }];
}

/** "change X to Y" gives X a new kind, a new value or a new label, by what Y is. */
function readChange(verb: string, subject: Token[], outcome: Token[], quote: string): Instruction[] {
  const target = targetOf(subject);
  const keys = keysOf(outcome).replace(/^an? /, "");
  const set = (settings: Extract<Instruction, { op: "set" }>["settings"]) =>
    labels(subject).map((each): Instruction => ({ quote, op: "set", target: targetOf(each), settings }));
  const rename: Instruction[] = [{ quote, op: "rename", target, label: labelOf(outcome) ?? "" }];
  if (/^(rename|relabel|retitle|call)$/.test(verb) || target.kind === "title") return rename;
  if (/^(required|mandatory|optional)$/.test(keys)) return set({ required: keys !== "optional" });
  if (/^(primary|red|danger|destructive)( button)?$/.test(keys))
    return set({ tone: keys.startsWith("primary") ? "primary" : "danger" });
  const placeholder = cut(subject, pattern("^(the )?placeholder (of|for|on)|placeholder$"));
  if (placeholder) return set({ placeholder: textOf(outcome) });
  if (/^[$€£]?\d\S*$|^(on|off)$/.test(keys)) return set({ value: /^o/.test(keys) ? keys === "on" : textOf(outcome) });
  const [item, ...more] = itemsIn(outcome).screen.items;
  const typeWord = /^(number|date|time|email|password|phone|url|search|rating)( field| input| picker| box| bar)?$/.exec(
    keys,
  )?.[1];
  const hasArticle = /^an?$/.test(outcome[0]?.key ?? "");
  const namesWidget = outcome.some(
    (_, at) => widgetNamed(keysOf(outcome.slice(at, at + 1))) || widgetNamed(keysOf(outcome.slice(at, at + 2))),
  );
  if (
    item &&
    more.length === 0 &&
    (hasArticle
      ? namesWidget || typeWord
      : namesWidget && (!item.label || verb === "replace") && /^\p{Ll}/u.test(outcome.at(-1)?.text ?? ""))
  ) {
    const kind = (typeWord as Kind | undefined) ?? item.kind;
    return labels(subject).map((each) => ({
      quote,
      op: "replace",
      target: targetOf(each),
      item: { ...item, kind },
      keepLabel: !item.label || !!typeWord,
    }));
  }
  // "should be a table" and "change it to something brighter" ask for no label.
  const isLabel =
    outcome[0]?.type === "quote" || isCapitalised(outcome[0]) || (!hasArticle && !namesWidget && verb !== "be");
  return /^(change|replace|set|be)$/.test(verb) && isLabel ? rename : [];
}

function readClause(tokens: Token[], exists: (target: Target) => boolean): Instruction[] {
  const quote = textOf(tokens);
  while (cut(tokens, OPENING));
  cut(tokens, pattern("(please|instead|too|as well)$"));
  cut(tokens, pattern('(?<=. )((, )?(and )?not(?! required| ")|(, )?rather than)( \\S+){1,3}$'));
  const isLiteral = !!find(tokens, pattern("should (say|read)"));
  const isUnwanted = cut(tokens, pattern("^((i|we) (don't|do not|no longer) (need|want)|no need for|lose)(?= .)"));
  const verb = isUnwanted ? "remove" : (cut(tokens, pattern(`^(${VERBS}|i (?:want|need))`))?.groups[0] ?? "");
  const around = (words: string): [Token[], Token[]] | undefined => {
    // Of several "to"s, the right one follows something that is on the screen.
    const splits = tokens.flatMap((_, at) => {
      const found = at > 0 ? find(tokens.slice(at), pattern(`^(${words})`)) : undefined;
      return found ? [[tokens.slice(0, at), tokens.slice(at + found.end)] as [Token[], Token[]]] : [];
    });
    return (
      splits.findLast(([subject, outcome]) => outcome.length > 0 && exists(targetOf(subject))) ??
      splits.find(([, outcome]) => outcome.length > 0)
    );
  };

  if (/^(remove|delete|drop|hide|get rid of|take out)$/.test(verb)) {
    const [what, from] = around("from") ?? [tokens, []];
    const targets = exists(targetOf(what)) ? [targetOf(what)] : labels(what).map(targetOf);
    return targets.map((target) => ({
      quote,
      op: "remove",
      target,
      from: from.length > 0 && !WHOLE.test(keysOf(from)) ? targetOf(from) : undefined,
    }));
  }
  if (/^(move|put|place)$/.test(verb)) {
    const rest = [...tokens];
    const step = cut(rest, pattern("(up|down)$"))?.groups[0];
    const place = step ? { where: step === "up" ? ("before" as const) : ("after" as const) } : takePlace(rest, exists);
    if (place && (verb === "move" || (!/^an?$/.test(rest[0]?.key ?? "") && exists(targetOf(rest)))))
      return [{ quote, op: "move", target: targetOf(rest), place }];
  }
  if (/^(add|insert|include|append|put|place|i want|i need)$/.test(verb)) return readAddition(tokens, quote, exists);
  const pair = verb === "swap" && around("and|with|for");
  if (pair && exists(targetOf(pair[1])))
    return [{ quote, op: "swap", target: targetOf(pair[0]), other: targetOf(pair[1]) }];
  if (pair) return readChange("replace", ...pair, quote);
  const used = verb === "use" && around("for|instead of");
  if (used) return readChange("make", used[1], used[0], quote);
  const parts = around(verb ? "to say|to read|to be|to|into|as|with|by" : "should (be|say|read)|must be|is");
  if (parts && (verb !== "make" || exists(targetOf(parts[0]))))
    return verb === "move" ? [] : readChange(verb || (isLiteral ? "rename" : "be"), ...parts, quote);
  // "make Plan radio buttons" ends in the name of a kind.
  const kindAt = tokens.findIndex(
    (_, at) => at > 0 && widgetNamed(keysOf(tokens.slice(at))) && !/^an?$/.test(tokens[at - 1]?.key ?? ""),
  );
  if (verb === "make" && kindAt > 0 && exists(targetOf(tokens.slice(0, kindAt))))
    return readChange(verb, tokens.slice(0, kindAt), tokens.slice(kindAt), quote);
  // "make Notes a textarea" has no word between its two halves.
  const at = tokens.findLastIndex(
    ({ key, type }) => type === "quote" || /^(an?|required|optional|mandatory|primary|red|say|read)$/.test(key),
  );
  const isSaying = /^(say|read)$/.test(tokens[at - 1]?.key ?? "") || /^(say|read)$/.test(tokens[at]?.key ?? "");
  const bare = (each: Token[]) => each.filter(({ key }) => !/^(say|read)$/.test(key));
  return verb && at > 0
    ? readChange(isSaying ? "rename" : verb, bare(tokens.slice(0, at)), bare(tokens.slice(at)), quote)
    : [];
}

/** Splits an instruction into clauses. Each is read only when its turn comes, since it may name what an earlier one adds. */
export function readEdits(
  instruction: string,
): { quote: string; read(exists: (target: Target) => boolean): Instruction[] }[] {
  checkIntent(instruction);
  const clauses: Token[][] = [];
  for (let rest of sentencesOf(tokenize(instruction).filter(({ key }) => key !== "?"))) {
    for (let from = 0, next = find(rest, NEXT_CLAUSE); next; next = find(rest.slice(from), NEXT_CLAUSE)) {
      // A capital shows a label: "add Save and Delete draft buttons".
      if (/^\p{Lu}/u.test(rest[from + next.end]?.text ?? "")) from += next.end;
      else {
        clauses.push(rest.slice(0, from + next.start));
        [rest, from] = [rest.slice(from + next.end), 0];
      }
    }
    clauses.push(rest);
  }
  return clauses.map((clause) => ({ quote: textOf(clause), read: (exists) => readClause([...clause], exists) }));
}
