import { escapeHtml } from "@core/html";
import type { Check, Fault } from "../options.ts";

const STYLE = `:root{color-scheme:light dark;font:16px/1.5 system-ui,sans-serif}
body{max-width:56rem;margin:0 auto;padding:1.5rem 1rem;overflow-wrap:anywhere}
h1{margin:0}h3{margin:0 0 .5rem;font-size:1.05rem}img{display:block;max-width:100%;border:1px solid #8886;border-radius:6px}
article{margin:1rem 0;padding:1rem;border:1px solid #8886;border-left:4px solid var(--tone);border-radius:6px}
dl{display:grid;grid-template-columns:max-content minmax(0,1fr);gap:.15rem 1rem;margin:0 0 .75rem}dt{font-weight:600}dd{margin:0}
.fail,.error{--tone:light-dark(#b91c1c,#f87171)}.incomplete,.warning{--tone:light-dark(#92400e,#fbbf24)}.pass{--tone:light-dark(#166534,#4ade80)}
h1,.rule{color:var(--tone)}`;
const HEADLINES = {
  pass: "No errors were found",
  fail: "The page has errors",
  incomplete: "Not everything could be checked",
};

const image = (png: Uint8Array | undefined, alt: string) =>
  png ? `<img alt="${alt}" src="data:image/png;base64,${Buffer.from(png).toString("base64")}">` : "";
const section = (title: string, lines: string[]) =>
  lines.length > 0 ? `<h2>${title}</h2><ul>${lines.map((line) => `<li>${escapeHtml(line)}</li>`).join("")}</ul>` : "";

function article(
  { rule, severity, text, page, selector, widths, after, source, fix }: Fault,
  number: number,
  png?: Buffer,
): string {
  const facts = {
    Page: page,
    Element: selector,
    Widths: widths && `${widths[0]} to ${widths[1]} px`,
    After: after,
    Source: source,
    Fix: fix,
  };
  const rows = Object.entries(facts).map(([name, value]) =>
    value ? `<dt>${name}</dt><dd>${escapeHtml(value)}</dd>` : "",
  );
  return `<article class="${severity}"><h3>${number}. <code>${escapeHtml(text)}</code></h3><dl><dt>Rule</dt><dd class="rule">${rule} (${severity})</dd>${rows.join("")}</dl>${image(png, `Fault ${number} on the page`)}</article>`;
}

/** One page that needs no other file, with a picture of each fault. */
export function reportPage(address: string, check: Check, crops: (Buffer | undefined)[]): string {
  const { verdict, faults, checked, notChecked, notes = [], pictures } = check;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${verdict}: ${escapeHtml(address)}</title><style>${STYLE}h3 code{font:inherit}</style>
<main><h1 class="${verdict}">${HEADLINES[verdict]}</h1><p>${escapeHtml(address)}</p>
${faults.length > 0 ? "<h2>Faults</h2>" : ""}${faults.map((fault, at) => article(fault, at + 1, crops[at])).join("\n")}
${section(
  "Not checked",
  notChecked.map(({ label, why }) => `${label}: ${why}`),
)}
${section(
  "Checked",
  Object.entries(checked).map(([name, value]) => `${name}: ${[value].flat().join(", ")}`),
)}
${section("Notes", notes)}
${pictures[0] ? `<h2>The page</h2>${image(pictures[0], "The page, with its faults numbered")}` : ""}</main></html>\n`;
}
