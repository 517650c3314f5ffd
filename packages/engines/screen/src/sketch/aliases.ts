// The other names of the sketch's kinds. They are released, so none may change its meaning.
import type { Item, Kind } from "./item.ts";

export interface Widget {
  /** `members` names the parts of another widget, such as options or columns. */
  kind: Kind | "members";
  /** The word is also an everyday noun, so it counts before a label only if that label is set apart. */
  everyday: boolean;
  /** The word stays in the label: "Start date picker" is labelled "Start date". */
  keep?: string;
  preset: Partial<Item>;
}

const each = (firsts: string, lasts: string) =>
  firsts
    .split("|")
    .flatMap((first) => lasts.split("|").map((last) => `${first} ${last}`))
    .join("|");
const BOX = "field|input|box|input field|entry";
const PICK = "picker|selector|chooser|field|input";

/** A `~` marks an everyday word. A word in braces stays in the label. */
const TABLE: [Widget["kind"], string, Partial<Item>?][] = [
  ["input", `field|input|textbox|textfield|form field|input box|input field|${each("text", BOX)}`],
  [
    "textarea",
    `textarea|text area|~multiline|long text|free text|rich text editor|text editor|${each("multiline|multi line|long text|multiline text|multi line text|free text|large text|{comment}|{comments}|{message}|{notes}|{feedback}", "field|input|box|area")}`,
  ],
  ["number", `numeric|spinbox|number stepper|{quantity} stepper|{quantity} selector|${each("numeric|integer", BOX)}`],
  ["search", `searchbox|${each("{search}", `${BOX}|bar`)}`],
  ["date", `datepicker|~calendar|calendar picker|${each("{date}|{date range}", PICK)}`],
  ["time", `timepicker|${each("{time}", PICK)}`],
  ["datetime", `datetime|${each("datetime|date time|date and time", PICK)}`],
  ["color", each("{color}|{colour}", "picker|selector|chooser")],
  [
    "file",
    `~upload|uploader|dropzone|drop zone|${each("file|{image}|{photo}|{document}", "upload|uploader|upload field")}|${each("file", "picker|input|field")}|${each("upload", "field|area|input|box")}`,
  ],
  ["checkbox", "checkbox|check box|tickbox|tick box"],
  ["switch", "~switch|toggle|toggle switch|on/off switch|on/off toggle"],
  [
    "select",
    `dropdown|drop down|~select|selector|picker|~choice|chooser|combobox|combo box|picklist|~filter|${each("dropdown|drop down|select|choice|filter", "menu|list|box|field|input|picker|dropdown")}`,
  ],
  ["radio", "radio|radio button|radio group|radio option|radio button group|single choice|segmented control"],
  [
    "checklist",
    "multiselect|multi select|multi select dropdown|multiple choice|checklist|checkbox group|checkbox list",
  ],
  ["slider", "slider|range slider|range input"],
  ["rating", "star rating|rating field|rating input|rating control|rating widget|rating scale|~stars"],
  ["button", "button|btn|cta|call to action|action button|cta button|~action"],
  ["link", "~link|hyperlink"],
  ["heading", "heading|headline|~header|subheading"],
  ["text", "~text|paragraph|caption|subtitle|tagline|~label|body text|help text"],
  ["stat", `stat|statistic|kpi|metric|~counter|~figure|${each("stat|kpi|metric|summary", "card|tile")}`],
  ["progress", "progress bar|progress indicator|progress meter|~progress|~meter|gauge"],
  ["chart", "chart|graph|~plot|histogram|sparkline"],
  ...(["bar", "line", "area", "pie", "donut", "radar", "scatter", "funnel"] as const).map(
    (chart): (typeof TABLE)[0] => ["chart", each(chart, "chart|graph|plot"), { chart }],
  ),
  ["chart", "doughnut chart", { chart: "donut" }],
  ["chart", "column chart", { chart: "bar" }],
  ["table", "~table|data table|data grid|datagrid|spreadsheet"],
  ["list", "~list|bullet list|bulleted list|~feed"],
  ["timeline", "timeline|{activity} feed|{activity} log"],
  ["steps", "stepper|step indicator|progress steps|~steps"],
  [
    "nav",
    "nav|navbar|navigation|~menu|nav bar|navigation bar|navigation menu|nav menu|menu bar|top navigation|top nav",
  ],
  ["breadcrumb", "breadcrumb|breadcrumbs|breadcrumb trail"],
  ["pagination", "pagination|paginator|pagination control"],
  ["image", "~image|~photo|~picture|~logo|thumbnail|illustration|{hero} image|{banner} image"],
  ["avatar", "avatar|profile picture|profile photo"],
  ["icon", "~icon"],
  ["badge", "badge|~chip|~pill|~tag"],
  ["alert", "~alert|banner|callout|~notice|toast|alert banner|alert box|alert message"],
  ...Object.entries({
    warning: "warning",
    error: "danger",
    danger: "danger",
    success: "success",
    info: "info",
  } as const).map(([word, tone]): (typeof TABLE)[0] => [
    "alert",
    `${each(word, "alert|banner|message|callout|notice|toast|note|box")}${word === "warning" ? "|~warning" : ""}`,
    { tone },
  ]),
  ["divider", "divider|separator|horizontal rule"],
  ["section", "~section|~card|~panel|~group|fieldset|sidebar|~footer|~form|~tile|main area|content area"],
  ["row", "~row|toolbar"],
  ["grid", "~grid"],
  ["tabs", "~tab|tab bar|tab strip|tabbed view|tabbed panel"],
  ["accordion", "accordion|collapsible section|expandable section|collapsible panel"],
  ["dialog", "dialog|modal|popup|pop up|drawer|modal dialog|dialog box|modal window"],
  ["members", "~option|~column|~choices|~values|~items|~entries|~stages|~events|~headers|~data"],
];

const widgets = new Map<string, Widget & { plural: boolean }>();
for (const plural of [true, false]) {
  for (const [kind, names, preset = {}] of TABLE) {
    for (const name of names.split("|")) {
      const word = name.replace(/[~{}]/g, "");
      const widget = { kind, preset, plural, everyday: name.startsWith("~"), keep: /\{(.*)\}/.exec(name)?.[1] };
      widgets.set(plural ? word.replace(/(x|ch)$/, "$1e").concat("s") : word, widget);
    }
  }
}

// "Date" alone is a label, but "Start and End dates" names two fields.
widgets.set("dates", { kind: "date", preset: {}, plural: true, everyday: true });
for (const name of ["plans", "tiers"]) widgets.set(name, { kind: "section", preset: {}, plural: true, everyday: true });

export const LONGEST_WIDGET_NAME = 4;
export const widgetNamed = (words: string) => widgets.get(words.toLowerCase().replace(/[-_]/g, " "));

export const DISMISSAL = /^(cancel|close|back|previous|reset|clear|discard|skip|dismiss|no|not now|stay|keep\b.*)$/i;
export const DESTRUCTION = /^(delete|remove|revoke|erase|destroy)\b/i;
