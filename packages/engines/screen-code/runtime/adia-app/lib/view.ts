// Brings a fragment to life. A data attribute names a function of the fragment's script, or a path such as "order.total".
import { Field, submit } from "./fields";
import type { Params } from "./paths";
import { type Dialog, type Scope, type Script, scopeOf, within } from "./scope";
import { type Table, tableIn } from "./tables";
import { textOf, valueAt } from "./values";
import { runAt } from "./work";

export interface Fragment {
  template: HTMLTemplateElement;
  script: Script;
}

type Update = () => void;

/** One copy of a template. */
interface Block {
  update: Update;
  /** Its nodes, which it takes out of the page. */
  take(): DocumentFragment;
  first: ChildNode;
  last: ChildNode;
}

/** By the kit's element, the event that says that it was used. Any other is clicked. */
const EVENTS: Record<string, string> = { "button-ui": "press", "alert-ui": "close", "pagination-ui": "page-change" };

class View {
  private readonly script: Script;
  private readonly page?: () => Node;

  constructor(script: Script, page?: () => Node) {
    this.script = script;
    this.page = page;
  }

  private read(name: string, scope: Scope): unknown {
    const functions = { ...this.script.shows, ...this.script.does };
    return Object.hasOwn(functions, name) ? functions[name]?.(scope) : valueAt(scope, name.split("."));
  }

  block(template: HTMLTemplateElement, scope: Scope): Block {
    const content = document.importNode(template.content, true);
    const [first, last] = [new Comment(), new Comment()];
    content.prepend(first);
    content.append(last);
    const updates = [...content.querySelectorAll<HTMLElement>("*")].flatMap((element) =>
      element instanceof HTMLTemplateElement ? this.part(element, scope) : this.wire(element, scope),
    );
    const update = () => updates.forEach((each) => void each());
    const take = () => {
      const range = new Range();
      range.setStartBefore(first);
      range.setEndAfter(last);
      return range.extractContents();
    };
    update();
    return { update, take, first, last };
  }

  /** A template stands for the page in a layout, a list's items, a dialog, or what shows on a condition. */
  private part(template: HTMLTemplateElement, scope: Scope): Update[] {
    const { each, dialog, cell, as = "" } = template.dataset;
    if (cell !== undefined) return [];
    const anchor = new Comment();
    template.replaceWith(("page" in template.dataset && this.page?.()) || anchor);
    if (each)
      return [
        this.copies(
          template,
          anchor,
          () => [this.read(each, scope) ?? []].flat(),
          (item, at) => ({ [as]: item, [`${as}Index`]: at }),
          scope,
        ),
      ];
    if (dialog) return [this.dialog(template, anchor, scope[dialog] as Dialog, scope)];
    const condition = template.dataset.if;
    return condition
      ? [
          this.copies(
            template,
            anchor,
            () => (this.read(condition, scope) ? [true] : []),
            () => ({}),
            scope,
          ),
        ]
      : [];
  }

  /** Keeps one copy for each item. An item keeps its copy, and so what was typed in it, while others come and go. */
  private copies(
    template: HTMLTemplateElement,
    anchor: Comment,
    items: () => unknown[],
    names: (item: unknown, at: number) => Scope,
    outer: Scope,
  ): Update {
    let copies: { item: unknown; scope: Scope; block: Block }[] = [];
    return () => {
      const spare = copies;
      copies = items().map((item, at) => {
        const [old] = spare.splice(spare.findIndex((each) => each.item === item) >>> 0, 1);
        const scope = old ? Object.assign(old.scope, names(item, at)) : within(outer, names(item, at));
        old?.block.update();
        return old ?? { item, scope, block: this.block(template, scope) };
      });
      for (const { block } of spare) block.take();
      let previous: ChildNode = anchor;
      for (const { block } of copies) {
        if (previous.nextSibling !== block.first) previous.after(block.take());
        previous = block.last;
      }
    };
  }

