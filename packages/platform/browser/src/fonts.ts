/**
 * A script that gives a page the family "Inter", so that Latin text has the same size on every machine.
 * No page policy blocks bytes. `lent` holds the subsets that the page has already, and gains the new ones.
 */
export async function lendingFont(text: string, lent: Set<string>): Promise<string | undefined> {
  const { SUBSETS } = await import("./font-files.ts");
  const urls = SUBSETS.filter(([needed, url]) => !lent.has(url) && needed.test(text)).map(([, url]) => url);
  if (urls.length === 0) return undefined;
  for (const url of urls) lent.add(url);
  return `Promise.all(${JSON.stringify(urls)}.map((url) => {
    const face = new FontFace("Inter", Uint8Array.from(atob(url.split(",")[1]), (byte) => byte.charCodeAt(0)), { weight: "100 900" });
    document.fonts.add(face);
    return face.loaded;
  })).then(() => {})`;
}

/** Runs in the page, and gives the characters that no font draws: each looks just as an unassigned one does. */
export const FIND_MISSING_GLYPHS = `(() => {
  const characters = new Set();
  const note = (text, element) => {
    const found = /[^\\0-\\xff]/.test(text) && text.match(/[^\\0-\\xff\\p{Z}\\p{Cf}\\p{M}]/gu);
    if (!found || !element || element.matches("script, style")) return;
    if ((element.closest("select") ?? element).checkVisibility()) for (const each of found) characters.add(each);
  };
  const search = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.nodeType === Node.TEXT_NODE) note(node.data, node.parentElement);
      else if (node.shadowRoot) search(node.shadowRoot);
    }
    for (const name of ["value", "placeholder", "text", "label"])
      for (const element of root.querySelectorAll("[" + name + "]")) note(element.getAttribute(name), element);
  };
  search(document.body);
  if (characters.size === 0) return "";
  const pen = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
  pen.font = "20px Inter, sans-serif";
  const look = (character) => {
    pen.clearRect(0, 0, 32, 32);
    pen.fillText(character, 4, 24);
    return new Uint32Array(pen.getImageData(0, 0, 32, 32).data.buffer).join();
  };
  const box = look("\\u0378");
  return [...characters].slice(0, 500).filter((character) => look(character) === box).slice(0, 40).join("");
})()`;
