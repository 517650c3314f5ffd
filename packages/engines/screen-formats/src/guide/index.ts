import { KINDS } from "@core/screen/kinds";
import type { SourceFormat } from "../names.ts";
import { WIREFRAME_GUIDE } from "./wireframe.ts";

export { WIREFRAME_GUIDE };

const KEEPS: Record<SourceFormat, string> = {
  wireweave: "the shortest. It keeps layout, fields, behaviour and data, but no payloads or functions.",
  a2ui: "read as v0.8 to v1.0 and written as v0.9, a surface a page. It keeps bindings, repeats, functions and checks. Lists stand in for tables and charts, and there are no sizes.",
  adia: "a surface a page, with real tables, charts and dialogs. It keeps bindings, conditions and events; repeats and functions are written out.",
  fuaran:
    "one tree, with pages as a Switch on the State key page. A form is one column; bindings and conditions use State keys.",
  screen: "the model itself as JSON. It loses nothing, and holds each format's own extras as foreign.",
  html: "read only, as a desktop shows it. Scripts and hidden parts are dropped.",
};

function modelGuide(): string {
  const FLOW = Object.keys(KINDS.stack.props.shape);
  const FIELD = Object.keys(KINDS.checkbox.props.shape);
  const lines = Object.entries(KINDS).map(([kind, { about, props }]) => {
    const names = Object.keys(props.shape);
    const shared = [FLOW, FIELD].find((each) => each.every((name) => names.includes(name))) ?? [];
    const own = names.filter((name) => !shared.includes(name));
    return `${kind}${shared === FLOW ? "[]" : shared === FIELD ? "*" : ""}${own.length > 0 ? ` (${own.join(" ")})` : ""}: ${about}`;
  });
  return `A screen is {version: 2, pages: [{id, title, route, layout, data, children, states: {loading, empty, error}}], layouts: [{id, children}]}.
A node is {id, kind, …}; ids are unique in a page. Any node: aria actions width height maxWidth padding grow span {base sm md lg xl} when {path is} checks.
[] also takes ${FLOW.join(" ")}. * also takes ${FIELD.join(" ")}.
${lines.join("\n")}
Words and values may be {path} into the page's data. options are [{label, value}], entries [{label, icon, actions, current, entries}], columns [{label}], series [{name, values}].
An action is {do, …}: navigate page, link url, back, open|close|toggle target, submit event, event name payload, add target, remove, retry.
The sketch {title, items} of generate_ui is read too.`;
}

/** How to write a screen, and what each format keeps, in under 5,000 characters. */
export function guide(format: SourceFormat = "wireweave"): string {
  const keeps = Object.entries(KEEPS).map(([name, text]) => `${name}: ${text}`);
  const advice = `${format}: ${KEEPS[format]}\nDo not write it by hand: write Wireweave, and convert that.\n\n`;
  const how = format === "screen" ? modelGuide() : (format === "wireweave" ? "" : advice) + WIREFRAME_GUIDE;
  return `${how}\n\nWhat each format keeps\n${keeps.join("\n")}`;
}
