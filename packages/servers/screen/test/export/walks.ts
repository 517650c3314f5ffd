// What a person does in an export, in the same way for every target.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { DESIGNS, NAMED } from "./designs.ts";
import { exportTo, open } from "./session.ts";

/** The same walk through kinds.wf for every target. */
export async function walkThrough(url, width, target) {
  const { page, errors, called, role } = await open(url, width);
  await page.getByText('Brewed with {care} <here> & "there"').waitFor();
  await role("button", "Filters").click();
  await role("checkbox", "Organic").waitFor();
  await page
    .getByRole("button", { name: "Close" })
    .filter({ hasText: target === "adia-app" ? undefined : "Close", visible: true })
    .first()
    .click();
  await role("checkbox", "Organic").waitFor({ state: "hidden" });
  await role("button", "More").click();
  await role(target === "react-native" ? "link" : "menuitem", "Profile").click();
  await called("profile");

  await role("button", "Choose").first().click();
  await role("button", "Cancel").click();
  await role("heading", "Tea at your door").waitFor();
  await role("link", "Sign up").click();
  await role("button", "Join").click();
  expect(await page.getByText("We will charge you today.").isVisible()).toBe(false);
  await role("textbox", "Email").last().click();
  await page.keyboard.type("ada@example.com");
  if (target === "react") await role("combobox", "Tea").selectOption("Black");
  else {
    await page.getByText("Select").first().click();
    await role(target === "adia-app" ? "option" : "radio", "Black").click();
  }
  await role("radio", "Monthly").click();
  await expect.poll(() => role("radio", "Monthly").getAttribute("aria-checked")).toBe("true");
  await role("button", "Join").click();
  await role("button", "Start").last().click();
  await role("heading", "Orders").waitFor();
  await called("join");

  await role("tab", "Returns").click();
  await page.getByText("No returns yet.").waitFor();
  await role("button", "Skip").click();
  await called("skip");
  if (width < 768) {
    expect(await role("link", "2023").count()).toBe(0);
    await role("button", "Open menu").click();
  }
  await role("link", "2023").waitFor();
  if (width >= 768) {
    // The card holds a button too, and must not swallow it.
    expect(await role("link", "Matcha").getByRole("button").count()).toBe(0);
    await role("link", "Matcha").click();
    await role("heading", "Tea at your door").waitFor();
  }
  expect(errors).toEqual([]);
}

/** Exports invoices.wf, and connects each function of its data and its actions to the page's `api`. */
export async function exportConnected(to, outDir) {
  const { root, written } = await exportTo(to, DESIGNS.invoices, outDir);
  const api = `Reflect.get(globalThis, "api")`;
  const call = (name) => `async (given${to === "adia-app" ? "" : ": object"}) => {
    const refusal = await ${api}(${name}, "entries" in given ? [...Reflect.apply(Reflect.get(given, "entries")${to === "adia-app" ? "" : " as () => []"}, given, [])] : Object.entries(given));
    if (refusal) throw Object.assign(new Error("Refused."), { fields: refusal });
  }`;
  for (const path of written.filter((each) => /\/(data|actions)\.[jt]s$/.test(each)).map((each) => join(root, each))) {
    const text = readFileSync(path, "utf8").replace("async () => samples.invoices", `() => ${api}("invoices")`);
    writeFileSync(
      path,
      text.replace(/notConnected\((".*?")\)/g, (_, name) => call(name)),
    );
  }
}

/** The same walk through the connected invoices.wf for every target. */
export async function useInvoices(url, target) {
  const calls = [];
  let fail;
  const down = new Promise((_, reject) => {
    fail = reject;
  });
  let invoices;
  const { page, errors, role } = await open(url, 1280, async (name, entries) => {
    if (name === "invoices") return invoices ?? down;
    const given = Object.fromEntries(entries);
    calls.push([name, given]);
    if (name === "invoice.delete") invoices = invoices.filter(({ number }) => number !== given.number);
    return given.customer === "Taken" ? { customer: "This name is taken." } : undefined;
  });
  const type = async (name, text, at = 0) => {
    await page.getByLabel(name, { exact: true }).and(page.locator("input, [contenteditable]")).nth(at).fill(text);
  };
  await page.getByText("Loading invoices").or(page.getByLabel("Loading invoices")).first().waitFor();
  fail(new Error("down"));
  await page.getByText("Could not load invoices.").waitFor();
  invoices = Array.from({ length: 12 }, (_, at) => ({
    number: `F-${at + 1}`,
    customer: `Buyer ${at + 1}.`,
    status: "Sent",
    due: "",
    total: "$5",
  }));
  await role("button", "Try again").click();
  await page.getByText("Buyer 10.").waitFor();
  expect(await page.getByText("Buyer 12.").count()).toBe(0);
  await type("Search", "buyer 12");
  await page.getByText("Buyer 10.").waitFor({ state: "hidden" });
  await role("button", "Actions").last().click();
  await role(target === "react-native" ? "link" : "menuitem", "Delete").click();
  await role("button", "Delete").dblclick();
  await page.getByText("Buyer 12.").first().waitFor({ state: "hidden" });

  await role("button", "New invoice").click();
  await role("button", "Add line").click();
  await role("button", "Save").click();
  await expect.poll(() => page.getByText("This is required.").count()).toBe(6);
  await type("Item", "Rope", 1);
  await type("Price", "12.50", 1);
  await role("button", "Remove").first().click();
  if (target === "adia-app") {
    await type("Customer", "");
    for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  } else await type("Due", "2030-01-02");
  await type("Customer", "Taken");
  await expect.poll(() => page.getByText("This is required.").count()).toBe(0);
  await page.keyboard.press("Enter");
  await page.getByText("This name is taken.").waitFor();
  await type("Customer", "Pine Mill");
  await role("button", "Save").dblclick();
  await role("heading", "Invoices").waitFor();
  const sent = {
    due: expect.stringMatching(/^\d{4}-/),
    "lines.0.item": "Rope",
    "lines.0.price": expect.stringMatching(/^12.50?$/),
  };
  expect(calls).toEqual([
    ["invoice.delete", expect.objectContaining({ number: "F-12" })],
    ["invoice.create", { customer: "Taken", ...sent }],
    ["invoice.create", { customer: "Pine Mill", ...sent }],
  ]);
  expect(errors).toEqual([]);
}

/** A prop that a helper drops is no type error, so this asks the browser what a screen reader gets. */
export async function hearNames(url) {
  const { page, role } = await open(url, 1280);
  const session = await page.context().newCDPSession(page);
  const heard = new Set();
  const unheard = async () => {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    for (const { ignored, role, name } of nodes)
      if (!ignored && !/^(generic|paragraph|none)$/.test(role?.value)) heard.add(name?.value);
    return NAMED.names.filter((name) => ![...heard].some((each) => each === name || each?.startsWith(`${name} `)));
  };
  for (const kind of ["tabs", "accordion"]) {
    await page.getByText(`Locked ${kind}`, { exact: true }).filter({ visible: true }).first().click({ force: true });
    await page.keyboard.press("Enter");
    expect(await page.getByText(`In Locked ${kind}`).isVisible(), kind).toBe(false);
  }
  await role("tab", "A label").click();
  await expect.poll(unheard, { timeout: 10_000 }).toEqual(["Named dialog"]);
  await role("button", "Open").press("Enter");
  await expect.poll(unheard, { timeout: 10_000 }).toEqual([]);
}
