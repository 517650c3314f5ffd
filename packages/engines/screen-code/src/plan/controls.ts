// What the controls of one page or layout do, as steps.
import {
  type Action,
  allNodes,
  type Field,
  type Form,
  formsByButton,
  has,
  isField,
  labelOf,
  type Node,
} from "@core/screen";
import type { Losses } from "@core/screen-formats/shared";
import { nameOf } from "./labels.ts";
import { keyName } from "./names.ts";
import {
  type Expression,
  literal,
  notesOf,
  type Parameter,
  type PlannedAction,
  type PlannedRoute,
  plain,
  type Step,
  variable,
} from "./notes.ts";
import { cast, type Item, record, type Scope, type Typed, type Values } from "./values.ts";

/** What the pages and layouts of one app share. */
export interface Shared {
  losses: Losses;
  /** By page id. */
  routes: Map<string, PlannedRoute>;
  /** By source. */
  actions: Map<string, PlannedAction>;
}

/** What the controls need to know of their page or layout. */
export interface Surroundings {
  id: string;
  params: string[];
  values: Values;
  forms: Form[];
  nodes: Map<string, Node>;
  parents: Map<string, Node | undefined>;
  scopes: Map<string, Scope>;
  /** By the id of a box that repeats, or of a dialog that is given one, its item. */
  items: Map<string, Item>;
  /** The name of an overlay or a switch. */
  nameOf(target: Node): string;
  /** The lists that are added to or removed from, by their paths. */
  edited: Set<string>;
}

type Call = Extract<Step, { do: "call" }>;
type Argument = Typed & { name: string };

export class Controls {
  private readonly formOf: Map<string, Form>;
  private readonly labels = new Map<string, number>();

  constructor(
    private readonly around: Surroundings,
    private readonly shared: Shared,
  ) {
    this.formOf = formsByButton(around.forms);
    for (const node of around.nodes.values())
      if (has(node, "pressed")) this.labels.set(nameOf(node), (this.labels.get(nameOf(node)) ?? 0) + 1);
  }

  private above(node: Node): Node[] {
    const parent = this.around.parents.get(node.id);
    return parent ? [parent, ...this.above(parent)] : [];
  }

  /** Whether a dialog asks once more before a form is sent, and so is given that form's values. */
  confirms = (dialog: Node) =>
    this.around.forms.some(({ confirms }) => confirms.some((button) => this.above(button).includes(dialog)));

  /** The words that tell a control from others with its label: the title of the nearest box that has one. */
  private topicOf(node: Node): string | undefined {
    if ((this.labels.get(nameOf(node)) ?? 0) < 2 || this.around.scopes.get(node.id)?.items.length) return undefined;
    const titleOf = (box: Node) =>
      plain(labelOf(box)) ?? plain(allNodes([box]).find((each) => has(each, "words"))?.text);
    for (const box of this.above(node)) if (titleOf(box)) return titleOf(box);
    return undefined;
  }

  /** A call of the action for an event or, with none, for a control's label. It also passes the item and the route's parameters. */
  private call(event: string | undefined, label: string, first: Argument[], scope: Scope): Call {
    const { id, params } = this.around;
    const source = event === undefined ? `control ${id} ${label}` : `event ${event}`;
    const wanted = event === undefined ? [label, `${id} ${label}`] : [event];
    const action = this.shared.actions.get(source) ?? {
      source,
      wanted: wanted.map((each) => keyName(each, "action")),
      name: "",
      event,
      uses: [],
      result: {},
    };
    this.shared.actions.set(source, action);
    const item = scope.items.at(-1);
    const args = [
      ...first,
      ...(item && first[0]?.name !== "payload"
        ? [{ name: item.name, type: item.shape.type, expression: variable(item.name) }]
        : []),
      ...(params.length > 0 ? [{ name: "params", type: paramsType(params), expression: variable("params") }] : []),
    ];
    action.uses.push(args.map(({ name, type }): Parameter => ({ name, type })));
    return { do: "call", action, args: args.map(({ expression }) => expression) };
  }

  /** For a control that the design gives nothing to do. */
  idle(node: Node, label: string, scope: Scope): Step[] {
    const topic = this.topicOf(node);
    const payload = topic
      ? [{ name: "payload", ...record([["of", { expression: literal(topic), type: "string" }]]) }]
      : [];
    return this.finished([...this.checksOf(node, scope), this.call(undefined, label, payload, scope)], node);
  }

