// Goes over the model's table of kinds: each property must change the code, or a loss must name it.
import { mapNodes } from "@core/screen";
import { KINDS } from "@core/screen/kinds";
import { describe, expect, test } from "vitest";
import { cases } from "../../screen-formats/test/properties.ts";
import { CODE_FORMATS } from "../src/names.ts";
import { fills } from "../src/plan/measure.ts";
import { printCode } from "../src/write.ts";

const has = (kind, trait) => KINDS[kind]?.traits.includes(trait);
const changing = (id, change) => (screen) => {
  const [page] = screen.pages;
  const children = mapNodes(page.children, (node) => (node.id === id ? change(node) : node));
  return { ...screen, pages: [{ ...page, children }] };
};
const opener = { id: "more", kind: "button", label: "More", actions: [{ do: "toggle", target: "it" }] };

/** The printers draw a node by where it stands. Each place says which cases it suits, and moves their node there. */
const PLACES = {
  "in a row": [() => true, (screen) => screen],
  "in a column": [
    (kind, name) => kind in KINDS && /^(width|height|maxWidth|padding)$/.test(name),
    changing("row", (row) => ({ ...row, kind: "stack", align: "center" })),
  ],
  "in a table's cell": [
    (kind) => kind === "text",
    changing("it", (node) => ({ id: "table", kind: "table", columns: [{ label: "Boat" }], rows: [[[node]]] })),
  ],
  "with a height": [(_, name) => name === "scroll", changing("it", (node) => ({ ...node, height: 200 }))],
  "in an accordion": [(kind) => kind === "pane", changing("tabs", (tabs) => ({ ...tabs, kind: "accordion" }))],
  "under its button": [
    (kind, name) => /^(menu|popover)/.test(kind) || (has(kind, "overlay") && name === "open"),
    changing("it", (node) => [opener, node]),
  ],
  "when open": [
    (kind, name) => kind.startsWith("menu") && name !== "open",
    changing("it", (node) => ({ ...node, open: true })),
  ],
  "with no label": [
    (kind, name) => name === "aria" && KINDS[kind].props.shape.label?.def.type === "optional",
    changing("it", ({ label: _, ...node }) => node),
  ],
  "when it is pressed": [
    (_, name) => name === "aria",
    changing("it", (node) => ({ ...node, actions: [{ do: "event", name: "press" }] })),
  ],
  "beside the main": [
    (kind) => kind === "sidebar",
    changing("beside", (node) => ({ id: "main", kind: "main", children: [node] })),
  ],
};

/** Whether a value says only what the node is like anyway. */
function isUsual(to, place, kind, name, value) {
  const isLine = ["row", "header", "footer"].includes(kind);
  const usual = {
    align: isLine ? "center" : "stretch",
    justify: "start",
    textAlign: "start",
    size: kind === "heading" ? "2xl" : "md",
    variant: "outline",
    style: "bullets",
    type: kind !== "chart" ? "text" : to === "react-native" ? "bar" : "line",
    tone: to === "adia-app" && kind !== "badge" && "info",
    side: "left",
    scroll: to === "react-native" && (kind === "main" || kind === "sidebar"),
    // The cases' grid has three children.
    columns: 3,
    border: ["card", "dialog", "popover", "header", "footer", "sidebar"].includes(kind),
    // An overlay that nothing opens is drawn open.
    open: has(kind, "overlay") && place !== "under its button",
    width: (fills({ kind, children: [] }) || kind === "main") && "full",
  };
  // `item` only says where the paths inside start, and a main takes all the room that is left.
  return usual[name] === value || name === "item" || (kind === "main" && name === "grow");
}

describe.each(CODE_FORMATS)("%s", (to) => {
  const printed = new Map();
  async function print(screen) {
    const key = JSON.stringify(screen);
    if (!printed.has(key)) {
      const { files, losses } = await printCode(to, screen);
      const code = files.flatMap(({ role, text }) => (role ? [] : text)).join("\n");
      printed.set(key, { code, losses });
    }
    return printed.get(key);
  }

  test.each(Object.keys(PLACES))("no property is dropped in silence %s", async (place) => {
    const [suits, move] = PLACES[place];
    const dropped = [];
    for (const { holder, name, plain, values } of cases("zebra", 72)) {
      if (!suits(holder, name)) continue;
      const before = await print(move(plain));
      const written = new Set([before.code]);
      // The plan turns actions and conditions into steps in one way for all kinds, so a few kinds try every form of them.
      const tried = /^(actions|when)$/.test(name) && !/^(button|card|nav)/.test(holder) ? values.slice(0, 1) : values;
      for (const { value, screen, word } of tried) {
        const { code, losses } = await print(move(screen));
        const isNew = ({ message }) => before.losses.every((known) => known.message !== message);
        const isNamed = losses.some((loss) =>
          loss.code === "property"
            ? [name, `${name}=${value}`].includes(loss.property)
            : isNew(loss) || (name === "type" && loss.code === "stand-in"),
        );
        if (isNamed || isUsual(to, place, holder, name, value)) continue;
        // Two values that give the same code are not both carried.
        if (word ? !code.includes(word) : written.has(code)) dropped.push(`${holder} ${name}=${JSON.stringify(value)}`);
        written.add(code);
      }
    }
    expect(dropped).toEqual([]);
  });
});
