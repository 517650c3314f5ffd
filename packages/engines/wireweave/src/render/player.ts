import { RECORDS } from "./player-records.ts";
export const PLAYER_CSS = `.wf-player{display:flex;justify-content:safe center;gap:4px;padding:8px;overflow-x:auto;font:14px Inter,system-ui,sans-serif}
.wf-player button{flex:none;padding:4px 12px;border:1px solid #8888;border-radius:99px;background:none;color:inherit;font:inherit;cursor:pointer}.wf-player [aria-current]{background:#8885;font-weight:600}
.wf-stage{width:max-content;margin:auto}.wf-playing .wf-canvas{padding:4px 0 16px!important}.wf-playing .wf-canvas-board{margin:0!important}.wf-playing :is(.wf-board-name,.wf-canvas-board:not(.wf-current)){display:none}
.wf-page:focus{outline:0}.wf-backdrop:modal{position:fixed}.wf-backdrop::backdrop{background:none}.wf-page [popover]{inset:auto;margin:0;pointer-events:auto}:where(.wf-page [popover]){border:0;color:inherit}
.wf-dropdown>.wf-item:is(:hover,:focus){background:#8882}
.wf-stage :is(.wf-page,.wf-main,.wf-sidebar){overflow-y:auto;scrollbar-width:thin}
.wf-control>.wf-select{align-self:stretch;margin:0 calc(-20px - 1em) 0 -12px;padding:0 calc(20px + 1em) 0 12px;cursor:pointer}.wf-select+svg{pointer-events:none}`;

/** A function of a floating box, its control and the area to stay in, which gives the box's corner. */
export const BESIDE = `(box, control, area) => ({
  left: Math.max(area.left, control.left + box.width > area.right - 8 ? Math.min(control.right, area.right) - box.width : control.left),
  top: Math.max(area.top, control.bottom + 4 + box.height > area.bottom ? control.top - 4 - box.height : control.bottom + 4),
})`;

const OVERLAYS = `
const openers = new WeakMap(), beside = ${BESIDE};
function inSight(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect(), { clientWidth, clientHeight } = document.documentElement;
  return { left: Math.max(left, 0), top: Math.max(top, 0), right: Math.min(right, clientWidth), bottom: Math.min(bottom, clientHeight) };
}
function place(overlay) {
  const area = inSight(overlay.closest(".wf-toasts,.wf-page")), box = overlay.getBoundingClientRect();
  let at = { left: area.left, top: area.top, width: area.right - area.left, height: area.bottom - area.top };
  if (overlay.matches(".wf-toast")) {
    const corner = overlay.parentElement.dataset.corner, share = /right/.test(corner) ? 1 : /center/.test(corner) ? 0.5 : 0;
    at = { left: at.left + (at.width - box.width) * share, top: /top/.test(corner) ? Math.max(at.top, 16) : Math.min(area.bottom, innerHeight - 16) - box.height };
  } else if (overlay.popover) at = beside(box, openers.get(overlay).getBoundingClientRect(), area);
  for (const side in at) overlay.style[side] = at[side] / stage.style.zoom + "px";
}
const placeAll = () => all("dialog:modal,:popover-open").forEach(place);
function reveal(overlay, control) {
  overlay.hidden = false;
  if (control) openers.set(overlay, control);
  if (overlay.matches("dialog")) {
    if (overlay.open) return;
    if (showsOne()) overlay.showModal();
    else overlay.open = true;
  } else if (overlay.popover) overlay.togglePopover(true);
  placeAll();
  if (overlay.matches(".wf-toast[popover]")) {
    clearTimeout(overlay.timer);
    overlay.timer = setTimeout(shut, 6000, overlay);
  } else if (overlay.popover) (stops(overlay)[0] || overlay).focus({ preventScroll: true });
}
function shut(overlay) {
  if (overlay.matches("dialog")) {
    overlay.close();
    overlay.removeAttribute("style");
  } else if (overlay.popover && overlay.isConnected) overlay.togglePopover(false);
  overlay.hidden = true;
}
for (const overlay of all("[hidden]:is(.wf-dropdown,.wf-popover,.wf-toast)")) Object.assign(overlay, { popover: "auto", tabIndex: -1 });
for (const menu of all(".wf-dropdown")) {
  menu.role = "menu";
  for (const item of all(".wf-item", menu)) Object.assign(item, { role: "menuitem", tabIndex: 0 });
}
addEventListener("beforetoggle", ({ target, newState }) => {
  if (target.popover && openers.has(target) && !target.matches(".wf-toast")) openers.get(target).ariaExpanded = newState === "open";
}, true);
addEventListener("toggle", ({ target }) => { if (target.popover) target.hidden = !isShown(target); }, true);
addEventListener("close", ({ target }) => { if (!target.open) shut(target); }, true);
addEventListener("scroll", placeAll, true);
`;

