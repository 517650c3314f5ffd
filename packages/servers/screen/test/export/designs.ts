// The designs that the tests export.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { has, mapNodes, screenOf } from "@core/screen";
import { sharedPath } from "@core/tooling/testing";
import { cases } from "../../../../engines/screen-formats/test/properties.ts";

const designsIn = (folder) =>
  readdirSync(folder).flatMap((name) => (/\.(wf|json)$/.test(name) ? join(folder, name) : []));
export const DESIGNS = Object.fromEntries(
  [...designsIn("test/designs"), ...designsIn("../../../examples"), sharedPath("screen/clinic.wf")]
    .filter(Boolean)
    .map((path) => [parse(path).name, readFileSync(path, "utf8")]),
);

const casesPath = sharedPath("wireweave/cases.json");
const accepted = casesPath ? JSON.parse(readFileSync(casesPath, "utf8")).filter(({ ok }) => ok) : [];
export const CASES =
  accepted.length > 0
    ? Array.from({ length: 100 }, (_, at) => accepted[Math.floor((at * accepted.length) / 100)].source)
    : [];

/** From the cases whose property `isWanted`, the node that has it, under ids of its own. */
const subjects = (isWanted) =>
  [...cases("zebra", 72)]
    .filter(({ holder, name }) => holder !== "page" && isWanted(name))
    .flatMap(({ holder, name, values }) =>
      values.flatMap(({ screen }, at) => {
        const [subject] = screen.pages[0].children.find(({ id }) => id === "row").children;
        const prefix = name === "aria" ? holder : `${holder}-${name}-${at}`.replace(".", "-");
        const own = (node) => ({ ...node, id: `${prefix}-${node.id}`, ...(node.aria && { aria: `Named ${holder}` }) });
        return name === "aria" && at > 0 ? [] : mapNodes([subject], own);
      }),
    );

/** Every kind with each property that needs nothing else on its page. */
export const EVERY_PROPERTY = JSON.stringify(
  screenOf({
    id: "all",
    children: subjects((name) => !/^(actions|when|checks|repeat|item|path|search|filters|rowActions)$/.test(name)),
  }),
);

const named = subjects((name) => name === "aria");
const locked = (kind) => ({
  id: kind,
  kind,
  children: ["Free", "Locked"].map((state) => ({
    id: `${kind}-${state}`,
    kind: "pane",
    label: `${state} ${kind}`,
    disabled: state === "Locked",
    children: [{ id: `in-${kind}-${state}`, kind: "text", text: `In ${state} ${kind}` }],
  })),
});
const opener = { id: "opener", kind: "button", label: "Open", actions: [{ do: "open", target: "dialog-it" }] };

const [header, sidebar, main, footer] = named.filter((node) => has(node, "region"));
main.children.push(...named.filter((node) => !has(node, "region")), locked("tabs"), locked("accordion"), opener);
const children = [header, { id: "shell", kind: "row", children: [sidebar, main] }, footer];

/** One node of each kind with an `aria`, and a tab and a fold that are disabled. */
export const NAMED = {
  source: JSON.stringify(screenOf({ id: "named", children })),
  names: JSON.stringify(children).match(/Named \w+/g),
};
