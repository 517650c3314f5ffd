// Changes a page in the one way that `order` names: so that it differs from its design, or so that it does not.
const FIELDS = "input:not([type=submit], [type=button]), select, textarea";
const THINGS = `${FIELDS}, a[href], button, h1, h2, h3, h4, h5, h6`;
const labelOf = (element) =>
  element.labels?.[0] ??
  (element.matches(":is(label, .form-label) + :is(input, select, textarea)")
    ? element.previousElementSibling
    : undefined);
const words = (element) => shown(labelOf(element)) || element.placeholder || shown(element);
const named = (selector) =>
  visible(selector).filter((each) => /^(?=.*\p{L}{3}).{3,60}$/u.test(words(each)) && !each.closest("tbody, tfoot"));
const textsIn = (element) => {
  const [walker, texts] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  return texts.filter(({ parentElement }) => parentElement.checkVisibility() && !parentElement.closest("svg, option"));
};
const ownText = (element, pattern) =>
  textsIn(element).find((text) => text.parentElement === element && pattern.test(text.data));
const saying = (pattern) =>
  visible("body *").filter((each) => each.children.length < 3 && ownText(each, pattern) && !each.closest("table"));
const otherFigures = (text) => text.replace(/\d+/g, (figure) => Number(figure) + 3);
const unitOf = (element) =>
  element.parentElement?.querySelectorAll(THINGS).length === 1 ? unitOf(element.parentElement) : element;
const nextThing = (element) => {
  const unit = unitOf(element).nextElementSibling;
  const inner = unit?.matches(THINGS) ? [unit] : [...(unit?.querySelectorAll(THINGS) ?? [])];
  return inner.length === 1 && shows(inner[0]) && words(inner[0]) !== words(element) && words(inner[0]) && inner[0];
};
const columnOf = (cell) => [...cell.closest("table").rows].flatMap((row) => row.cells[cell.cellIndex] ?? []);
const isRowOfParts = ({ children: [first, second] }) => {
  const [a, b] = [first, second].map((each) => shown(each) && shows(each) && each.getBoundingClientRect());
  return (
    a &&
    b &&
    Math.min(a.width, b.width) > 150 &&
    Math.min(a.height, b.height) > 60 &&
    a.top === b.top &&
    a.right <= b.left + 1
  );
};
const [SENTENCE, COUNT] = [/^(?=\s*(\S+\s+){8}\S)[\s\S]*\b\d+\b/, /^(?=.*\b\d+\b)(?=.*\p{L}{4}).{6,60}$/u];

/** Each has its candidates, and a change that may give the words by which a report would name it. */
const FAULTS = {
  removed: [() => named(THINGS), (element) => void [labelOf(element), element].map((each) => each?.remove())],
  renamed: [
    () => named(`${THINGS}, thead th`),
    (element) => {
      const text = textsIn(labelOf(element) ?? element).findLast(({ data }) => /\p{L}{3}/u.test(data));
      if (text && (labelOf(element) || !element.placeholder)) text.data = "Quartz lantern";
      else Object.assign(element, { placeholder: "Quartz lantern" }).removeAttribute("aria-label");
      return ["Quartz lantern"];
    },
  ],
  retyped: [
    () => named("input:is([type=text], [type=email], [type=password], [type=checkbox], [type=number], :not([type]))"),
    (element) => element.setAttribute("type", /number|checkbox/.test(element.type) ? "text" : "number"),
  ],
  reordered: [
    () => named(THINGS).filter(nextThing),
    (element) => {
      const next = nextThing(element);
      unitOf(element).before(unitOf(next));
      return [words(next)];
    },
  ],
  unlinked: [
    () => named("a[href]:not([href^='#'], [href=''], [href^=javascript])"),
    (link) => link.removeAttribute("href"),
  ],
  "wrong-figure": [
    () => saying(SENTENCE),
    (element) => {
      const text = ownText(element, SENTENCE);
      text.data = otherFigures(text.data);
    },
  ],
  "words-round-figure": [
    () => saying(COUNT),
    (element) => {
      ownText(element, COUNT).data = "Error 500";
      return ["Error 500"];
    },
  ],
  "row-action-removed": [
    () => visible("tbody tr:first-child td:last-child :is(a, button)"),
    (control) => {
      const place = [...control.closest("td").querySelectorAll("a, button")].indexOf(control);
      for (const cell of columnOf(control.closest("td")))
        if (cell.localName === "td") cell.querySelectorAll("a, button")[place]?.remove();
      return ["in each row"];
    },
  ],
  "column-removed": [() => named("thead th"), (head) => void columnOf(head).map((cell) => cell.remove())],
  stacked: [
    () => visible("div, section, form").filter(isRowOfParts),
    (row) => {
      row.dataset.seeded = "";
      addStyle(
        "[data-seeded] { display: block !important } [data-seeded] > * { display: block !important; float: none !important }",
      );
      return ["beside"];
    },
  ],
  "required-dropped": [() => named(":required"), (field) => field.removeAttribute("required")],
};

const HARMLESS = {
  "other-data": () => {
    // A table of ticks compares plans, and is no data.
    const isData = (table) =>
      [...table.querySelectorAll("td")].filter(
        (cell) => !shown(cell) && !cell.querySelector("a, button, input, .progress"),
      ).length < 8;
    for (const body of visible("tbody").filter(isData)) {
      for (const row of body.querySelectorAll("tr:nth-child(3n)")) row.remove();
      for (const text of textsIn(body))
        if (!text.parentElement.closest("td:last-child :is(a, button)"))
          text.data = otherFigures(text.data).replace(/[aeiou]/g, "o");
    }
    for (const text of textsIn(document.body))
      if (
        text.data.trim().split(/\s+/).length <= 4 &&
        !/\p{L} ?\d\s*$/u.test(text.data) &&
        !text.parentElement.closest("table, label, a, button")
      )
        text.data = otherFigures(text.data);
  },
  "late-content": () => {
    const part = pick(visible("section, form, table, .card, main").filter(shown));
    const mark = document.createComment("");
    part?.replaceWith(mark);
    setTimeout(() => mark.replaceWith(part), 1200);
  },
  restyled: () =>
    addStyle(`* { color: #204 !important; border-radius: 0 !important; box-shadow: none !important }
      body, h1, h2, h3, p { font-family: serif !important } button, th, h1, h2 { text-transform: uppercase }`),
  rewrapped: () => {
    for (const element of visible("h1, h2, h3, h4, p, form, table")) {
      const wrapper = document.createElement("div");
      element.replaceWith(wrapper);
      wrapper.append(element);
    }
  },
  retagged: () => {
    for (const element of visible("header, main, footer, aside, nav, section, h1, h2, h3, h4, h5")) {
      const [twin, style] = [document.createElement("div"), getComputedStyle(element)];
      for (const { name, value } of element.attributes) twin.setAttribute(name, value);
      // It looks as it did, but for its height, which follows its content.
      for (const name of style)
        if (!/height|block-size/.test(name)) twin.style.setProperty(name, style.getPropertyValue(name));
      twin.append(...element.childNodes);
      element.replaceWith(twin);
    }
  },
};

addEventListener("load", () => {
  HARMLESS[order.change]?.();
  if (!order.change) tell({ labels: Object.keys(FAULTS).filter((name) => FAULTS[name][0]().length > 0) });
  const [candidates, change] = FAULTS[order.change] ?? [];
  const element = candidates && choose(candidates());
  if (!element) return;
  const [label, at] = [words(element), everything().indexOf(element)];
  tell({ labels: [label.slice(0, 60), ...(change(element) ?? [])].filter(Boolean), at });
});
