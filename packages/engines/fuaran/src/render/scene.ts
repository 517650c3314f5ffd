import type { Values } from "../evaluate/values.ts";
import type { Action, Binding } from "../vocabulary/bindings.ts";
import type { FuaranNode, KindName, KindOf } from "../vocabulary/kinds.ts";
import type { Input } from "./input.ts";
import { type Attributes, type Content, el, type Markup } from "./markup.ts";

/** How a question takes over the controls of its tree. */
export interface Question {
  input(input: Input, stateKey: string | undefined, nodeId: string): Input;
  button(action: Action): Attributes;
  /** Draws a case of a Switch, which the person may never see. */
  inCase<Drawn>(draw: () => Drawn): Drawn;
}

/** What drawing one node needs. */
export interface Scene {
  root: FuaranNode;
  values: Values;
  question?: Question;
  fragments: ReadonlyMap<string, KindOf<"FragmentDecl">>;
  /** The trees that the enclosing FragmentRef passed, by slot name. */
  slots: ReadonlyMap<string, FuaranNode>;
  draw(node: FuaranNode, changes?: Partial<Scene>): Markup;
  uniqueId(): string;
}

export type Painters<Names extends KindName> = {
  [Name in Names]: (kind: KindOf<Name>, scene: Scene, node: FuaranNode) => Content;
};

export const standIn = (binding: Binding, { values }: Scene) => el("span.stand-in", {}, `{${values.standIn(binding)}}`);

/** A labelled box in place of something that only a host can supply. */
export const placeholder = (...content: Content[]) => el("div.placeholder", {}, content);

/** The first items of a list too long to draw, noting how many were left. */
export function firstOf<Item>(items: Item[], most: number, what: string, { values }: Scene): Item[] {
  if (items.length > most) values.notes.add(`Only the first ${most} of ${items.length} ${what} are drawn.`);
  return items.slice(0, most);
}
