import {
  boundText,
  button,
  card,
  column,
  fact,
  field,
  form,
  gridColumn,
  link,
  node,
  notify,
  prose,
  REQUIRED,
  type RecipeSource,
  row,
  rowsOf,
  setState,
  state,
} from "./parts.ts";

const filtered = (rows: object[], name: string, op: string) => ({
  $type: "Transform",
  source: rows,
  params: { [name]: { $type: "Filter", name } },
  pipeline: [{ $type: "filter", column: name, op, param: name }],
});

export const INPUT_RECIPES: RecipeSource[] = [
  {
    id: "01",
    tag: "ui.labelled-ranged-input",
    title: "Number field with limits",
    expresses:
      "A labelled number that stays between a minimum and a maximum, in fixed steps. The field writes to State under its own id.",
    prompts: ["a quantity input from 1 to 12", "a percentage field with min, max and step"],
    terms: "numeric input, ranged number, slider, amount, age, bounded",
    variants: { "Other limits": "min, max, step", "A from-and-to pair": "Range in place of RangedNumber" },
    avoid: ["Limits stated only in the label: the control cannot enforce them.", "A Text field for a number."],
    tree: card(
      "booking",
      "Book a table",
      form("party", "Reserve", [
        field(
          "guests",
          "Guests",
          "RangedNumber",
          { min: 1, max: 12, step: 1, value: state("guests", 2) },
          { ...REQUIRED, help: "Up to 12 people." },
        ),
      ]),
    ),
  },
  {
    id: "03",
    tag: "ui.segmented-choice",
    title: "Segmented filter",
    expresses:
      "A few exclusive options, all in view, that filter the data below them. The chip writes a Filter, and a Transform param reads it.",
    prompts: ["switch between open and closed tickets", "a day, week, month selector"],
    terms: "segmented control, radio buttons, toggle group, filter chips, mutually exclusive options, pick one",
    variants: {
      "More than five options": "Choice in place of SegmentedChoice",
      "Filter on the server": "a Query source with dependsOn",
    },
    avoid: ["A filter that nothing reads.", "A row of Buttons: none shows as chosen."],
    tree: column(
      "tickets",
      node("ticket-filters", "Filters", {
        items: [
          {
            name: "status",
            label: "Status",
            kind: {
              $type: "SegmentedChoice",
              options: ["Open", "Waiting", "Closed"],
              value: { $type: "Filter", name: "status", defaultValue: "Open" },
            },
          },
        ],
      }),
      node("ticket-list", "DataGrid", {
        rowKeyField: "subject",
        columns: [gridColumn("Subject", "subject"), gridColumn("Status", "status")],
        source: filtered(
          rowsOf(
            ["subject", "status"],
            ["Export is slow", "Open"],
            ["Invoice missing", "Open"],
            ["Change of plan", "Waiting"],
            ["Reset my login", "Closed"],
          ),
          "status",
          "eq",
        ),
      }),
    ),
  },
  {
    id: "06",
    tag: "ui.form",
    title: "Form",
    expresses:
      "Fields of several types, some required, with one submit button. Each field keeps its value in State under its id.",
    prompts: ["a contact form with name, email and message", "collect feedback in a survey"],
    terms:
      "contact us, contact form, text input, textarea, checkbox, questionnaire, data entry, submit, required fields",
    variants: {
      "Post to a server": "onSubmit as Call, with into",
      "Other field types": "Number, Toggle, Date, DateRange, SegmentedChoice",
    },
    avoid: ["Two fields with one id: they overwrite each other.", "A separate submit Button: the Form has its own."],
    tree: card(
      "contact",
      "Contact us",
      form("contact-form", "Send", [
        field("name", "Name", "Text", {}, REQUIRED),
        field("email", "Email", "Text", {}, { ...REQUIRED, help: "We reply within a day." }),
        field("topic", "Topic", "Choice", { options: ["Sales", "Support", "Billing"] }),
        field("message", "Message", "TextArea", { rows: 3 }, REQUIRED),
        field("copy", "Send me a copy", "Checkbox"),
      ]),
    ),
  },
  {
    id: "09",
    tag: "ui.stepper",
    title: "Step-by-step wizard",
    expresses:
      "A task split into ordered steps, with one shown at a time. The step number lives in State, and each step's action moves it.",
    prompts: ["a three step checkout", "an onboarding flow with next and back"],
    terms: "stepper, multi-step form, guided setup",
    variants: {
      "More steps": "add children; activeStep counts from 0",
      "Start later": "the defaultValue of activeStep",
    },
    avoid: ["A Static activeStep: nothing can move it.", "Steps for views that have no order: use Tabs."],
    tree: node("setup", "Stepper", {
      activeStep: state("step", 0),
      children: [
        card(
          "step-team",
          "Team",
          form("team-form", "Next", [field("team", "Team name", "Text", {}, REQUIRED)], setState("step", 1)),
        ),
        card(
          "step-plan",
          "Plan",
          form(
            "plan-form",
            "Next",
            [field("plan", "Plan", "SegmentedChoice", { options: ["Free", "Pro"] }, REQUIRED)],
            setState("step", 2),
          ),
        ),
        card(
          "step-review",
          "Review",
          fact("review-team", "Team", boundText(state("team", ""))),
          fact("review-plan", "Plan", boundText(state("plan", ""))),
          row(
            "review-actions",
            button("back", "Back", setState("step", 1), "Secondary"),
            button("finish", "Finish", notify("setup-done")),
          ),
        ),
      ],
    }),
  },
  {
    id: "18",
    tag: "ui.sign-up",
    title: "Sign-up",
    expresses:
      "A card that creates an account, with consent and a way to sign in instead. The format has no masked field, so this one sends a link.",
    prompts: ["a sign up page", "register a new user"],
    terms: "registration, create account, join, newsletter, waitlist, subscribe",
    variants: { "A password": "a Custom node that the host masks", "Post to a server": "onSubmit as Call" },
    avoid: ["A password in a Text field: it shows on screen and stays in State.", "Consent that is ticked already."],
    tree: card(
      "sign-up",
      "Create your account",
      form("sign-up-form", "Create account", [
        field("name", "Full name", "Text", {}, REQUIRED),
        field("email", "Email", "Text", {}, { ...REQUIRED, help: "We send a link to confirm it." }),
        field("terms", "I accept the terms", "Checkbox", {}, REQUIRED),
      ]),
      link("to-sign-in", "I already have an account", "/sign-in"),
    ),
  },
  {
    id: "19",
    tag: "ui.sign-in",
    title: "Sign-in",
    expresses: "A card that signs a user in by an emailed link or single sign-on. The format has no masked field.",
    prompts: ["a login screen", "log in with email"],
    terms: "authentication, password, sso",
    variants: { "A password": "a Custom node that the host masks", "More providers": "one Button each" },
    avoid: ["A password in a Text field: it shows on screen and stays in State."],
    tree: card(
      "sign-in",
      "Welcome back",
      form("sign-in-form", "Email me a link", [
        field("email", "Email", "Text", {}, REQUIRED),
        field("remember", "Keep me signed in", "Checkbox"),
      ]),
      node("or", "Box", { role: "Separator", layout: { $type: "Auto" }, children: [] }),
      button("sso", "Use single sign-on", { $type: "Navigate", route: "/sso" }, "Secondary", "key-round"),
    ),
  },
  {
    id: "20",
    tag: "ui.file-upload",
    title: "File upload",
    expresses: "A picker for files of the types that you name. The host receives them.",
    prompts: ["upload a file", "attach documents or import a CSV"],
    terms: "FileUpload, drag and drop, dropzone, attachment, pdf",
    variants: { "One file": "multiple: false", "Other types": "accept, as extensions or MIME types" },
    avoid: ["File contents in the tree."],
    tree: card(
      "receipts",
      "Receipts",
      prose("receipts-help", "Add a photo or a PDF of each receipt."),
      node("receipt-files", "FileUpload", { label: "Files", accept: [".pdf", ".png", ".jpg"], multiple: true }),
    ),
  },
  {
    id: "21",
    tag: "ui.settings",
    title: "Settings",
    expresses: "Preferences as switches, saved together. Each starts from its State default.",
    prompts: ["a settings page with toggles", "turn dark mode on or off"],
    terms: "preferences, toggle switch, enable, disable",
    variants: { "Many groups": "one Form in each of several Tabs" },
    avoid: ["A Static value: the switch cannot move."],
    tree: card(
      "settings",
      "Settings",
      form("settings-form", "Save", [
        field(
          "digest",
          "Weekly digest",
          "Toggle",
          { value: state("digest", true) },
          { help: "One email each Monday." },
        ),
        field("dark", "Dark mode", "Toggle"),
        field("language", "Language", "Choice", {
          options: ["English", "Deutsch", "Français"],
          value: state("language", "English"),
        }),
      ]),
    ),
  },
  {
    id: "22",
    tag: "ui.select-switch",
    title: "Dropdown that picks a view",
    expresses:
      "A dropdown whose value decides what is shown below it. The Select writes a State key, and a Switch reads it.",
    prompts: ["a dropdown to choose a country", "show different content depending on a value"],
    terms: "Select, multi-select, combobox, conditional, if else",
    variants: { "Several at once": "multiple: true, with values", "Options from data": "a Query source" },
    avoid: ["Two cases with one match."],
    tree: card(
      "delivery",
      "Delivery",
      node("method", "Select", { label: "Method", source: ["Courier", "Collect"], value: state("method", "Courier") }),
      node("method-details", "Switch", {
        stateKey: "method",
        cases: [{ match: "Courier", child: prose("courier", "Arrives in **two working days**.") }],
        default: prose("collect", "Ready at the shop from noon."),
      }),
    ),
  },
  {
    id: "23",
    tag: "ui.date-picker",
    title: "Date and time",
    expresses: "Pickers for a day, a time or a span of days. Values are ISO 8601 text.",
    prompts: ["pick a date range", "schedule an appointment time"],
    terms: "calendar, date picker, booking, period",
    variants: { "Day and time in one": "variant: DateTime", Limits: "min, max" },
    avoid: ["A range whose from is after its to: it does not decode."],
    tree: card(
      "stay",
      "Your stay",
      form("stay-form", "Check availability", [
        field("nights", "Dates", "DateRange", { variant: "Date" }, REQUIRED),
        field("arrival", "Arrival time", "Date", { variant: "Time" }),
      ]),
    ),
  },
  {
    id: "45",
    tag: "ui.rating",
    title: "Rating",
    expresses:
      "A score from one to five, with room for a comment. The format has no star control, so the scores are segments.",
    prompts: ["a star rating", "rate your experience from 1 to 5"],
    terms: "stars, review, satisfaction, likert scale",
    variants: { "Another scale": "options" },
    avoid: ["A score that is chosen already: it sways the answer."],
    tree: card(
      "review",
      "How did we do?",
      form("review-form", "Send", [
        field(
          "score",
          "Score",
          "SegmentedChoice",
          { options: [1, 2, 3, 4, 5].map((score) => ({ label: `${score} ★`, value: `${score}` })) },
          REQUIRED,
        ),
        field("comment", "Comment", "TextArea", { rows: 2 }),
      ]),
    ),
  },
  {
    id: "24",
    tag: "ui.search",
    title: "Search box with results",
    expresses: "A text box that narrows a list as the user types. An unset filter lets every row through.",
    prompts: ["a search bar over a list", "find people by name"],
    terms: "lookup, keyword filter, directory",
    variants: { "Search on the server": "a Query source with dependsOn", "Match the start only": "op: startsWith" },
    avoid: ["A Form for search: it waits for a submit."],
    tree: column(
      "directory",
      node("search", "Filters", { items: [{ name: "name", label: "Search by name", kind: { $type: "Text" } }] }),
      node("results", "DataGrid", {
        rowKeyField: "name",
        columns: [gridColumn("Name", "name"), gridColumn("Floor", "floor")],
        source: filtered(
          rowsOf(["name", "floor"], ["Accounts", "First"], ["Design", "Second"], ["Support", "Ground"]),
          "name",
          "contains",
        ),
      }),
    ),
  },
];
