import {
  type Action,
  defined,
  type Form,
  isBinding,
  type Json,
  labelOf,
  type Node,
  type Overlay,
  valueAt,
} from "@core/screen";
import { eventName, type Sheet } from "../a2ui/sheet.ts";
import { isListAction } from "../shared/events.ts";

/** By tag, the event of a click, where it is not "press". */
export const CLICKS: Record<string, string> = {
  "nav-item-ui": "nav-select",
  "menu-item-ui": "click",
  "list-item-ui": "click",
  "card-ui": "click",
};

/** The `wireComponents` actions of one page. */
export class Wiring {
  /** The dialogs that are being written, the innermost last. */
  readonly inside: Overlay[] = [];
  private readonly openPaths = new Map<Node, string>();
  /** For a form whose required fields must stop it: by its holder and by its button, the id of its FormContainer. */
  private readonly containers = new Map<Node | undefined, string>();
  private readonly rewired = new Set<string>();

  constructor(private readonly sheet: Sheet) {
    for (const form of sheet.forms.filter((each) => this.needsCheck(each))) {
      const { holder, buttons } = form;
      const lead = buttons.find((button) => button.kind === "button" && button.variant === "primary") ?? buttons[0];
      const id = holder?.kind === "form" ? sheet.idOf(holder) : sheet.names.take(`${holder?.id ?? "root"}_form`);
      if (holder?.kind !== "form") this.containers.set(holder, id);
      if (lead?.kind === "button") this.containers.set(lead, id);
    }
  }

  /** A form of Adia's own is left as it is, unless a field has become required. */
  private needsCheck({ fields, buttons }: Form): boolean {
    const { sheet } = this;
    return (
      fields.some((field) => field.required && !sheet.own(field)?.parts?.required) &&
      !buttons.some((button) => sheet.own(button)?.parts?.form)
    );
  }

  /** Only a browser's form holds a submit back, so a holder gets one and its button submits it. */
  formOf(node: Node | undefined): string | undefined {
    const kept = node && this.sheet.own(node)?.parts?.form?.id;
    return this.containers.get(node) ?? (typeof kept === "string" && this.sheet.nodes.has(kept) ? kept : undefined);
  }

  /** The path that says whether an overlay shows. */
  openPath(overlay: Overlay): string {
    const { sheet } = this;
    const kept = sheet.own(overlay)?.props?.open;
    const path =
      this.openPaths.get(overlay) ??
      (isBinding(kept) ? kept.path : sheet.newPath(`${labelOf(overlay) ?? overlay.kind} open`));
    if (
      !this.openPaths.has(overlay) &&
      (!isBinding(kept) || (valueAt(sheet.surface.data, path) === true) !== !!overlay.open)
    )
      sheet.put(path, !!overlay.open);
    this.openPaths.set(overlay, path);
    return path;
  }

  on(target: string, event: string, handler: string, config?: Json): void {
    this.rewired.add(`${event} ${target}`);
    this.sheet.surface.actions.push(defined({ event: { event, target }, handler, config }));
  }

  set(target: string, event: string, path: string, value: unknown): void {
    this.on(target, event, "update-model", { path, value: { from: "literal", value } });
  }

  /** Wires what a click on `id` does. A link that its `href` follows needs nothing more. */
  click(node: Node, id: string, actions: Action[] = [], event = "press", hasHref = false): void {
    const { sheet } = this;
    const form = node.kind === "button" ? this.formOf(node) : undefined;
    const [target, trigger] = form ? [form, "submit"] : [id, event];
    for (const action of actions) {
      if (action.do === "submit" || action.do === "event") {
        // A submit with no event of its own, before a dialog, only checks the fields.
        if (action.do === "submit" && !action.event && actions.some((each) => each.do === "open")) continue;
        const sources = Object.entries(sheet.payloadOf(node, action) ?? {}).map(([key, value]) => [
          key,
          isBinding(value) ? { from: "model", path: value.path } : { from: "literal", value },
        ]);
        const name = (action.do === "event" ? action.name : action.event) ?? eventName(node);
        this.on(
          target,
          trigger,
          "emit-event",
          defined({ eventName: name, detail: sources.length > 0 ? Object.fromEntries(sources) : undefined }),
        );
      } else if (action.do === "navigate") this.on(target, trigger, "navigate", { path: `/${action.page}` });
      else if (action.do === "link") hasHref || this.on(target, trigger, "navigate", { path: action.url });
      else if (action.do === "back") this.on(target, trigger, "navigate-back");
      else if (isListAction(action)) this.on(target, trigger, "emit-event", { eventName: action.do });
      else if (action.do !== "foreign") this.show(action, node, target, trigger);
      else if (action.format === sheet.format) sheet.surface.actions.push(action.content);
      else sheet.losses.add("action", node, `An action of ${action.format} is left out.`);
    }
  }

  private show(
    action: Extract<Action, { do: "open" | "close" | "toggle" }>,
    node: Node,
    target: string,
    event: string,
  ): void {
    const overlay = action.target === undefined ? this.inside.at(-1) : this.sheet.nodes.get(action.target);
    // A menu and a popover hold their own trigger.
    if (overlay?.kind === "menu" || overlay?.kind === "popover") return;
    if (overlay?.kind === "dialog") this.set(target, event, this.openPath(overlay), action.do !== "close");
    else if (action.target === undefined) this.on(target, event, "emit-event", { eventName: "close" });
    else this.sheet.losses.add("action", node, "Only a dialog, a menu or a popover can be opened and closed.");
  }

  /** Gives back the source's other wiring, for the components that are still there. */
  restore(): void {
    const { surface, page } = this.sheet;
    const kept = (this.sheet.own(page)?.props?.wiring ?? []) as Json[];
    const stands = ({ event, target }: Json) =>
      !target || (surface.components.has(String(target)) && !this.rewired.has(`${event} ${target}`));
    surface.actions = [...kept.filter(({ event }) => stands(Object(event))), ...surface.actions];
  }
}
