import fc from "fast-check";
import { expect, test } from "vitest";
import { convertHtml } from "../generate/html.ts";
import { checkAntiPatterns } from "./index.ts";

const names = (html) => checkAntiPatterns(html).map(({ name }) => name);

test("no text is lost, however the tags nest", async () => {
  const tags =
    "div p span h2 ul ol li table tr td th form label button a aside nav header section details summary dl dt dd pre figure figcaption fieldset legend textarea card-ui col-ui button-ui made-up".split(
      " ",
    );
  const part = fc.oneof(
    fc.constant("text"),
    fc.constantFrom(
      "<input>",
      "<select><option>woptionw</select>",
      "<br>",
      "<img>",
      ...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 20 }), fc.constantFrom("adia", "v0.9"), async (parts, dialect) => {
      const html = `${parts.map((each, at) => (each === "text" ? ` w${at}w ` : each)).join("")} wlastw`;
      const { messages, validation } = await convertHtml(html, dialect);
      const lost = html.match(/w\w+w/g).filter((word) => !JSON.stringify(messages).includes(word));
      expect([lost, validation.errors]).toEqual([[], []]);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

test("scripts and handlers are dropped with a warning", async () => {
  const { messages, warnings } = await convertHtml(
    '<form><button onclick="steal()">Go</button><a href="javascript:steal()">x</a><script>steal()</script></form>',
  );
  expect(messages[0].components[0].component).toBe("FormContainer");
  expect(JSON.stringify(messages)).not.toContain("steal");
  expect(warnings.join()).toMatch(/script/i);
});

test("a BOM, CRLF, capitals and comments change nothing", async () => {
  const clean = await convertHtml("<h1>Hi</h1>\n<p>There you are</p>");
  expect(await convertHtml("\uFEFF<!DOCTYPE html><H1>Hi</H1>\r\n<!-- <div> --><P>There\r\nyou are</P>")).toEqual(clean);
});

test("HTML past the depth limit is refused", async () => {
  await expect(convertHtml("<div>".repeat(100_000))).rejects.toThrow(/nests more than/);
});

test("anti-patterns fire on elements, and not on comments or text", () => {
  expect(names('<!-- <div> --><text-ui>&lt;input&gt; #fff</text-ui><div slot="a"></div>')).toEqual([]);
  expect(names('<DIV\nstyle="display: flex; color: #f00"><input></DIV>')).toEqual([
    "noBareDivs",
    "noHardcodedColors",
    "noInlineLayout",
    "noBareInputs",
  ]);
  expect(checkAntiPatterns("<buton-ui></buton-ui>\n<foo-ui></foo-ui>").map(({ fix, line }) => [fix, line])).toEqual([
    ["Use button-ui.", 1],
    ["Use a tag from get_component_map.", 2],
  ]);
});
