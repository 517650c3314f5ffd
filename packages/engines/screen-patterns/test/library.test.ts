import { allNodes, isField } from "@core/screen";
import { convert, DOCUMENT_FORMATS, read } from "@core/screen-formats";
import { lucideName } from "@core/wireweave/language";
import { validate } from "@core/wireweave/parse";
import { describe, expect, it } from "vitest";
import { mentionsIn, patterns } from "../src/index.ts";

const DOMAINS = ["forms", "dashboard", "data", "chat", "settings", "navigation", "content", "commerce"];
const named = (text) => mentionsIn(text).map(({ pattern }) => pattern.name);

describe.each(patterns)("$name", ({ name, names, domain, brand, source }) => {
  it("is one strict page with known icons, named controls and no wide fixed box", async () => {
    expect(validate(source, { strict: true })).toMatchObject({ valid: true, pageCount: 1, diagnostics: [] });
    expect(DOMAINS).toContain(domain);
    expect(source).toContain(brand ?? "page");
    const icons = [...source.matchAll(/\bicon(?:=| "|:)([\w-]+)/g)].map(([, icon]) => icon);
    expect(icons.filter((icon) => !lucideName(icon))).toEqual([]);
    const { screen, losses } = await read("wireweave", source);
    expect(losses).toEqual([]);
    const nodes = allNodes(screen.pages[0].children);
    const controls = nodes.filter((node) => node.kind === "button" || (isField(node) && node.kind !== "radio"));
    expect(controls.filter(({ label, aria }) => !label && !aria)).toEqual([]);
    expect(nodes.filter(({ width }) => width > 320)).toEqual([]);
  });

  it("converts to a valid document of every format", async () => {
    for (const to of DOCUMENT_FORMATS) {
      const { output, losses } = await convert(source, { from: "wireweave", to });
      expect((await read(to, output)).diagnostics ?? [], to).toEqual([]);
      if (to === "adia") expect(losses.filter(({ code }) => code === "icon")).toEqual([]);
    }
  });

  it("is the one pattern that each of its names gives", () => {
    for (const each of names) expect(named(each), each).toEqual([name]);
  });
});

it("finds no pattern in everyday words", () => {
  expect(named("set the price of a book, then message the team at home to review an issue or an error")).toEqual([]);
});
