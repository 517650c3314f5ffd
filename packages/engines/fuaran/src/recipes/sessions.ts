import {
  button,
  card,
  column,
  field,
  form,
  gridColumn,
  node,
  notify,
  prose,
  REQUIRED,
  type RecipeSource,
  row,
  rowsOf,
  state,
  tiles,
} from "./parts.ts";

const variant = (name: string, text: string) =>
  card(
    `variant-${name}`,
    `Variant ${name}`,
    prose(`text-${name}`, text),
    button(`keep-${name}`, `Keep ${name}`, notify("variant.keep", { name }), "Secondary"),
  );

/** Controls for what a host does with a tree's history. Each action is a Notify that the host must handle. */
export const SESSION_RECIPES: RecipeSource[] = [
  {
    id: "15",
    tag: "ui.op-history-timetravel",
    title: "History with undo",
    expresses:
      "The ops applied so far, with buttons to undo, restore or fork. The host keeps the op log, and rebuilds a version by applying the ops up to it.",
    prompts: ["undo the last change", "go back to an earlier version"],
    terms: "time travel, redo, rollback, revert, restore, audit trail, op history",
    variants: {
      "Live history": "a Query source",
      "An undo script": "the diff from the current tree to the earlier one",
    },
    avoid: [
      "Asking a model to rebuild an old version: replay gives it exactly.",
      "Deleting ops: add ones that reverse them.",
    ],
    tree: card(
      "history",
      "History",
      node("op-log", "DataGrid", {
        rowKeyField: "step",
        columns: [gridColumn("Step", "step"), gridColumn("Change", "change")],
        source: state(
          "history",
          rowsOf(["step", "change"], [3, "Renamed Revenue"], [2, "Added a chart"], [1, "Created the page"]),
        ),
      }),
      row(
        "history-actions",
        button("undo", "Undo", notify("history.undo"), "Primary", "undo-2"),
        button("restore", "Restore selected", notify("history.restore"), "Secondary"),
        button("fork", "Fork from here", notify("history.fork"), "Secondary", "git-branch"),
      ),
    ),
  },
  {
    id: "16",
    tag: "ui.branch-merge-variants",
    title: "Variants to compare and merge",
    expresses:
      "Alternatives of one design side by side, to keep one or merge them. Each variant is a list of ops over the same base tree.",
    prompts: ["make two variants and compare them", "merge the best of both branches"],
    terms: "branch, alternatives, a/b test, fork",
    variants: { "More variants": "one card each", Merging: "diff each against the base, and apply both lists" },
    avoid: [
      "New ids for the same nodes in each variant: nothing lines up.",
      "Merging two edits of one field without asking.",
    ],
    tree: column(
      "variants",
      tiles(
        "side-by-side",
        variant("A", "Totals first, then the chart."),
        variant("B", "The chart first, at full width."),
      ),
      button("merge", "Merge both", notify("variant.merge"), "Primary", "git-merge"),
    ),
  },
  {
    id: "17",
    tag: "ui.teleport-bundle",
    title: "Continue on another device",
    expresses:
      "Controls that freeze the running app into one string and resume it elsewhere. The host packs the tree and its State into a teleport bundle, which starts with FT1.",
    prompts: ["share this session as a link", "resume on my phone from a QR code"],
    terms: "teleport bundle, handoff, freeze, snapshot",
    variants: { "Carry recent history": "the host adds the last ops to the bundle" },
    avoid: ["Secrets in State: a bundle is not encrypted.", "Repeated ids: such a bundle is refused."],
    tree: tiles(
      "teleport",
      card(
        "leave",
        "Take it with you",
        prose("leave-help", "The link holds this screen and what you have typed."),
        button("freeze", "Create a link", notify("teleport.freeze"), "Primary", "link"),
      ),
      card(
        "arrive",
        "Resume here",
        form("resume", "Resume", [field("bundle", "Link or code", "Text", {}, REQUIRED)], notify("teleport.resume")),
      ),
    ),
  },
];
