const each = (kinds, more = {}) =>
  kinds.split(" ").map((kind) => ({ kind, label: `My ${kind}`, ...structuredClone(more) }));
const options = { options: ["Oak", "Ash"] };
const pane = (label, ...items) => ({ kind: "section", label, items });

/** Every kind of the released `screen` argument, and some of its aliases. */
export const SKETCHES = {
  fields: {
    title: "Berth",
    description: "One night or more",
    items: [
      ...each("input email password number phone url search textarea date time datetime color file code"),
      { kind: "input", label: "Boat", required: true, hint: "As painted", placeholder: "Gull", value: "Tern" },
      ...each("select radio checklist", options),
      ...each("checkbox switch", { value: true }),
      ...each("slider rating", { max: 10, value: 4 }),
      { kind: "button", label: "Cancel" },
      { kind: "button", label: "Book now" },
    ],
  },
  displays: {
    title: "Harbour",
    items: [
      ...each("nav breadcrumb list timeline steps", options),
      { kind: "stat", label: "Boats", value: 41, change: "+4%" },
      { kind: "stat", label: "Revenue" },
      { kind: "progress", label: "Full", value: "3 of 4" },
      { kind: "chart", label: "Tides", chart: "line", points: [{ label: "Mon", value: 2 }, { label: "Tue" }] },
      { kind: "table", label: "Guests", columns: ["Name", "Nights"], rows: [["Gull", 2]] },
      { kind: "table", label: "Orders", columns: ["Order", "Total"] },
      ...each("heading text image avatar badge alert divider pagination"),
      { kind: "icon", value: "search" },
      { kind: "link", label: "Rules", url: "https://example.com/rules" },
    ],
  },
  containers: {
    items: [
      pane("Owner", { kind: "input", label: "Name" }, { kind: "button", label: "Save" }),
      { kind: "row", items: each("email phone") },
      { kind: "grid", across: 3, items: each("stat badge text") },
      { kind: "tabs", items: [pane("Open", ...each("switch")), pane("Closed")] },
      { kind: "accordion", items: [pane("Why?", ...each("heading"))] },
      { kind: "dialog", label: "Sure?", trigger: "Delete all", items: [{ kind: "button", label: "Confirm" }] },
    ],
  },
  aliases: {
    items: [
      ...each("card sidebar drawer", { items: [{ kind: "text", label: "Inside" }] }),
      ...each("dropdown toggle kpi navbar Text_Area pie-chart"),
    ],
  },
};

/** What a caller can depend on: the ids of the things, the data, the events and the words. */
export function digest(messages) {
  const found = { ids: new Set(), events: new Set(), words: new Set() };
  const events = new Set();
  JSON.stringify(messages, function (key, value) {
    if (key === "event") events.add(value);
    if (typeof value !== "string" || !value) return value;
    if (key === "id" && !/_|^(row|grid|section)(-\d+)?$/.test(value)) found.ids.add(value);
    if (key === "eventName" || (key === "name" && events.has(this))) found.events.add(value);
    if (/^(text|textContent|label|title|hint|placeholder|change|alt|description)$/.test(key)) found.words.add(value);
    return value;
  });
  const data = messages.map((message) => (message.updateDataModel ?? message).value).find(Boolean) ?? {};
  return { ...Object.fromEntries(Object.entries(found).map(([name, set]) => [name, [...set].sort()])), data };
}
