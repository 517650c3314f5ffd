import {
  button,
  card,
  column,
  fact,
  field,
  form,
  heading,
  link,
  node,
  notify,
  prose,
  REQUIRED,
  type RecipeSource,
  row,
  tiles,
} from "./parts.ts";

const picture = (id: string, alt: string, variant = "Rounded") =>
  node(id, "Image", { src: `/images/${id}.jpg`, alt, variant });
const badge = (id: string, label: string, variant: string) => node(id, "Badge", { label, variant });
const product = (id: string, name: string, price: string) =>
  card(
    id,
    name,
    picture(`${id}-photo`, name),
    prose(`${id}-price`, `**${price}**`),
    button(`${id}-add`, "Add to cart", notify("add-to-cart", { id }), "Secondary", "shopping-cart"),
  );
const message = (id: string, author: string, text: string) =>
  row(id, picture(`${id}-avatar`, author, "Avatar"), fact(`${id}-text`, author, text));
const lane = (id: string, title: string, ...tasks: [task: string, area: string][]) =>
  column(
    id,
    heading(`${id}-title`, 3, title, "Eyebrow"),
    ...tasks.map(([task, area], at) => card(`${id}-${at}`, task, badge(`${id}-${at}-area`, area, "Info"))),
  );
const milestone = (id: string, status: string, variant: string, when: string, what: string) =>
  node(id, "SplitPanel", {
    weight: 0.2,
    children: [badge(`${id}-status`, status, variant), fact(`${id}-what`, when, what)],
  });

export const COLLECTION_RECIPES: RecipeSource[] = [
  {
    id: "46",
    tag: "ui.card-gallery",
    title: "Gallery of cards",
    expresses: "Pictures in a grid, each on a card with its name and an action.",
    prompts: ["a photo gallery", "product cards for a shop"],
    terms: "catalogue, catalog, thumbnails, portfolio, album, images",
    variants: { "More across": "cols of the Grid layout", "Pictures only": "Images as the Grid's children" },
    avoid: ["Hundreds of cards: use a paged DataGrid."],
    tree: tiles(
      "products",
      product("mug", "Stone mug", "$14"),
      product("pot", "Teapot", "$38"),
      product("tray", "Oak tray", "$26"),
    ),
  },
  {
    id: "47",
    tag: "ui.chat",
    title: "Chat",
    expresses: "A conversation that scrolls, over a box for the next message.",
    prompts: ["chat messages with a reply box", "a comment thread"],
    terms: "conversation, messaging, chatbot, discussion, comments",
    variants: { "A new message": "an InsertChild op on the ScrollArea" },
    avoid: ["Sending the whole tree again for each message."],
    tree: card(
      "chat",
      "Support",
      node("messages", "ScrollArea", {
        orientation: "Vertical",
        maxHeight: 320,
        children: [
          message("m1", "You", "My export stops at 90%."),
          message("m2", "Support team", "Thanks. Which report is it?"),
        ],
      }),
      form("reply", "Send", [field("draft", "Message", "TextArea", { rows: 2 }, REQUIRED)]),
    ),
  },
  {
    id: "48",
    tag: "ui.kanban",
    title: "Kanban board",
    expresses: "Cards in columns, one column for each stage of the work.",
    prompts: ["a kanban board", "tasks in to do, doing and done lanes"],
    terms: "swimlanes, backlog, sprint",
    variants: { "Move a card": "a MoveNode op to another column" },
    avoid: ["Promising drag and drop: the vocabulary has none for a Box."],
    tree: tiles(
      "board",
      lane("todo", "To do", ["Write the guide", "Docs"], ["Price the plans", "Sales"]),
      lane("doing", "Doing", ["Fix the export", "Bug"]),
      lane("done", "Done", ["Add sign-in", "Feature"]),
    ),
  },
  {
    id: "49",
    tag: "ui.timeline",
    title: "Timeline",
    expresses: "Dated events in order, each with its status.",
    prompts: ["a timeline of events", "track a parcel's delivery"],
    terms: "milestones, roadmap, chronology, itinerary, agenda",
    variants: { "Many events": "a ScrollArea round the rows" },
    avoid: ["A Stepper for events: it is for steps that the user takes."],
    tree: card(
      "tracking",
      "Your parcel",
      milestone("packed", "Done", "Success", "Monday 2 March", "Packed at the warehouse"),
      milestone("sent", "Now", "Brand", "Tuesday 3 March", "On its way"),
      milestone("due", "Next", "Neutral", "Thursday 5 March", "Delivery"),
    ),
  },
  {
    id: "50",
    tag: "ui.error-page",
    title: "Error page",
    expresses: "What went wrong, in place of the content, with a way to try again and a way out.",
    prompts: ["an error page", "404 not found", "something went wrong, with a retry button"],
    terms: "failure, offline, unavailable, access denied",
    variants: { "For one part only": "use it as the fallback of an ErrorBoundary" },
    avoid: ["A code with no words.", "No way back."],
    tree: card(
      "problem",
      "We could not open this report",
      node("cause", "Callout", { tone: "Critical", icon: "circle-alert", body: "It may have been moved or deleted." }),
      row(
        "ways-out",
        button("retry", "Try again", notify("retry"), "Primary", "rotate-cw"),
        link("home", "Go to the start", "/"),
      ),
    ),
  },
];
