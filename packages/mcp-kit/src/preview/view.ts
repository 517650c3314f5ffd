/** The MCP Apps view (specification 2026-01-26): a fixed page that the host hands each result to. */
export const VIEW_HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Preview</title>
<style>
  :root { color-scheme: light dark; font: 14px system-ui, sans-serif; }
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
  let viewport;

  function fit() {
    const frame = main.querySelector("iframe");
    const scale = frame ? Math.min(1, main.clientWidth / viewport.width) : 1;
    if (frame) frame.style.cssText = "width:" + main.clientWidth / scale + "px;height:" + viewport.height + "px;transform:scale(" + scale + ")";
    main.style.height = frame ? viewport.height * scale + "px" : "";
    send({ method: "ui/notifications/size-changed", params: { height: Math.ceil(document.body.offsetHeight) } });
  }

  function show({ content = [], _meta = {} }) {
    const image = content.find((block) => block.type === "image");
    viewport = _meta["preview/viewport"];
    if (_meta["preview/html"]) {
      main.replaceChildren(make("iframe", { title: "Preview", sandbox: "allow-scripts", srcdoc: _meta["preview/html"] }));
    } else if (image) {
      main.replaceChildren(make("img", { alt: "Preview", src: "data:image/png;base64," + image.data, onload: fit }));
    } else {
      main.replaceChildren(make("pre", { textContent: content.map((block) => block.text ?? "").join("\\n") }));
    }
    fit();
  }

  addEventListener("resize", fit);
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    if (data.method === "ui/notifications/tool-result") show(data.params);
    else if (data.method === "ui/notifications/tool-cancelled") show({ content: [{ text: "Cancelled." }] });
    else if (data.method && data.id !== undefined) send({ id: data.id, result: {} });
    else if (data.id === 1 && data.result) send({ method: "ui/notifications/initialized", params: {} });
  });
  send({
    id: 1,
    method: "ui/initialize",
    params: { protocolVersion: "2026-01-26", appInfo: { name: "preview", version: "1.0.0" }, appCapabilities: {} },
  });
</script>
</html>`;
