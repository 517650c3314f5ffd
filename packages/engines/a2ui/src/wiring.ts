const list = (words: string) => words.split(" ");

const controller = (type: string, manages: string, state: string, commands: string, config: object) => ({
  type: `${type}Controller`,
  manages,
  commands: list(commands),
  config,
  /** The state keys that `bind` may map to paths in the data model. */
  bind: list(state),
});

const handler = (type: string, purpose: string, required: string[], optional: string[] = []) => ({
  type,
  purpose,
  required,
  optional,
});

const EVENTS = {
  press: "A button or item was activated.",
  submit: "A form was sent; carries its values.",
  input: "A control's value is being edited; carries the value.",
  change: "A control's value was committed; carries the value.",
  select: "An item was chosen; carries it.",
  toggle: "Something opened or closed; carries its state.",
  dismiss: "An overlay or message was closed.",
  navigate: "A route was asked for; carries its path.",
  mount: "The element joined the page.",
  unmount: "The element left the page.",
  focus: "The element took focus.",
  blur: "The element lost focus.",
  drag: "A drag began.",
  drop: "A dragged item was released.",
};

export const wiringCatalog = {
  controllers: [
    controller("Form", "Field values and their errors", "values errors dirty valid", "set validate reset setInitial", {
      initial: "the starting values",
    }),
    controller(
      "DataStream",
      "A rolling list of live data",
      "data status error",
      "push pushMany connect poll consume stop clear",
      { max: 100, throttle: 0, sample: 1, initial: "the starting items" },
    ),
    controller("Selection", "Which items are chosen", "selected multiple", "select deselect toggle clear selectAll", {
      multiple: false,
      initial: "the items chosen at first",
    }),
    controller("Toggle", "One on or off value", "on", "toggle set", { initial: false }),
    controller(
      "Accordion",
      "Which sections are open",
      "expanded multiple",
      "toggle expand collapse collapseAll expandAll",
      { multiple: false, initial: "the sections open at first" },
    ),
    controller("StateMachine", "The current state of a flow", "state", "send transition reset", {
      initial: "the first state",
      states: "each state's transitions",
    }),
  ],
  handlers: [
    handler("submit-resource", "Send data to a URI, by POST unless told otherwise.", ["uri"], ["method", "body"]),
    handler("update-model", "Write a value into the data model.", ["path", "value"]),
    handler("navigate", "Go to a route, given as path or navigate.", [], ["path", "navigate"]),
    handler("navigate-back", "Go to the previous route.", []),
    handler("controller-command", "Run a controller's command.", ["controllerId", "command"], ["args"]),
    handler("emit-event", "Dispatch a DOM event.", ["eventName"], ["detail"]),
    handler("refresh-source", "Load a data source again.", ["sourceId"]),
    handler("notify", "Show a short message.", ["message"], ["variant"]),
  ],
  events: Object.entries(EVENTS).map(([event, payload]) => ({ event, payload })),
  refreshStrategies: list("once on-focus interval:{ms} stream on-action:{name}"),
  valueSources: list("event-detail event-target model literal param"),
  associationTypes: list("routes-to feeds shares-context depends-on triggers contains slots-into"),
};

export const wiringRegistry = {
  controllers: wiringCatalog.controllers.map(({ type }) => type),
  handlers: wiringCatalog.handlers.map(({ type }) => type),
  uriSchemes: list("resource api mock"),
};
