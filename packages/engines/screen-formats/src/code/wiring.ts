// What one component's controls do: its state, its forms and its handlers.
import {
  type Action,
  actionsIn,
  allNodes,
  childrenOf,
  type Form,
  formsByButton,
  formsOf,
  isField,
  isOverlay,
  labelOf,
  type Names,
  type Node,
  walk,
} from "@core/screen";
import type { Losses } from "../shared/losses.ts";
import { Code, type Value } from "./jsx.ts";
import { camelName, identifiers, upper } from "./names.ts";
import { Printer } from "./print.ts";
import { said } from "./tidy.ts";

/** What differs between the targets. */
export interface Dialect {
  /** The hook behind a form that code refers to. */
  formHook: string;
  isValid(form: string): string;
  values(form: string): string;
  follow(url: string): string;
}

/** What the components of one export share. */
export interface App {
  losses: Losses;
  /** By page id, its key in `routes`. */
  routes: Map<string, string>;
  /** By event, its key in `actions`. */
  events: Map<string, string>;
  eventNames: Names;
}

/** A form cannot hold another. */
export function innermostForms(nodes: Node[], losses: Losses): Form[] {
  const all = formsOf(nodes);
  const holders = new Set(all.map(({ holder }) => holder));
  return all.filter(({ holder }) => {
    const inside = holder ? childrenOf(holder) : nodes.filter(({ kind }) => kind !== "dialog");
    const isAround = allNodes(inside).some((node) => holders.has(node));
    if (isAround)
      losses.add(
        "form",
        holder,
        "A form cannot hold another, so the outer one's buttons act without checking its fields.",
      );
    return !isAround;
  });
}

export class Wiring {
  /** The hooks at the top of the component. */
  readonly hooks: string[] = [];
  readonly forms: Form[];
  private readonly formOfButton: Map<string, Form>;
  private readonly formNames = new Map<Form, string>();
  private readonly nodes = new Map<string, Node>();
  private readonly overlayAround = new Map<string, Node | undefined>();
  private readonly controls = new Map<string, Node[]>();
  private readonly states = new Map<string, string>();
  private hasFields = false;
  private readonly fieldNames = identifiers();

  constructor(
    nodes: Node[],
    private readonly app: App,
    private readonly dialect: Dialect,
    private readonly names: Names,
  ) {
    walk(nodes, (node, parent) => {
      this.nodes.set(node.id, node);
      this.hasFields ||= isField(node);
      this.overlayAround.set(node.id, isOverlay(node) ? node : parent && this.overlayAround.get(parent.id));
      for (const action of actionsIn(node)) {
        const target = this.targetOf(action, node);
        if (target) this.controls.set(target, [...(this.controls.get(target) ?? []), node]);
      }
    });
    this.forms = innermostForms(nodes, app.losses);
    this.formOfButton = formsByButton(this.forms);
  }

  node = (id: string) => this.nodes.get(id);
  formOf = (button: Node) => this.formOfButton.get(button.id);
  /** The nodes that open, close or toggle it. */
  controlsOf = (node: Node) => this.controls.get(node.id) ?? [];
  fieldName = (field: Node & { name?: string }) =>
    field.name ??
    this.fieldNames.take(camelName(said(labelOf(field)) ?? said(Reflect.get(field, "placeholder")), field.kind));

  /** The name of the state that says whether it shows. */
  state(node: Pick<Node, "id" | "kind">, starts: boolean, label?: string): string {
    let name = this.states.get(node.id);
    if (!name) {
      name = this.names.take(`${camelName(label ?? node.id, node.kind)}Open`);
      this.states.set(node.id, name);
      this.hooks.push(`const [${name}, set${upper(name)}] = useState(${starts});`);
    }
    return name;
  }

  stateOf(node: Node): string {
    const opens = (control: Node) =>
      actionsIn(control).some((action) => action.do === "open" && action.target === node.id);
    const starts = isOverlay(node)
      ? (node.open ?? this.controlsOf(node).length === 0)
      : !this.controlsOf(node).some(opens);
    return this.state(node, starts);
  }

