import { expect, test } from "vitest";
import { parse } from "../syntax/parse.ts";
import { checkUx, uxRules } from "./check-ux.ts";

const check = (body, options) => checkUx(parse(body.startsWith("page") ? body : `page { ${body} }`).ast, options);
const many = (count, element) => `${element} `.repeat(count);
const long = (length) => `"${"a".repeat(length)}"`;

/** For each rule: a source that breaks it, and a near one that does not. */
// biome-ignore format: a table
const CASES = {
  "a11y-input-label": ['tabs { tab "A" { input } }', 'input "A"'],
  "a11y-image-alt": ["image", 'image alt="A"'],
  "a11y-icon-button-label": ['button "" icon=x', 'tooltip "Close" { button "" icon=x }'],
  "a11y-link-text": ['link " Here "', 'link "Here is help"'],
  "a11y-heading-hierarchy": ['title "a" title "b" level=3', 'title "a" title "b" level=2'],
  "form-submit-button": ["main { card { input } }", 'card { input button "OK" }'],
  "form-required-indicator": ["input required", 'input "A" required'],
  "form-password-confirm": ['card "Sign up" { input type=password }', 'card "Sign up" { input type=password input "Repeat" type=password }'],
  "form-input-type": ['input "Your age"', 'input "Message" input "Hotel" input "Mobile number" type=tel'],
  "touch-button-size": ['button "a" size=sm', 'button "a" size=md'],
  "touch-icon-button-size": ['button "" icon=x size=20', 'button "" icon=x size=20 p=2'],
  "touch-checkbox-radio-size": ["radio", 'radio "A"'],
  "touch-link-spacing": ['row { link "a" link "b" }', 'row gap=2 { link "a" link "b" }'],
  "touch-avatar-size": ["avatar size=xs", "avatar"],
  "consistency-button-styles": ['row { button "a" button "b" ghost button "c" danger }', 'row { button "a" button "b" ghost }'],
  "consistency-spacing": ["row gap=1 {} row gap=2 {} row gap=3 {}", "row gap=1 {} row gap=2 {} row {}"],
  "consistency-card-styling": ["card p=2 {} card {}", "card p=2 {} card p=2 {}"],
  "consistency-alert-variants": ['alert "Upload failed"', 'alert "Your notebook"'],
  "usability-empty-container": ["card {}", "card { divider }"],
  "usability-clear-cta": ['button "a"', 'card { button "a" primary }'],
  "usability-loading-states": ['button "Save" primary', 'button "Saved items" primary'],
  "usability-destructive-confirm": ['button "Reset"', 'button "Presets"'],
  "usability-modal-close": ['modal { button "Next" }', 'modal { button "Cancel" }'],
  "usability-nesting-depth": [many(7, "col {") + many(7, "}"), many(6, "col {") + many(6, "}")],
  "usability-too-many-buttons": [`row { ${many(6, 'button "a"')} }`, `row { ${many(5, 'button "a"')} }`],
  "usability-too-many-form-fields": [`card { ${many(11, "input")} }`, `card { ${many(10, "input")} }`],
  "usability-page-complexity": [many(51, "divider"), many(50, "divider")],
  "usability-drawer-width": ["drawer {}", "drawer w=300 {}"],
  "usability-page-overlap": ["page {} page at(100, 100) {}", "page width=400 at(0, 0) {} page at(400, 0) {}"],
  "nav-item-count": [`nav { ${many(8, 'item "a"')} }`, `nav { ${many(7, 'item "a"')} divider }`],
  "nav-active-state": ['nav { item "a" }', 'nav ["a"] active=0 nav { group "g" { item "a" active } }'],
  "nav-breadcrumb-home": ['breadcrumb ["Domain"]', 'breadcrumb [{label="Home"}]'],
  "nav-tab-count": [`tabs { ${many(6, 'tab "a" {}')} }`, "tabs [1, 2, 3, 4, 5]"],
  "nav-dropdown-items": ["dropdown {}", 'dropdown ["a"]'],
  "content-empty-text": ['text " "', 'text "a"'],
  "content-button-text-length": [`button ${long(26)}`, `button ${long(25)}`],
  "content-title-length": [`title ${long(61)}`, `title ${long(60)}`],
  "content-page-title": ['page "A" {}', 'card { title "A" }'],
  "content-link-text": ['link ""', 'link "a"'],
  "content-no-placeholder": ['text "TODO: write"', 'text "Todo list"'],
  "data-table-header": ["table { row [1] }", "table [[1]]"],
  "data-list-empty-state": ["list", "list [1]"],
  "data-table-empty-state": ["table [[1]]", "table [[1], [2]]"],
  "data-list-pagination": [`list [${many(21, 1)}]`, `list [${many(20, 1)}]`],
  "data-table-columns": [`table [[${many(9, 1)}]]`, `table [[${many(8, 1)}]]`],
  "data-card-grid": ["row { card h=1 {} card h=2 {} card {} }", "row { card h=1 {} card h=2 {} }"],
  "feedback-spinner-context": ["spinner", 'spinner text "Loading"'],
  "feedback-progress-value": ["progress", "progress value=0"],
  "feedback-toast-duration": ['toast "a" duration=100', 'toast "a"'],
  "feedback-alert-dismissible": ['alert "a" variant=info', 'alert "a" variant=danger'],
  "feedback-tooltip-length": [`tooltip ${long(101)}`, `tooltip ${long(100)}`],
  "feedback-form-errors": ["card { input }", 'card { input alert "a" variant=danger }'],
  "interaction-button-action": ['button "a"', 'button "a" opens=m button "b" type=submit'],
  "interaction-link-destination": ['link "a"', 'link "a" toggles=m'],
  "interaction-tab-target": ['tabs { tab "a" {} }', 'tabs ["a"]'],
  "interaction-menu-action": ['dropdown { item "a" action=x item "b" }', 'dropdown ["a", "b"]'],
  "interaction-card-action": ["card clickable {}", 'card clickable navigate="A" {}'],
  "interaction-modal-close": ["modal {}", 'modal { button "Cancel" }'],
};

test.each(uxRules().map(({ id }) => id))("%s", (id) => {
  expect(CASES[id].map((body) => check(body).issues.some(({ ruleId }) => ruleId === id))).toEqual([true, false]);
});

test("a form is blamed once, not at each container around it", () => {
  expect(
    check("main { section { card { input } } }").issues.filter(({ ruleId }) => ruleId === "form-submit-button"),
  ).toMatchObject([{ nodeType: "Card" }]);
});

test("the cap changes the list only, and filters change the verdict", () => {
  expect(check("input", { maxIssues: 1 })).toMatchObject({
    valid: false,
    score: 86,
    issues: [{ ruleId: "a11y-input-label" }],
    totalIssues: 3,
  });
  expect(check("input", { minSeverity: "error" }).severityCounts).toEqual({ errors: 1, warnings: 0, info: 0 });
  for (const options of [{ categories: ["content"] }, { disabledRules: ["a11y-input-label"] }])
    expect(check("input", options).valid).toBe(true);
});

test("Cancel needs no action in a dialog, which it closes, but does elsewhere", () => {
  const idle = (body) => check(body).issues.some(({ ruleId }) => ruleId === "interaction-button-action");
  expect(['modal { row { button "Cancel" } }', 'button "Cancel"', 'modal { button "Pay" }'].map(idle)).toEqual([
    false,
    true,
    true,
  ]);
});
