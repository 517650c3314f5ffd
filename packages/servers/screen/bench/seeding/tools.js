// Runs in a page, ahead of a script of changes. It knows nothing of how pages are read or checked.
// biome-ignore-all lint/correctness/noUnusedVariables: the script that follows uses these
let state = (order.seed ?? 0) * 7919 + 13;
const pick = (list) => {
  for (let turn = 0; turn < 3; turn++) state = (state * 48271) % 2147483647;
  return list[state % (list.length || 1)];
};
const shows = (element) => {
  const box = element.getBoundingClientRect();
  const isSeen = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return isSeen && box.width > 8 && box.height > 8 && box.right > 0 && box.left < innerWidth;
};
// biome-ignore lint/performance/useDomNodeTextContent: only the words that show count
const shown = (element) => element?.innerText?.trim() ?? "";
const visible = (selector) => [...document.querySelectorAll(selector)].filter(shows);
const addStyle = (css) => document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
const everything = () => [...document.querySelectorAll("body *")];
/** The same element at each load, whatever the window's width is by then. */
const choose = (list) => (order.at === undefined ? pick(list) : everything()[order.at]);
const tell = (told) => fetch(`/seeded?told=${encodeURIComponent(JSON.stringify(told))}`);
