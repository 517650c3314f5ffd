import { type Action, camel, isBinding, type Json, labelOf, Names, type Node, valueAt, type Words } from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { FORMAT, PAGE_KEY } from "./source.ts";

export const state = (key: string, defaultValue?: unknown) => ({ $type: "State", key, defaultValue });
export const fixed = (value: unknown) => ({ $type: "Static", value });
export const flex = (direction: "Vertical" | "Horizontal", gap?: number) => ({
  $type: "Flex",
  direction,
  wrap: direction === "Horizontal",
  gap: gap === undefined ? undefined : Math.round(gap),
});

/** What the pages of one tree share: its ids and its State keys. */
export class Tree {
  readonly ids = new Names();
  private readonly keys = new Names([PAGE_KEY], "");
  private openKeys = new Map<string, string>();
  data: Json = {};
  /** The ids of the dialogs that are being written, the innermost last. */
  readonly inside: string[] = [];

  constructor(
    readonly losses: Losses,
    private readonly pages: string[],
  ) {}

  startPage(data: Json = {}): void {
    this.data = data;
    this.openKeys = new Map();
  }

  keyFor(name: string | undefined, label: unknown): string {
    return this.keys.take(name || (typeof label === "string" && camel(label)) || "value");
  }

  openKey(id: string): string {
    const key = this.openKeys.get(id) ?? this.keys.take(camel(`${id} open`));
    this.openKeys.set(id, key);
    return key;
  }

  plain(words: Words | number | undefined): string {
    const now = isBinding(words) ? valueAt(this.data, words.path) : words;
    return typeof now === "object" && now ? JSON.stringify(now) : String(now ?? "");
  }

  text(words: Words | number | undefined): unknown {
    return isBinding(words)
      ? { $type: "Bound", binding: state(words.path.slice(1), this.plain(words)) }
      : this.plain(words);
  }

  /** A node of the tree. A part of `source` takes a `role`. */
  node(source: Node, $type: string, fields: Json, role?: string): Json {
    const kept = source.foreign?.format === FORMAT ? source.foreign.id : undefined;
    const label =
      !role && source.aria !== undefined && $type !== "Icon" ? { label: fixed(this.plain(source.aria)) } : undefined;
    return {
      id: role ? this.ids.take(`${source.id}_${role}`) : (kept ?? this.ids.take(source.id)),
      kind: { $type, ...fields },
      accessibility: label,
    };
  }

  box(source: Node, children: Json[], fields: Json = {}, role?: string): Json {
    return this.node(source, "Box", { role: "Group", layout: flex("Vertical"), children, ...fields }, role);
  }

  action(node: Node, actions: Action[] = []): Json {
    const set = (key: string, value: unknown) => ({ $type: "SetState", key, value });
    const notify = (channel: string, payload: unknown = {}) => ({ $type: "Notify", channel, payload });
    const ownName = camel(this.plain(labelOf(node))) || "press";
    const ops = actions.flatMap((action): Json | Json[] => {
      switch (action.do) {
        case "navigate":
          return this.pages.includes(action.page)
            ? set(PAGE_KEY, action.page)
            : { $type: "Navigate", route: `/${action.page}` };
        case "link":
          return { $type: "Navigate", route: this.plain(action.url) };
        case "open":
        case "toggle":
          return set(this.openKey(action.target), true);
        case "close": {
          const target = action.target ?? this.inside.at(-1);
          return target ? set(this.openKey(target), false) : notify("close");
        }
        case "back":
        case "add":
        case "remove":
        case "retry":
          return notify(action.do);
        case "foreign":
          if (action.format !== FORMAT) this.losses.add("action", node, `An action of ${action.format} is left out.`);
          return action.format === FORMAT ? action.content : [];
        default: {
          if (action.do === "submit" && !action.event && actions.some((each) => each.do === "open")) return [];
          const entries = Object.entries(action.payload ?? {});
          const literal = entries.filter(([, value]) => !isBinding(value) && value !== null);
          if (literal.length < entries.length)
            this.losses.add("payload", node, "An event carries no bindings; its host reads them from State.");
          return notify((action.do === "event" ? action.name : action.event) ?? ownName, Object.fromEntries(literal));
        }
      }
    });
    return ops.length > 1 ? { $type: "Chain", ops } : ((ops[0] as Json | undefined) ?? notify(ownName));
  }
}