  formName(form: Form): string {
    let name = this.formNames.get(form);
    if (!name) {
      name = this.names.take(
        this.forms.length > 1 ? `${camelName(said(form.buttons[0] && labelOf(form.buttons[0])), "main")}Form` : "form",
      );
      this.formNames.set(form, name);
      this.hooks.push(`const ${name} = ${this.dialect.formHook};`);
    }
    return name;
  }

  /** Where the actions lead, if that is all that they do. */
  destination(actions: Action[] = []): Code | string | undefined {
    const [only] = actions;
    if (actions.length !== 1) return undefined;
    if (only?.do === "navigate") return new Code(`routes.${this.app.routes.get(only.page)}`, false, "Route");
    return only?.do === "link" ? said(only.url) : undefined;
  }

  handler(node: Node, actions = node.actions): Code | undefined {
    const steps = this.steps(node, actions);
    if (steps.length === 0) return undefined;
    if (steps.length === 1 && steps[0] === "back()") return new Code("back", true, "() => void");
    return new Code(
      steps.length === 1 && !steps[0]?.startsWith("if ") ? `() => ${steps[0]}` : `() => {\n${steps.join(";\n")};\n}`,
      true,
      "() => void",
    );
  }

  /** `checked` is the code for the values of a form that has passed its check. */
  steps(node: Node, actions: Action[] = [], checked?: string): string[] {
    const literal = (value: unknown) => new Printer(this.names).value(value as Value);
    return actions.flatMap((action): string | string[] => {
      switch (action.do) {
        case "navigate":
          return `navigate(routes.${this.app.routes.get(action.page)})`;
        case "link":
          return this.dialect.follow(literal(action.url));
        case "back":
          return "back()";
        case "event":
          return `${this.event(action.name)}(${action.payload ? literal(action.payload) : ""})`;
        case "submit": {
          const form = this.formOf(node);
          if (!form && !action.payload && this.hasFields)
            this.app.losses.add(
              "form",
              node,
              "A button that submits is in no form with fields, so it checks and sends none.",
            );
          const asksFirst = !!form && form.confirms.length > 0 && !form.confirms.includes(node);
          const check =
            form && !checked && !form.confirms.includes(node)
              ? [`if (!${this.dialect.isValid(this.formName(form))}) return`]
              : [];
          if (asksFirst && !action.event) return check;
          const values =
            checked ??
            (form ? this.dialect.values(this.formName(form)) : action.payload ? literal(action.payload) : "");
          const sender = form?.confirms.includes(node) ? (form.buttons[0] ?? node) : node;
          return [...check, `${this.event(action.event ?? camelName(said(labelOf(sender)), "submit"))}(${values})`];
        }
        case "foreign":
          return [];
        default: {
          const target = this.nodes.get(this.targetOf(action, node) ?? "");
          if (!target) {
            this.app.losses.add("target", node, `There is nothing for a control to ${action.do}, so it does not.`);
            return [];
          }
          const state = this.stateOf(target);
          return `set${upper(state)}(${action.do === "toggle" ? `!${state}` : action.do === "open"})`;
        }
      }
    });
  }

  private targetOf(action: Action, node: Node): string | undefined {
    if (action.do === "close") return action.target ?? this.overlayAround.get(node.id)?.id;
    return "target" in action ? action.target : undefined;
  }

  private event(name: string): string {
    const { events, eventNames } = this.app;
    if (!events.has(name)) events.set(name, eventNames.take(camelName(name, "action")));
    return `actions.${events.get(name)}`;
  }
}

/** The props of a dialog, or of anything else that code opens. */
export const openProps = (state: string) => ({
  open: new Code(state, true, "boolean"),
  onOpenChange: new Code(`set${upper(state)}`, true, "(open: boolean) => void"),
});