const SCREENS = `
const names = boards.map((board) => board.firstChild.textContent).concat("All pages"), addresses = new Map();
names.forEach((name, index) => {
  const address = slug(name).replaceAll(" ", "-");
  addresses.set(address && !addresses.has(address) ? address : address + "~" + (index + 1), index);
});
const hasAddress = self === top && boards.length > 0 && location.protocol !== "about:" && location.protocol !== "data:";
const atFirst = new Map(all("dialog,[popover],.wf-alert").map((overlay) => [overlay, !overlay.hidden]));
// The pages that led here, with no loop in them, so that "back" never goes forward.
let trail = [];
function fit() {
  stage.style.zoom = 1;
  const { clientWidth, clientHeight } = document.documentElement, page = pages[current];
  const room = page && self === top && page.offsetHeight <= 1400 && (clientHeight - 8 - page.getBoundingClientRect().top - scrollY) / page.offsetHeight;
  stage.style.zoom = Math.min(1, clientWidth / stage.offsetWidth, room ? Math.max(room, 0.5) : 1);
  placeAll();
}
function show(index) {
  for (const overlay of atFirst.keys()) shut(overlay);
  const hadFocus = stage.contains(document.activeElement);
  current = index;
  document.body.classList.toggle("wf-playing", index < boards.length);
  boards.forEach((board, at) => board.classList.toggle("wf-current", at === index));
  [...bar.children].forEach((button, at) => { button.ariaCurrent = at === index ? "page" : null; });
  bar.scrollLeft = (bar.children[index]?.offsetLeft || 0) - bar.clientWidth / 3;
  scrollTo(0, 0);
  fit();
  if (hadFocus && pages[index]) Object.assign(pages[index], { tabIndex: -1 }).focus({ preventScroll: true });
  for (const [overlay, isOpen] of atFirst) if (isOpen && (!showsOne() || pages[index].contains(overlay))) reveal(overlay);
}
function visit(index, before = [...trail, current]) {
  if (index !== current) {
    trail = before.includes(index) ? before.slice(0, before.indexOf(index)) : before;
    if (hasAddress) history.pushState({ trail, from: current }, "", "#" + encodeURIComponent([...addresses.keys()][index]));
  }
  show(index);
}
const pageNamed = (name) => pages.findIndex(({ dataset }) => slug(name) && [dataset.title, dataset.id].some((own) => slug(own) === slug(name)));
/** The pages before this one on the shortest way from the start. */
function wayTo(index) {
  const cameFrom = new Map();
  pages.forEach((_, start) => {
    if (cameFrom.has(start)) return;
    cameFrom.set(start, undefined);
    const queue = [start];
    for (const at of queue) for (const link of all("[data-navigate],a[href]", pages[at])) {
      const to = pageNamed(link.dataset.navigate || link.getAttribute("href"));
      if (to >= 0 && !cameFrom.has(to)) cameFrom.set(to, at), queue.push(to);
    }
  });
  const way = [];
  for (let at = cameFrom.get(index); at !== undefined; at = cameFrom.get(at)) way.unshift(at);
  return way;
}
function back() {
  if (hasAddress && trail.length && history.state?.from === trail.at(-1)) return history.back();
  if (trail.length) visit(trail.at(-1), trail);
}
function resume() {
  const index = addressed();
  trail = (hasAddress && history.state?.trail) || (index > 0 ? wayTo(index) : []);
  show(index);
}
function addressed() {
  const found = [...addresses].find(([address]) => location.hash === "#" + encodeURIComponent(address));
  return hasAddress && found ? found[1] : Math.min(Number(stage.dataset.start), boards.length);
}
addEventListener("popstate", resume);
// A notice at the top must be in sight after a reload.
if (self === top) history.scrollRestoration = "manual";
for (const link of all("a[data-keeps-search]")) link.search = location.search;
addEventListener("resize", fit);
if (boards.length) {
  Object.assign(bar, { className: "wf-player", ariaLabel: "Screens" });
  names.forEach((textContent, index) => bar.append(Object.assign(document.createElement("button"), { textContent, onclick: () => visit(index, wayTo(index)) })));
  stage.before(bar);
}
`;

