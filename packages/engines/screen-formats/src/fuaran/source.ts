import type { FuaranNode, Text, Values } from "@core/fuaran/tree";
import { defined, type Foreign, type Json } from "@core/screen";

export const FORMAT = "fuaran";
/** The State key by which one tree switches between its pages. */
export const PAGE_KEY = "page";

/**
 * The fields of one Fuaran kind, sorted three ways for its writer: plain words, which the node now holds and `from` names;
 * what was understood, but is `kept` as it was written; and the rest.
 */
export class Source {
  private readonly left: Json;
  private readonly kept: Json = {};
  private readonly from: Json = {};

  constructor(
    fields: object,
    private readonly values: Values,
  ) {
    const { $type: _, children: _children, ...left } = fields as Json;
    this.left = left;
  }

  /** Says that the node stands for these fields. */
  understood(...names: string[]): void {
    for (const name of names) {
      if (name in this.left) this.kept[name] = this.left[name];
      delete this.left[name];
    }
  }

  /** Says that the writer makes these fields again from the node's children. */
  rebuilt(...names: string[]): void {
    for (const name of names) delete this.left[name];
  }

  /** The words of a field, which the node holds as `as`. */
  words(name: string, as = name) {
    const text = this.left[name] as Text | undefined;
    if (typeof text === "string") {
      this.from[name] = as;
      delete this.left[name];
      return text;
    }
    if (text?.$type !== "Bound" || text.binding.$type !== "State") return text && this.values.text(text);
    this.understood(name);
    return { path: `/${text.binding.key}` };
  }

  foreign(type: string, { state, style, accessibility }: Partial<FuaranNode> = {}, id?: string): Foreign {
    const filled = (json: Json) => (Object.keys(json).length > 0 ? json : undefined);
    const parts = defined({
      kept: filled(this.kept),
      from: filled(this.from),
      envelope: filled(defined({ state, style, accessibility })),
    });
    return defined({ format: FORMAT, id, type, props: filled(this.left), parts: filled(parts) as Foreign["parts"] });
  }
}