  /** For a field outside a form, or a pager: it hands on its new value. */
  changed(node: Node, label: string, key: string, type: string, scope: Scope): Step[] {
    const value = { name: "change", ...record([[key, { expression: variable("value"), type }]]) };
    return this.finished([this.call(undefined, label, [value], scope)], node);
  }

  private send(node: Node, action: Extract<Action, { do: "submit" }>, scope: Scope): Step[] {
    const form = this.formOf.get(node.id);
    if (!form) {
      if (!action.payload && [...this.around.nodes.values()].some(isField))
        this.shared.losses.add(
          "form",
          node,
          "A button that submits is in no form with fields, so it checks and sends none.",
        );
      return [this.call(action.event, nameOf(node), this.payload(action.payload, scope), scope)];
    }
    const isConfirm = form.confirms.includes(node);
    const asksFirst = node.actions?.some(
      (each) => each.do === "open" && this.confirms(this.around.nodes.get(each.target) as Node),
    );
    if (!isConfirm && asksFirst && !action.event) return [];
    const { values } = this.around;
    const isSentAs = (field: Field | undefined, key: string) => field?.name === key && form.fields.includes(field);
    const more = Object.entries(action.payload ?? {}).filter(([key, value]) => !isSentAs(values.writerOf(value), key));
    const expression: Expression =
      more.length > 0
        ? { is: "values", hasForm: true, more: values.of(Object.fromEntries(more), scope, true).expression }
        : variable("values");
    const sender = isConfirm ? (form.buttons[0] ?? node) : node;
    const label = [nameOf(sender), this.topicOf(sender) ?? []].flat().join(" ");
    return [this.call(action.event, label, [{ name: "values", type: "Values", expression }], scope)];
  }

  private payload(given: object | undefined, scope: Scope): Argument[] {
    const entries = Object.entries(given ?? {}).map(([key, value]): [string, Typed] => [
      key,
      this.around.values.of(value, scope, true),
    ]);
    return entries.length > 0 ? [{ name: "payload", ...record(entries) }] : [];
  }

  /** A parameter comes from the item, from this page's own, from its data, or else from the action before. */
  private go(node: Node, route: PlannedRoute, scope: Scope, call: Call | undefined): Step {
    const { values, params: own } = this.around;
    const params = Object.entries(route.params).map(([name, sample]): [string, Expression] => {
      const item = scope.items.findLast(({ shape }) => shape.at([name]));
      if (item) return [name, variable(item.name, name)];
      if (own.includes(name)) return [name, variable("params", name)];
      const paths = [name, ...values.sources.map((source) => `${source}/${name}`)].map((path) =>
        values.stored({ path: `/${path}` }, scope),
      );
      const stored = paths.find(({ expression }) => expression.is === "path");
      if (stored) return [name, stored.expression];
      if (!call) {
        this.shared.losses.add(
          "parameter",
          node,
          `Nothing here gives ":${name}" of ${route.path}, so a sample stands in.`,
        );
        return [name, literal(sample)];
      }
      call.keepsResult = true;
      call.action.result[name] = sample;
      return [name, variable("result", name)];
    });
    return { do: "go", route, params };
  }

  private show(
    node: Node,
    action: Extract<Action, { do: "open" | "close" | "toggle" }>,
    scope: Scope,
    hasValues: boolean,
  ): Step[] {
    const { nodes, items, scopes, nameOf } = this.around;
    const target =
      action.target === undefined
        ? [node, ...this.above(node)].find((each) => has(each, "overlay"))
        : nodes.get(action.target);
    if (!target)
      this.shared.losses.add("target", node, `There is nothing for a control to ${action.do}, so it does not.`);
    // What opens under its button closes by itself.
    if (!target || notesOf(target).isAnchored) return [];
    const itemFor = (wanted: Item | undefined) => scope.items.find(({ path }) => path === wanted?.path);
    if (target.kind !== "dialog") {
      const item = itemFor(scopes.get(target.id)?.items.at(-1));
      return [{ do: action.do, name: nameOf(target), args: item ? [variable(item.name)] : [] }];
    }
    const wanted = items.get(target.id);
    const given = itemFor(wanted);
    const args: Expression[] = wanted ? [given ? variable(given.name) : literal(wanted.shape.fitted())] : [];
    if (this.confirms(target))
      args.push(hasValues ? variable("values") : { is: "values", hasForm: false, more: literal({}) });
    return [{ do: action.do, name: nameOf(target), args: action.do === "close" ? [] : args }];
  }