/** A wireframe has no form element, so a button's form is the nearest box around it that has fields. */
const FORMS = `
const FIELDS = "input:not([type=search]),select,textarea";
const isDismissal = ({ dataset, textContent, ariaLabel }) => /^(close|cancel|dismiss)/i.test(dataset.action || textContent.trim() || ariaLabel || "");
const follows = (part, earlier) => earlier.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING;
const shownIn = (box, selector) => all(selector, box).filter((each) => each.checkVisibility() && each.closest("dialog") === box.closest("dialog"));
function boxAround(part, selector) {
  for (let box = part.parentElement; box; box = box.parentElement)
    if (shownIn(box, selector).length || box.matches("dialog,.wf-page")) return box;
}
/** It is marked as a submit, or is the main button after the fields. */
function sends(button) {
  if (button.matches("[data-action=submit],[data-submit]")) return true;
  if (!button.matches(".wf-button") || isDismissal(button) || button.matches("[data-action=back],[data-action=remove],[data-toggles],[data-adds],[data-turn]")) return false;
  const box = boxAround(button, FIELDS), [first] = shownIn(box, FIELDS);
  const isOnlyOne = () => shownIn(box, ".wf-button").every((other) => other === button || isDismissal(other) || other.dataset.action === "back");
  return !!first && !!follows(button, first) && (button.matches(".wf-button-primary") || isOnlyOne());
}
const emptyField = (button) => sends(button) && shownIn(boxAround(button, FIELDS), FIELDS).find((field) => field.willValidate && field.validity.valueMissing);
addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !target.matches(".wf-input:not([type=search])")) return;
  event.preventDefault();
  shownIn(target.closest("dialog,.wf-page"), ".wf-button").find((each) => sends(each) && boxAround(each, FIELDS).contains(target))?.click();
});
`;

