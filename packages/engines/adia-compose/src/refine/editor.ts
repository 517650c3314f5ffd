import { asList } from "@core/a2ui/dialects";
import { CONTAINERS, type Item, isOneOf } from "@core/screen/sketch";
import type { Edit, Place, Target } from "@core/screen-text";
import type { Draft } from "../draft/index.ts";
import { lowerItem } from "../lower/index.ts";
import { applySettings, type Member, membersOf, positionIn, redraw, setMembers, write } from "./alter.ts";
import { findAll, findOne, matches, Unapplied } from "./find.ts";
import { isFramed, settle, spotFor } from "./placing.ts";
import { captionOf, headingIn, itemOf, parentOf, type Thing, tabOf, thingsOf } from "./things.ts";
import { detach, discard, forget, insert, redirect, tagAt } from "./tree.ts";

export interface Change {
  op: "add" | "remove" | "rename" | "move" | "replace" | "update";
  id: string;
}

type Of<Op extends Edit["op"]> = Extract<Edit, { op: Op }>;

/** Makes edits to one surface, and leaves every other component as it is. */
export class Editor {
  readonly changes: Change[] = [];

  constructor(private readonly draft: Draft) {}

  exists = (target: Target): boolean =>
    target.kind === "title" || matches(this.things, target).length > 0 || !!this.member(target);

  apply(edit: Edit): void {
    if (edit.op === "add" && edit.members && this.hasMembers(edit.place))
      this.addMembers({ ...edit, op: "addMembers", members: edit.members, of: "select" });
    else if (edit.op === "add") this.add(edit.items, edit.place);
    else if (edit.op === "addMembers") this.addMembers(edit);
    else if (edit.op === "remove") this.remove(edit);
    else if (edit.op === "rename") this.rename(edit);
    else if (edit.op === "move") this.move(edit);
    else if (edit.op === "swap") this.swap(edit);
    else if (edit.op === "replace") this.replace(edit);
    else this.set(edit);
  }

  private get things(): Thing[] {
    return thingsOf(this.draft);
  }

  private note(op: Change["op"], id: string): void {
    this.changes.push({ op, id });
  }

  /** The option or column that a target names, unless a thing has that name. */
  private member(target: Target, from?: Target) {
    const { things } = this;
    if (!from && target.kind !== "members" && matches(things, target).length > 0) return undefined;
    for (const owner of from ? matches(things, from) : things) {
      const labels = membersOf(this.draft, owner) ?? [];
      const at = positionIn(labels, [target.label, target.text]);
      if (at >= 0) return { owner, at, members: labels.map((label, was): Member => ({ label, was })) };
    }
    return undefined;
  }

  private hasMembers(place?: Place): boolean {
    const [holder] = place?.where === "in" && place.target ? matches(this.things, place.target) : [];
    return !!holder && !!membersOf(this.draft, holder);
  }

  private withMembers(owner: Thing, members: Member[]): void {
    setMembers(this.draft, owner, members);
    this.note("update", owner.id);
  }

  private add(items: Item[], place?: Place): void {
    const { draft } = this;
    let previous: string | undefined;
    for (const item of items) {
      const group = /^(tabs|accordion)$/.test(item.kind) && this.things.find(({ kind }) => kind === item.kind);
      if (group) {
        this.addPanes(group, item);
        continue;
      }
      const spot = spotFor(draft, item.kind, place);
      // Several things that go to one place keep their order.
      spot.index = Math.max(spot.index, place ? draft.childrenOf(spot.parent).indexOf(previous ?? "") + 1 : 0);
      const isAlone = item.kind === "button" && !/^(footer|row-ui)$/.test(tagAt(draft, spot.parent));
      previous = lowerItem(isAlone ? { kind: "row", items: [item] } : item, {
        draft,
        framed: isFramed(draft, spot.parent),
      });
      settle(draft, previous, spot);
      this.note("add", isAlone ? (draft.childrenOf(previous)[0] ?? previous) : previous);
    }
  }

