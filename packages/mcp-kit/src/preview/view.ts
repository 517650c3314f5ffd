import { scriptJson } from "@core/html";

/** Goes first in the live page, before any policy of its own, and says how much of the page is out of sight. */
const REPORTER = `<script>addEventListener("load", () => {
  const root = document.documentElement;
  const report = () => parent.postMessage({ shown: innerHeight, hidden: root.scrollHeight - innerHeight }, "*");
  const observer = new ResizeObserver(report);
  for (const each of [root, document.body]) observer.observe(each);
  new MutationObserver(report).observe(root, { subtree: true, childList: true, attributes: true });
});</script>`;

/** The MCP Apps view (specification 2026-01-26): a fixed page that the host hands each result to. */
export const viewHtml = (stage = "") => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Preview</title>
<style>
  :root { color-scheme: light dark; font: 14px var(--font-sans, system-ui, sans-serif); color: var(--color-text-primary, CanvasText); }
  body { margin: 0; }
  main { overflow: hidden; }
  iframe { display: block; border: 0; transform-origin: 0 0; }
  img { display: block; max-width: 100%; }
  pre { margin: 12px; white-space: pre-wrap; overflow-wrap: anywhere; }
</style>
<main><pre>Drawing…</pre></main>
<script>
  const main = document.querySelector("main");
  const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const stage = ${scriptJson(stage)};
  const TALLEST = 7800;
  let viewport, lastHidden;

  function fit() {
    const frame = main.querySelector("iframe");
    const scale = frame ? Math.min(1, main.clientWidth / viewport.width) || 1 : 1;
    if (frame) Object.assign(frame.style, { width: main.clientWidth / scale + "px", height: viewport.height + "px", transform: "scale(" + scale + ")" });
    main.style.height = frame ? viewport.height * scale + "px" : "";
    send({ method: "ui/notifications/size-changed", params: { height: Math.ceil(document.body.offsetHeight) } });
  }

  // A page that is sized by its window hides as much however tall that is.
  function grow({ shown, hidden }) {
    if (shown !== viewport.height) return;
    if (hidden > 0 && hidden !== lastHidden) {
      viewport.height = Math.min(TALLEST, shown + hidden);
      fit();
    }
    lastHidden = hidden;
  }

  function adopt({ theme, styles } = {}) {
    const { style } = document.documentElement;
    if (theme) style.colorScheme = theme;
    for (const [name, value] of Object.entries(styles?.variables ?? {})) style.setProperty(name, value);
  }

  function show({ content = [], _meta = {} }) {
    const image = content.find((block) => block.type === "image");
    const drawing = stage && JSON.stringify(_meta["preview/drawing"])?.replaceAll("<", "\\\\u003c");
    const page = drawing ? stage + '<script type="application/json" id="drawing">' + drawing + "<\\/script>" : _meta["preview/html"];
    viewport = { ..._meta["preview/viewport"] };
    lastHidden = undefined;
    if (page) {
      const srcdoc = page.replace(/^(\\s*<!doctype[^>]*>)?/i, (doctype) => doctype + ${scriptJson(REPORTER)});
      main.replaceChildren(make("iframe", { title: "Preview", sandbox: "allow-scripts", srcdoc }));
      // A frame prefers the colour scheme of its element: the one asked for, or else the host's.
      main.firstChild.style.colorScheme = _meta["preview/theme"] ?? "";
    } else if (image) {
      main.replaceChildren(make("img", { alt: "Preview", src: "data:image/png;base64," + image.data, onload: fit }));
    } else {
      main.replaceChildren(make("pre", { textContent: content.map((block) => block.text ?? "").join("\\n") }));
    }
    fit();
  }

  addEventListener("resize", fit);
  addEventListener("message", ({ source, data }) => {
    if (source && source === main.querySelector("iframe")?.contentWindow) return grow(Object(data));
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    if (data.method === "ui/notifications/tool-result") show(data.params);
    else if (data.method === "ui/notifications/tool-cancelled") show({ content: [{ text: "Cancelled." }] });
    else if (data.method === "ui/notifications/host-context-changed") adopt(data.params);
    else if (data.method && data.id !== undefined) send({ id: data.id, result: {} });
    else if (data.id === 1 && data.result) {
      adopt(data.result.hostContext);
      send({ method: "ui/notifications/initialized", params: {} });
    }
  });
  send({
    id: 1,
    method: "ui/initialize",
    params: { protocolVersion: "2026-01-26", appInfo: { name: "preview", version: "1.0.0" }, appCapabilities: {} },
  });
</script>
</html>`;