const CLICKS = `
function find(id, from) {
  const selector = '[data-id="' + CSS.escape(id) + '"]', page = from.closest(".wf-page");
  const found = from.closest("tr,[data-item]")?.querySelector(selector) || page.querySelector(selector) || document.querySelector(selector);
  if (found && !page.contains(found) && showsOne()) visit(pages.indexOf(found.closest(".wf-page")));
  return found;
}
function pick(tab) {
  const tabs = [...tab.parentElement.children], panels = [...tab.closest(".wf-tabs").children].slice(1);
  tabs.forEach((each, at) => { each.ariaSelected = each === tab; each.tabIndex = each === tab ? 0 : -1; panels[at].hidden = each !== tab; });
}
all(".wf-tab[aria-selected=true]:enabled").forEach(pick);
function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  source.closest("details").open = true;
  source.focus({ preventScroll: true });
  source.select();
  const isCopied = document.execCommand("copy");
  button.textContent = isCopied ? "Copied" : "Press Ctrl+C";
  if (isCopied) button.focus();
}
// The browser closes a menu on the press, before the click on its control is heard.
let openAtPress = [];
addEventListener("pointerdown", () => { openAtPress = all(":popover-open"); }, true);
addEventListener("click", (event) => {
  const { target } = event, wasOpen = openAtPress;
  openAtPress = [];
  if (target.matches("[data-copy]")) return copy(target);
  if (target.matches(".wf-backdrop")) {
    shut(target);
    return document.elementFromPoint(event.clientX, event.clientY)?.closest(".wf-player button,body>header :is(a,button)")?.click();
  }
  if (target.closest(".wf-toast[popover]")) return shut(target.closest(".wf-toast"));
  const control = target.closest(".wf-page :is([data-navigate],[data-opens],[data-toggles],[data-action],a,button)");
  // A field in a card that is a link is still only a field.
  if (!control || (control.contains(target.closest("label")) && !control.matches("label"))) return;
  const href = control.getAttribute("href"), { navigate, opens, toggles, action = "" } = control.dataset;
  const isOff = control.hasAttribute("aria-disabled"), holder = control.closest("[popover],.wf-backdrop");
  if (href && (isOff || control.target !== "_blank")) event.preventDefault();
  if (isOff) return;
  if (control.matches(".wf-tab")) return pick(control);
  if (control.matches("[data-close]")) return shut(control.closest(".wf-alert,.wf-backdrop"));
  const dismisses = isDismissal(control), empty = emptyField(control);
  if (empty) return empty.reportValidity();
  const next = pageNamed(navigate || href);
  if (next >= 0) visit(next);
  else if (/^https?:\\/\\//i.test(navigate)) open(navigate, "_blank", "noopener");
  if (action === "back") back();
  const other = (opens || toggles) && find(opens || toggles, pages[next] || control);
  const closes = other && toggles && !opens && (isShown(other) || wasOpen.includes(other));
  const isMenu = holder?.matches(".wf-dropdown"), isInside = other && !other.matches("dialog") && holder?.contains(other);
  if (holder && next < 0 && !isInside && (isMenu || (!toggles && (dismisses || opens || action === "submit")))) shut(holder);
  if (closes) shut(other);
  else if (other) reveal(other, next >= 0 ? pages[next] : (holder?.hidden && openers.get(holder)) || control);
});
addEventListener("input", ({ target }) => { if (target.type === "range") target.parentElement.querySelector("output").value = target.value; });
`;

const KEYS = `
addEventListener("keydown", (event) => {
  const { key, target } = event, isTab = target.matches(".wf-tab"), menu = target.closest(".wf-dropdown"), dialog = target.closest("dialog:modal");
  const ring = isTab ? all(".wf-tab:enabled", target.parentElement) : menu ? stops(menu) : [], at = ring.indexOf(target);
  const to = { [isTab ? "ArrowRight" : "ArrowDown"]: (at + 1) % ring.length, [isTab ? "ArrowLeft" : "ArrowUp"]: at - 1, Home: 0, End: -1 }[key];
  if (at >= 0 && to !== undefined) {
    ring.at(to).focus();
    if (isTab) pick(ring.at(to));
  } else if ((key === "Enter" || key === " ") && target.matches(".wf-page [tabindex='0']:not([href],button)")) target.click();
  else if (key === "Tab" && menu?.popover) return shut(menu);
  else if (key === "Tab" && dialog && target === stops(dialog).at(event.shiftKey ? 0 : -1)) stops(dialog).at(event.shiftKey ? -1 : 0).focus();
  else if (key === "Escape" && !showsOne()) all("dialog[open]").slice(-1).forEach(shut);
  else return;
  event.preventDefault();
});
`;

/** Makes a document click through. In a frame it keeps its own trail, as a sandbox gives it no address. */
export const PLAYER_SCRIPT = `(() => {
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const slug = (name) => (name || "").toLowerCase().replace(/[\\s/#_-]+/g, " ").trim();
const stage = document.querySelector(".wf-stage"), boards = all(".wf-canvas-board"), pages = all(".wf-page:not(.wf-notes)"), bar = document.createElement("nav");
let current = 0;
const showsOne = () => current < pages.length;
const isShown = (overlay) => (overlay.popover ? overlay.matches(":popover-open") : !overlay.hidden);
const stops = (root) => all("a[href],button,input,select,textarea,summary,[tabindex]", root).filter((each) => each.tabIndex >= 0 && !each.matches(":disabled,[aria-disabled]") && each.checkVisibility());
${OVERLAYS}${SCREENS}${FORMS}${CLICKS}${KEYS}${RECORDS}
resume();
})();`;