  /** Lowers the new panes in a group of their own, and hands them to the group that is there. */
  private addPanes(group: Thing, item: Item): void {
    const { draft } = this;
    const spare = lowerItem({ kind: item.kind, items: item.items }, { draft, framed: isFramed(draft, group.id) });
    const source = draft.components.get(`${spare}_content`) ?? draft.get(spare);
    const key = source.tabs ? "tabs" : "children";
    group.control[key] = [...asList(group.control[key]), ...asList(source[key])];
    for (const id of draft.childrenOf(source.id)) this.note("add", id);
    forget(
      draft,
      draft.subtree(spare).filter((id) => id === spare || id.startsWith(`${spare}_`)),
    );
  }

  private addMembers({ members, of, place }: Of<"addMembers">): void {
    const near = place?.where !== "in" && place?.target ? this.member(place.target) : undefined;
    const holder = place?.where === "in" ? place.target : undefined;
    const owner =
      near?.owner ??
      findOne(this.things, holder ?? { text: of === "table" ? "table" : "choice", label: "", kind: of, all: false });
    const labels = membersOf(this.draft, owner);
    if (!labels) throw new Unapplied(`a ${owner.kind} has no options or columns`);
    const at = near ? near.at + Number(place?.where === "after") : place?.where === "start" ? 0 : labels.length;
    const present = labels.map((label, was): Member => ({ label, was }));
    this.withMembers(owner, present.toSpliced(at, 0, ...members.map((label) => ({ label }))));
  }

  private remove({ target, from }: Of<"remove">): void {
    const { draft } = this;
    const member = this.member(target, from);
    if (member) {
      this.withMembers(member.owner, member.members.toSpliced(member.at, 1));
      return;
    }
    const scope = from && new Set(draft.subtree(findOne(this.things, from).id));
    const title = this.title(target);
    for (const { id } of title
      ? [title]
      : findAll(
          this.things.filter((thing) => scope?.has(thing.id) ?? true),
          target,
        )) {
      if (draft.components.has(id)) discard(draft, id);
      this.note("remove", id);
    }
  }

  /** "the title" is the screen's, unless a field has that label. */
  private title(target: Target) {
    const isField = this.things.some(({ label }) => label === target.text);
    return target.kind === "title" && !isField ? headingIn(this.draft, this.draft.root) : undefined;
  }

  private rename({ target, label }: Of<"rename">): void {
    const { draft } = this;
    const member = this.member(target);
    if (member) {
      this.withMembers(member.owner, member.members.with(member.at, { label, was: member.at }));
      return;
    }
    const title = this.title(target);
    const caption = captionOf(title);
    if (title && caption) {
      write(draft, caption, label);
      this.note("rename", title.id);
      return;
    }
    if (target.kind === "title" && matches(this.things, target).length === 0) {
      this.add([{ kind: "heading", label }], { where: "start" });
      return;
    }
    const thing = findOne(this.things, target);
    if (thing.caption) write(draft, thing.caption, label);
    else if (isOneOf(CONTAINERS, thing.kind)) throw new Unapplied(`the ${thing.kind} has no label`);
    else redraw(draft, thing, { ...itemOf(draft, thing), label });
    for (const check of asList(thing.control.checks).map(Object))
      if (check.message === `${thing.label} is required.`) check.message = `${label} is required.`;
    this.note("rename", thing.id);
  }

