import { type Action, camel, defined, type Json, labelOf, type Node } from "@core/screen";
import { eventName, type Sheet } from "./sheet.ts";
import { requiredCheck } from "./write-fields.ts";

export const openEvent = (overlay: Node) =>
  camel(`open ${typeof labelOf(overlay) === "string" ? labelOf(overlay) : ""}`);

const event = (name: string, context?: Json) => ({ event: defined({ name, context }) });
const escaped = (url: string) =>
  new URL(url).href.replace(/[^\w\-.~:/?#@!$&'()*+,;=%]|%(?![\da-f]{2})/gi, encodeURIComponent);

function actionOf(action: Action | undefined, node: Node, sheet: Sheet): Json {
  switch (action?.do) {
    case "submit":
    case "event": {
      const payload = sheet.payloadOf(node, action);
      const isEmpty = action.do === "submit" && Object.keys(payload ?? {}).length === 0;
      return event(
        (action.do === "event" ? action.name : action.event) ?? eventName(node),
        isEmpty ? undefined : payload,
      );
    }
    case "navigate":
      return event("navigate");
    case "link": {
      const { url } = action;
      if (typeof url !== "string" || URL.canParse(url))
        return { functionCall: { call: "openUrl", args: { url: typeof url === "string" ? escaped(url) : url } } };
      return event(eventName(node), url.startsWith("#") ? undefined : { url });
    }
    case "back":
    case "close":
      return event(action.do);
    case "open":
    case "toggle":
      return event(openEvent(sheet.nodes.get(action.target) ?? node));
    case "foreign":
      if (action.format === sheet.format) return action.content;
      sheet.losses.add("action", node, `An action of ${action.format} is an event here.`);
      return event(eventName(node));
    default:
      return event(action?.do ?? eventName(node));
  }
}

/** A Button has one action. Going to a page is an event whose `nextPage` names that page's surface. */
export function behaviourOf(node: Node, sheet: Sheet): Json {
  const { actions = [] } = node;
  const opens = actions.some((each) => each.do === "open" || each.do === "toggle");
  // A submit with no event of its own, before a dialog, only checks the fields.
  const telling = actions.filter((each) => !(opens && each.do === "submit" && !each.event));
  const [lead, ...others] = telling;
  const action = actionOf(lead, node, sheet);
  for (const each of telling) {
    if (each.do === "navigate" && action.event)
      Object.assign(action.event, { context: { ...Object(action.event).context, nextPage: each.page } });
    else if (others.includes(each) && each.do !== "open" && each.do !== "toggle")
      sheet.losses.add("action", node, `A Button has one action, so a "${each.do}" after it is left to the agent.`);
  }
  const needed = actions.some((each) => each.do === "submit")
    ? sheet.fieldsSentBy(node).filter(({ required }) => required)
    : [];
  const usual = needed.flatMap((field) => sheet.pathsOf(field).map((path) => requiredCheck(field.label, { path })));
  sheet.budget.spend(usual.length);
  const checks = node.checks ? [...(sheet.own(node) ? [] : usual), ...node.checks] : usual;
  return { action, checks: checks.length > 0 ? checks : undefined };
}
