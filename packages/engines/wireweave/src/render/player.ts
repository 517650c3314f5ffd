export const PLAYER_CSS = `.wf-player{display:flex;flex-wrap:wrap;justify-content:center;gap:4px;padding:8px;font:14px Inter,system-ui,sans-serif}
.wf-player button{padding:4px 12px;border:1px solid #8888;border-radius:99px;background:none;color:inherit;font:inherit;cursor:pointer}.wf-player [aria-current]{background:#8885;font-weight:600}
.wf-stage{width:max-content;margin:auto}.wf-playing .wf-canvas{padding:4px 0 16px!important}.wf-playing .wf-canvas-board{margin:0!important}.wf-playing :is(.wf-board-name,.wf-canvas-board:not(.wf-current)){display:none}`;

/** Makes a document click through. It uses no storage, address or form, so it runs in a sandboxed frame. */
export const PLAYER_SCRIPT = `(() => {
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const slug = (name) => (name || "").toLowerCase().replace(/[\\s/#_-]+/g, " ").trim();
const stage = document.querySelector(".wf-stage"), boards = all(".wf-canvas-board"), pages = all(".wf-page:not(.wf-notes)");
const closed = all("[data-id][hidden]"), trail = [], bar = document.createElement("nav");
let current = 0;
const fit = () => { stage.style.zoom = 1; stage.style.zoom = Math.min(1, document.documentElement.clientWidth / stage.offsetWidth); };
function show(index) {
  current = index;
  for (const overlay of closed) overlay.hidden = true;
  document.body.classList.toggle("wf-playing", index < boards.length);
  boards.forEach((board, at) => board.classList.toggle("wf-current", at === index));
  [...bar.children].forEach((button, at) => button.toggleAttribute("aria-current", at === index));
  fit();
  scrollTo(0, 0);
}
function go(name) {
  const index = pages.findIndex(({ dataset }) => slug(name) && [dataset.title, dataset.id].some((own) => slug(own) === slug(name)));
  if (index >= 0) { trail.push(current); show(index); }
  return index >= 0;
}
function find(id, from) {
  const selector = '[data-id="' + CSS.escape(id) + '"]', page = from.closest(".wf-page");
  const found = page.querySelector(selector) || document.querySelector(selector);
  if (found && !page.contains(found) && current < boards.length) show(pages.indexOf(found.closest(".wf-page")));
  return found;
}
function pick(tab) {
  const tabs = [...tab.parentElement.children], panels = [...tab.closest(".wf-tabs").children].slice(1);
  tabs.forEach((each, at) => { each.setAttribute("aria-selected", each === tab); panels[at].hidden = each !== tab; });
}
function act(event) {
  const { target } = event;
  if (target.matches(".wf-backdrop")) return void (target.hidden = true);
  const control = target.closest(".wf-page :is([data-navigate],[data-opens],[data-toggles],[data-action],a,button)");
  if (!control) return;
  const href = control.getAttribute("href"), { navigate, opens, toggles, action = "" } = control.dataset;
  const isOff = control.hasAttribute("aria-disabled"), dialog = control.closest(".wf-backdrop");
  if (href && (isOff || control.target !== "_blank")) event.preventDefault();
  if (isOff) return;
  if (control.matches(".wf-tab")) return pick(control);
  if (control.matches("[data-close]")) return void (control.closest(".wf-alert,.wf-backdrop").hidden = true);
  const dismisses = /^(close|cancel|dismiss)/i.test(action || control.textContent.trim() || control.ariaLabel || "");
  const moved = (navigate || href) && go(navigate || href);
  if (!moved && /^https?:\\/\\//i.test(navigate)) open(navigate, "_blank", "noopener");
  if (action === "back" && trail.length) show(trail.pop());
  if (dialog && !toggles && (dismisses || opens)) dialog.hidden = true;
  const other = (opens || toggles) && find(opens || toggles, moved ? pages[current] : control);
  if (other) other.hidden = opens ? false : !other.hidden;
}
addEventListener("click", act);
addEventListener("resize", fit);
addEventListener("input", ({ target }) => { if (target.type === "range") target.parentElement.querySelector("output").value = target.value; });
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[tabindex]:not([href])")) act(event);
  if (event.key === "Escape") for (const top of all(".wf-backdrop:not([hidden])", pages[current] || document).slice(-1)) top.hidden = true;
});
if (boards.length) {
  bar.className = "wf-player";
  [...boards.map((board) => board.firstChild.textContent), "All pages"].forEach((textContent, index) =>
    bar.append(Object.assign(document.createElement("button"), { textContent, onclick: () => show(index) })));
  document.body.prepend(bar);
}
show(Math.min(Number(stage.dataset.start), boards.length));
})();`;
