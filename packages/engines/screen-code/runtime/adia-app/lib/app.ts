// The router, and what holds for every page.
import { currentMessage, showMessage, watchMessages } from "./messages";
import { pageAt } from "./paths";
import type { Script } from "./scope";
import { type Fragment, mount } from "./view";

interface Source {
  html: string;
  script?: Script;
}

export interface Page {
  route: string;
  title: string;
  page: Source;
  layout?: Source;
  /** The labels of the layout's current links, and the app's classes while the page shows. */
  current?: string[];
  look?: string;
}

async function load({ html, script = {} }: Source): Promise<Fragment> {
  const response = await fetch(html);
  if (!response.ok) throw new Error(`${html} did not load: ${response.status}`);
  return { template: Object.assign(document.createElement("template"), { innerHTML: await response.text() }), script };
}

async function showPage(app: HTMLElement, pages: Page[]) {
  const { hash } = location;
  const first = pages[0] && { page: pages[0], params: {} };
  const found = pageAt(pages, hash.slice(1)) ?? (hash && app.firstChild ? undefined : first);
  if (!found) return;
  const { page, params } = found;
  const [inner, outer] = await Promise.all([load(page.page), page.layout && load(page.layout)]);
  if (hash !== location.hash) return;

  const nodes = () => mount(inner, params);
  app.replaceChildren(outer ? mount(outer, params, nodes) : nodes());
  app.className = page.look ?? "";
  document.title = page.title;
  for (const link of app.querySelectorAll("nav a"))
    if (page.current?.includes(link.textContent.trim())) link.ariaCurrent = "page";
  if (currentMessage()?.isError) showMessage();
  else drawMessage(app);
  scrollTo(0, 0);
}

/** Nothing outside an open dialog can be seen or heard, so a message goes in it. */
function drawMessage(app: HTMLElement) {
  app.querySelector(".message")?.remove();
  const { text, isError } = currentMessage() ?? {};
  if (!text) return;
  const note = Object.assign(document.createElement("p"), {
    className: "message",
    role: isError ? "alert" : "status",
    textContent: text,
  });
  ([...app.querySelectorAll("dialog[open] section")].at(-1) ?? app).append(note);
}

/** Drops the click that closes the phone's menu, and the second half of a double click on a button that sends. */
function guardClicks(app: HTMLElement, signal: AbortSignal) {
  let wasOutside = false;
  const press = ({ target }: Event) => {
    wasOutside = app.querySelector("aside:popover-open")?.contains(target as Node) === false;
  };
  const click = (event: MouseEvent) => {
    const target = event.target as Element;
    const isRepeat = event.detail > 1 && target.closest("[type=submit], button-ui[data-submit], [data-once]");
    if (isRepeat || (wasOutside && event.detail > 0)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target.closest(".sidebar-button")) app.querySelector<HTMLElement>("aside[popover]")?.togglePopover();
  };
  addEventListener("pointerdown", press, { capture: true, signal });
  addEventListener("click", click, { capture: true, signal });
}

/** Shows the page whose route follows the "#". It gives the function that stops it. */
export function start(app: HTMLElement, pages: Page[]) {
  const listening = new AbortController();
  addEventListener("hashchange", () => showPage(app, pages), { signal: listening.signal });
  listening.signal.addEventListener(
    "abort",
    watchMessages(() => setTimeout(drawMessage, 0, app)),
  );
  guardClicks(app, listening.signal);
  showPage(app, pages);
  return () => listening.abort();
}
