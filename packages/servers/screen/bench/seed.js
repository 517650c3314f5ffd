// Runs in a page, and makes the one change that its address names. It knows nothing of how pages are read.
addEventListener("load", () => {
  const query = new URLSearchParams(location.search);
  let state = Number(query.get("seed")) * 7919 + 13;
  const pick = (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % (list.length || 1)];
  };
  const labelOf = (element) =>
    element.labels?.[0] ??
    (element.matches(":is(label, .form-label) + :is(input, select, textarea)")
      ? element.previousElementSibling
      : undefined);
  // biome-ignore lint/performance/useDomNodeTextContent: only the words that show count
  const shown = (element) => element?.innerText;
  const words = (element) => (shown(labelOf(element)) || element.placeholder || shown(element) || "").trim();
  const shows = (element) => {
    const box = element.getBoundingClientRect();
    const isSeen = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    return isSeen && box.width > 8 && box.height > 8 && box.right > 0 && box.left < innerWidth;
  };
  // Figures and rows are sample data, and no fault.
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => shows(each) && /^[^\d\n@]{3,60}$/.test(words(each)) && !each.closest("tbody, tfoot"),
    );
  const textIn = (element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
      if (/\p{L}{2}/u.test(walker.currentNode.data) && shows(walker.currentNode.parentElement))
        return walker.currentNode;
  };
  const FIELDS = "input:not([type=submit], [type=button]), select, textarea";
  const THINGS = `${FIELDS}, a[href], button, h1, h2, h3, h4, h5, h6`;
  const retag = (element, tag) => {
    const twin = document.createElement(tag);
    for (const { name, value } of element.attributes) twin.setAttribute(name, value);
    twin.append(...element.childNodes);
    element.replaceWith(twin);
  };
  const style = (css) => document.head.append(Object.assign(document.createElement("style"), { textContent: css }));

  const FAULTS = {
    removed: [THINGS, (element) => [labelOf(element), element].map((each) => each?.remove())],
    renamed: [
      `${THINGS}, thead th`,
      (element) => {
        const text = textIn(labelOf(element) ?? element);
        if (text && (labelOf(element) || !element.placeholder)) text.data = "Quartz lantern";
        else Object.assign(element, { placeholder: "Quartz lantern" }).removeAttribute("aria-label");
      },
    ],
    retyped: [
      "input:is([type=text], [type=email], [type=password], [type=checkbox], [type=number], :not([type]))",
      (element) =>
        element.setAttribute("type", element.type === "number" || element.type === "checkbox" ? "text" : "number"),
    ],
    unlinked: ["a[href]:not([href^='#'], [href=''], [href^=javascript])", (element) => element.removeAttribute("href")],
  };
  const HARMLESS = {
    restyled: () =>
      style(
        "* { color: #204 !important; font-family: serif !important; border-radius: 0 !important; box-shadow: none !important }",
      ),
    capitals: () =>
      style(
        "a, button, label, th, h1, h2, h3 { text-transform: uppercase; letter-spacing: 1px } html { font-size: 14px }",
      ),
    wrapped: () => {
      for (const element of all("h1, h2, h3, h4, p, form, table, button")) {
        const wrapper = document.createElement("div");
        element.replaceWith(wrapper);
        wrapper.append(element);
      }
    },
    figures: () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest("style, script, label, option, th"))
          walker.currentNode.data = walker.currentNode.data.replace(/\b\d+\b/g, (figure) => Number(figure) + 3);
      for (const row of document.querySelectorAll("tbody tr:nth-child(3n)")) row.remove();
    },
    retagged: () => {
      for (const element of document.querySelectorAll(
        "header, main, footer, aside, nav, section, h1, h2, h3, h4, h5",
      )) {
        const now = getComputedStyle(element);
        element.style.cssText += `;display:${now.display};font-size:${now.fontSize};font-weight:${now.fontWeight}`;
        retag(element, "div");
      }
    },
  };

  function reorder() {
    const unitOf = (element) => {
      let unit = element;
      while (unit.parentElement && unit.parentElement.querySelectorAll(THINGS).length === 1) unit = unit.parentElement;
      return unit;
    };
    const things = all(THINGS);
    const pairs = things.slice(1).flatMap((second, at) => {
      const first = things[at];
      const isPair = unitOf(first).nextElementSibling === unitOf(second) && words(first) !== words(second);
      return isPair ? [[first, second]] : [];
    });
    const pair = pick(pairs);
    if (pair) unitOf(pair[0]).before(unitOf(pair[1]));
    return pair?.map(words);
  }

  function fault([selector, change]) {
    const element = pick(all(selector));
    const labels = element && [words(element)];
    if (element) change(element);
    return labels;
  }

  const change = query.get("change");
  const labels = change === "reordered" ? reorder() : FAULTS[change] ? fault(FAULTS[change]) : HARMLESS[change]?.();
  if (change) fetch(`/seeded?labels=${encodeURIComponent(JSON.stringify(Array.isArray(labels) ? labels : []))}`);
});