  private move({ target, place }: Of<"move">): void {
    const { draft } = this;
    const { where } = place;
    const stepTo = (at: number, count: number, other?: number) => {
      if (where === "start" || where === "end") return where === "start" ? 0 : count;
      if (other !== undefined) return other - Number(other > at) + Number(where === "after");
      return Math.max(0, at + (where === "after" ? 1 : -1));
    };
    const member = this.member(target);
    if (member) {
      const { owner, at, members } = member;
      const other =
        place.target &&
        positionIn(
          members.map(({ label }) => label),
          [place.target.label, place.target.text],
        );
      if (other === -1) throw new Unapplied(`"${place.target?.text}" is not in the same ${owner.kind}`);
      this.withMembers(
        owner,
        members.toSpliced(at, 1).toSpliced(stepTo(at, members.length, other), 0, members[at] as Member),
      );
      return;
    }
    for (const thing of findAll(this.things, target)[
      where === "after" || where === "start" ? "toReversed" : "slice"
    ]()) {
      const parent = parentOf(draft, thing.id) ?? "";
      const siblings = draft.childrenOf(parent);
      const other = place.target && findAll(this.things, place.target)[0];
      if (other && draft.subtree(thing.id).includes(other.id)) throw new Unapplied("it cannot go inside itself");
      const isPane = /^(tabs-ui|accordion-ui)$/.test(tagAt(draft, parent));
      if (isPane || (!other && /^(before|after)$/.test(where))) {
        const holder = draft.get(parent);
        const key = tabOf(draft, thing.id) ? "tabs" : "children";
        const [list, at] = [asList(holder[key]), siblings.indexOf(thing.id)];
        if (other && !siblings.includes(other.id)) throw new Unapplied("a tab can only move among the other tabs");
        if (list.length > 0)
          holder[key] = list
            .toSpliced(at, 1)
            .toSpliced(stepTo(at, list.length, other && siblings.indexOf(other.id)), 0, list[at]);
      } else {
        // A marker holds the new place, since taking the thing out may shift or remove what is around it.
        const spot = spotFor(draft, thing.kind, place);
        const marker = draft.add("marker", "Divider");
        insert(draft, spot.parent, spot.index, marker);
        detach(draft, thing.id);
        const index = draft.childrenOf(spot.parent).indexOf(marker);
        draft.get(spot.parent).children = draft.childrenOf(spot.parent).toSpliced(index, 1);
        draft.components.delete(marker);
        settle(draft, thing.id, { parent: spot.parent, index });
      }
      this.note("move", thing.id);
    }
  }

  private swap({ target, other }: Of<"swap">): void {
    const { draft } = this;
    const [one, two] = [this.member(target), this.member(other)];
    if (one && two && one.owner.id === two.owner.id) {
      const { members } = one;
      this.withMembers(
        one.owner,
        members.with(one.at, members[two.at] as Member).with(two.at, members[one.at] as Member),
      );
      return;
    }
    const [first, second] = [findOne(this.things, target).id, findOne(this.things, other).id];
    if (draft.subtree(first).includes(second) || draft.subtree(second).includes(first))
      throw new Unapplied("one is inside the other");
    const [firstParent, secondParent] = [parentOf(draft, first), parentOf(draft, second)];
    const [firstTab, secondTab] = [tabOf(draft, first), tabOf(draft, second)];
    if (firstTab && secondTab) [firstTab.title, secondTab.title] = [secondTab.title, firstTab.title];
    redirect(draft, firstParent, first, "");
    redirect(draft, secondParent, second, first);
    redirect(draft, firstParent, "", second);
    this.note("move", first);
    this.note("move", second);
  }

  private replace({ target, item, keepLabel }: Of<"replace">): void {
    const { draft } = this;
    for (const thing of findAll(this.things, target)) {
      if (isOneOf(CONTAINERS, thing.kind) && keepLabel)
        throw new Unapplied(`a ${thing.kind} cannot change its kind without losing what it holds`);
      const { value, ...old } = itemOf(draft, thing);
      const keepsValue = /^(stat|progress|checkbox|switch)$/.test(item.kind);
      const label = thing.label || undefined;
      const wanted = keepLabel ? { ...old, ...(keepsValue && { value }), ...item, label } : item;
      this.note("replace", redraw(draft, thing, wanted));
    }
  }

  private set({ target, settings, said }: Of<"set">): void {
    const found = findAll(this.things, target);
    for (const thing of found) {
      // "Change the button to 2" gives a label, where "set Volume to 2" gives a value.
      if (settings.value !== undefined && /^(button|link|heading|text|badge)$/.test(thing.kind)) {
        this.rename({ op: "rename", said, target, label: String(settings.value) });
        return;
      }
      applySettings(this.draft, thing, settings);
      this.note("update", thing.id);
    }
  }
}