  private dialog(template: HTMLTemplateElement, anchor: Comment, dialog: Dialog, scope: Scope): Update {
    const names = template.dataset.as?.split(" ") ?? [];
    const given = () => Object.fromEntries(names.map((name, at) => [name, dialog.given?.[at]]));
    const update = this.copies(template, anchor, () => (dialog.given ? [dialog.given] : []), given, scope);
    let opener: Element | null = null;
    return () => {
      const wasOpen = Boolean(opener);
      opener ??= dialog.given ? document.activeElement : null;
      update();
      const element = anchor.nextElementSibling;
      if (dialog.given && !wasOpen) {
        element?.setAttribute("open", "");
        element?.addEventListener("close", ({ target }) => target === element && dialog.close());
      }
      if (dialog.given) return;
      if (opener instanceof HTMLElement) opener.focus();
      opener = null;
    };
  }

  private wire(element: HTMLElement, scope: Scope): Update[] {
    const { text, table, properties, field, do: work, submit: send } = element.dataset;
    const updates = [...element.attributes].flatMap(({ name, value }): Update[] =>
      name.startsWith("data-bind-")
        ? [() => setAttribute(element, name.slice("data-bind-".length), this.read(value, scope))]
        : [],
    );
    if (element.matches("[data-name], [data-bind-data-name]")) keepName(element);
    if (text) updates.push(() => element.replaceChildren(textOf(this.read(text, scope))));
    if (properties) updates.push(() => void Object.assign(element, this.read(properties, scope)));
    if (table) updates.push(this.table(element, table, scope));
    if (field !== undefined || element.hasAttribute("data-bind-data-field")) this.field(element, scope);
    if (work)
      element.addEventListener(EVENTS[element.localName] ?? "click", (event) => {
        if (element.matches("a")) event.preventDefault();
        const value = (event as CustomEvent).detail?.page;
        if (!element.hasAttribute("disabled")) runAt(element, () => this.read(work, within(scope, { value })));
      });
    const sendForm = (event: Event) => {
      event.preventDefault();
      const form = element.closest("form");
      if (form && send) submit(form, (values) => this.read(send, within(scope, { values })));
    };
    // The kit's inputs raise `submit` on Enter, which a form hears only on its way down.
    if (send) element.addEventListener(element.matches("form") ? "submit" : "press", sendForm, true);
    return updates;
  }

  private field(element: HTMLElement, scope: Scope): void {
    const { value, checks, live, change } = element.dataset;
    const field = new Field(element);
    if (value) field.value = this.read(value, scope);
    if (checks) field.checks = () => this.read(checks, scope) as never;
    for (const type of live ? ["input", "change"] : [])
      element.addEventListener(type, () => Reflect.set(scope, live ?? "", field.value));
    let sent = JSON.stringify(field.value);
    if (change)
      element.addEventListener("change", () => {
        if (JSON.stringify(field.value) === sent || field.judge()) return;
        sent = JSON.stringify(field.value);
        runAt(element, () => this.read(change, within(scope, { value: field.value })));
      });
  }

  /** The templates beside a table draw its cells: a whole column's, or with `data-row` one row's. */
  private table(element: HTMLElement, name: string, scope: Scope): Update {
    const templates = [
      ...(element.parentElement?.querySelectorAll<HTMLTemplateElement>(":scope > template[data-cell]") ?? []),
    ];
    const cells = new Set<Block>();
    const show = tableIn(element, (key, row, at) => {
      const template = templates.find(({ dataset }) => dataset.cell === key && Number(dataset.row ?? at) === at);
      const block = template && this.block(template, within(scope, { [template.dataset.as ?? "row"]: row }));
      if (block) cells.add(block);
      return block?.take();
    });
    return () => {
      for (const block of cells) block.first.isConnected ? block.update() : cells.delete(block);
      show(this.read(name, scope) as Table);
    };
  }
}

function setAttribute(element: Element, name: string, value: unknown) {
  if (element.getAttribute(name) !== textOf(value)) element.setAttribute(name, textOf(value));
}

/** Some of the kit's elements write their own `aria-label` whenever they draw, so `data-name` is put back in its place. */
function keepName(element: HTMLElement) {
  const restore = () =>
    setAttribute(element.querySelector(":scope > dialog") ?? element, "aria-label", element.dataset.name);
  new MutationObserver(restore).observe(element, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-label", "data-name"],
  });
  restore();
}

/** A fragment's nodes. `page` gives those that stand in a layout's slot. */
export function mount({ template, script }: Fragment, params: Params, page?: () => Node): Node {
  let block: Block | undefined;
  block = new View(script, page).block(
    template,
    scopeOf(script, params, () => block?.update()),
  );
  return block.take();
}