  private edit(node: Node, action: Extract<Action, { do: "add" | "remove" }>, scope: Scope): Step[] {
    const { items, edited, forms } = this.around;
    const own = action.do === "add" ? items.get(action.target) : scope.items.at(-1);
    // A dialog is given its item alone, and finds the list by its path.
    const list = own && [...items.values()].find((each) => each.path === own.path && each.list)?.list;
    const isInReach =
      list?.is === "path" && (list.root === "data" || scope.items.some(({ name }) => name === list.root));
    if (!own || !isInReach) {
      this.shared.losses.add(
        "target",
        node,
        `A control is outside the list that it should ${action.do} an item of, so it calls an action.`,
      );
      return [this.call(undefined, nameOf(node), [], scope)];
    }
    edited.add(own.path);
    const reached = { ...list, mayLack: list.root === "data" && !scope.hasData };
    if (action.do === "add") return [{ do: "add", list: reached, item: literal(own.shape.fitted()) }];
    // A form sends its lists whole. Outside one, the app must hear of the removal now.
    const isSent = forms.some(({ fields }) =>
      fields.some((field) => this.around.scopes.get(field.id)?.items.some(({ path }) => path === own.path)),
    );
    const removal: Step = { do: "remove", list: reached, item: variable(own.name) };
    return isSent ? [removal] : [this.call(`remove ${own.name}`, "", [], scope), removal];
  }

  /** After an action, its dialog closes and the data is loaded again, unless the page is left. */
  private finished(steps: Step[], node: Node): Step[] {
    const does = (...verbs: Step["do"][]) => steps.some((step) => verbs.includes(step.do));
    if (!does("call") || does("go", "back", "link")) return steps;
    const form = this.formOf.get(node.id);
    const isMain = !!form || (node.kind === "button" && (node.variant === "primary" || node.variant === "danger"));
    const senders = form?.confirms.includes(node) ? [node, ...form.buttons.slice(0, 1)] : [node];
    for (const dialog of isMain
      ? senders.flatMap((each) => this.above(each).find(({ kind }) => kind === "dialog") ?? [])
      : []) {
      const name = this.around.nameOf(dialog);
      const stays = steps.some((step) => "name" in step && (step.name === name || step.do === "open"));
      if (!stays) steps.push({ do: "close", name, args: [] });
    }
    return this.around.values.sources.length > 0 && !does("remove", "reload") ? [...steps, { do: "reload" }] : steps;
  }

  private checksOf(node: Node, scope: Scope): Step[] {
    const { values } = this.around;
    return (isField(node) ? [] : (node.checks ?? [])).map(
      ({ condition, message }): Step => ({
        do: "ensure",
        condition: values.of(condition, scope, true).expression,
        message,
      }),
    );
  }

  stepsOf(node: Node, actions: Action[], scope: Scope): Step[] {
    const { values } = this.around;
    const steps = this.checksOf(node, scope);
    const add = (...more: Step[]) => steps.push(...more);
    for (const action of actions) {
      if (action.do === "submit") add(...this.send(node, action, scope));
      else if (action.do === "event") add(this.call(action.name, "", this.payload(action.payload, scope), scope));
      else if (action.do === "link") add({ do: "link", url: cast(values.of(action.url, scope), "string") });
      else if (action.do === "back") add({ do: "back" });
      else if (action.do === "add" || action.do === "remove") add(...this.edit(node, action, scope));
      else if (action.do === "retry")
        add(values.sources.length > 0 ? { do: "reload" } : this.call("retry", "", [], scope));
      else if (action.do === "navigate")
        add(
          this.go(
            node,
            this.shared.routes.get(action.page) as PlannedRoute,
            scope,
            steps.findLast((step) => step.do === "call"),
          ),
        );
      else if (action.do !== "foreign") add(...this.show(node, action, scope, this.formOf.has(node.id)));
    }
    return this.finished(steps, node);
  }
}

export const paramsType = (names: string[]) => `{ ${names.map((name) => `${name}: string`).join("; ")} }`;
