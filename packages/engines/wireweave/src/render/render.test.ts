import { expect, test } from "vitest";
import { parse } from "../syntax/parse.ts";
import { planPicture } from "./picture.ts";
import { renderFragment } from "./render.ts";

const whole = (source, options) => renderFragment(parse(source).ast, options).html;
const html = (body, options) => whole(`page { ${body} }`, options);

test.each([
  'tabs ["T1"] { tab "T2" { text "T3" } tab "T4" { text "T5" } }',
  'list ["T1", 17] { item "T2" { item "T3" } }',
  'nav ["T1"] { item "T2" group "T3" collapsed { item "T4" } }',
  'badge "T1" icon=star spinner "T2" button "T3" icon=star loading input "T4" placeholder="T5" value=17',
  'table [[17, "T1"], ["[badge:info] T2 [icon:star] T3 [T4]", true]]',
  'select "T1" [{label="T2"}, "T3"] placeholder="T4" value="T5" textarea "T6" value="T7"',
  'placeholder "T1" { text "T2" } tooltip "T3" { text "T4" } image "T5" alt="T6" avatar "T7"',
  'annotations title="T1" { item 17 "T2" { text "T3" } } modal "T4" { toast "T5" position=top-left drawer "T6" {} }',
  'progress label="T1" slider "T2" breadcrumb ["T3", {label="T4"}] dropdown { item "T5" } accordion "T6" { popover "T7" {} }',
  'input "T1" hint="T2" error="T3" checkbox "T4" hint="T5" slider "T6" error="T7"',
  'placeholder "T1" chart=line labels=["T2", "T3"] series=["T4", "T5"] data=[[3, 17], [2, 4]]',
  'placeholder chart=donut labels=["T1", "T2"]',
])("every text is drawn: %s", (body) => {
  for (const text of body.match(/T\d|17/g)) expect(html(body)).toContain(text);
});

test.each([
  ['nav ["a", "b"] active=1', /aria-current="page"><span[^>]*>b/],
  ['nav { item "a" icon=home navigate="B" }', /data-navigate="B".*<svg.*<path/],
  ['text "a" bold', /font-weight:700/],
  ["col flex=2 gap=4 p=7 m=24 {}", /flex:2 1 0%;padding:7px;margin:24px;gap:16px/],
  ['input "a" required', /wf-required/],
  ["progress value=150", />100%</],
  ['annotations { item 1 "a" }', />Notes</],
  ['icon "arrowUpRight" icon "dots" icon "trash2"', /^(?!.*dasharray)/],
  ['icon "nothing-like-it"', /dasharray/],
  ['button "" icon=x aria="Empty"', /<button[^>]*aria-label="Empty"/],
  ['input aria-label="When" inputType=time name=at', /<input[^>]*type="time" name="at" aria-label="When"/],
  ['select ["Small", "Large"] values=["s", "l"] value=l', /<option value="l" selected>Large/],
  ["placeholder chart=bar data=[1, 4]", /M7.5 100V75h35V100zM57.5 100V0h35/],
  ['placeholder chart=bar series=["a", "b"] data=[1, 4]', /d="M15 100V75h35V100z".*d="M50 100V0h35/],
  ["placeholder chart=pie data=[1, 3]", /dasharray="25 100".*dasharray="75 100" stroke-dashoffset="-25"/],
])("%s takes effect", (body, pattern) => expect(html(body)).toMatch(pattern));

test("one size rule places the boards", () => {
  const boards = whole("page width=400 {} page device=mobile at(0, 950) {} page viewport=800x600 h=500 {}").matchAll(
    /page-x="(\d+)" data-page-y="(\d+)" data-page-w="(\d+)" data-page-h="(\d+)"/g,
  );
  expect([...boards].map((found) => found.slice(1).join())).toEqual(["0,0,400,900", "0,950,375,812", "464,0,800,500"]);
});

test("no script address survives, and nothing loads unless asked", () => {
  const body =
    'link "a" href=" java\\tscript:void(0)" button "b" navigate="javascript:1" image "https://example.com/a.png"';
  expect(html(body)).not.toMatch(/script:|<img/);
  expect(html(body, { loadImages: true })).toContain('<img src="https://example.com/a.png"');
});

test("a picture has a frame for each page and each dialog, and says what it left out", () => {
  const { ast } = parse(`page "A" { button "b" opens=m modal "Sure?" id=m {} } ${"page {}".repeat(8)}`);
  expect(planPicture(ast).leftOut).toEqual(["Page 9", "A: Sure?"]);
  expect(planPicture(ast, { page: "a" }).frames).toEqual(["A", "A: Sure?"]);
  expect(planPicture(ast, { page: "2", device: "mobile" }).viewport).toEqual({ width: 375, height: 812 });
  expect(() => planPicture(ast, { page: "Nowhere" })).toThrow("1 to 9");
});
