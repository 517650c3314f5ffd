import type { Theme } from "../language/choices.ts";

export const PALETTES: Record<Theme, Record<"ink" | "paper" | "grey" | "line" | "tint" | "desk", string>> = {
  light: { ink: "#000", paper: "#fff", grey: "#6f6f6f", line: "#d0d0d0", tint: "#f3f3f3", desk: "#e9e9e9" },
  dark: { ink: "#fff", paper: "#1a1a1a", grey: "#a3a3a3", line: "#484848", tint: "#292929", desk: "#0c0c0c" },
};

const COLUMN = "display:flex;flex-direction:column;min-width:0";
const LINE = "display:flex;align-items:center";
const BORDER = "1px solid $line";
const BOX = `border:${BORDER};border-radius:4px`;
const TICK =
  "appearance:none;flex:none;margin:0;width:18px;height:18px;border:1.5px solid $grey;display:grid;place-content:center";
const SOLID = "background:$ink;color:$paper;border-color:$ink";
const shadow = (size: number) => `&{box-shadow:0 ${size}px ${size * 3}px #0000001f}`;
const pin = (top: string, left: string) => `&{top:${top};left:${left}}`;

/** The CSS of each class, in cascade order. `&` is the class and `$name` a colour. */
const STYLES: Record<string, string> = {
  page: `&{${COLUMN};position:relative;overflow:hidden;flex:none;background:$paper;color:$ink;font:16px/1.45 Inter,system-ui,sans-serif}
&,& *{box-sizing:border-box}:where(&) *{flex-shrink:0}& [hidden]{display:none!important}
:where(&) :where(p,h1,h2,h3,h4,h5,h6){margin:0}:where(&) :where(button,input,select,textarea){font:inherit;color:inherit}
& :is([data-navigate],[data-opens],[data-toggles],[data-action],button,summary){cursor:pointer}& [aria-disabled]{opacity:.45;cursor:default}`,
  "page-centered": "&{align-items:center;justify-content:center}",
  content: `&{${COLUMN};gap:16px;padding:24px;flex:1 0 auto}&:has(~.wf-shell,~.wf-main,~.wf-content){flex-grow:0}`,
  canvas: "&{display:grid;width:max-content;align-items:start;justify-items:start}",
  "canvas-board": "&{grid-area:1/1}&>.wf-page:first-of-type{box-shadow:0 0 0 1px #8886}",
  "board-name": `&{height:28px;font:600 14px Inter,system-ui,sans-serif;color:#888;white-space:nowrap;overflow:hidden;text-overflow:ellipsis;contain:inline-size}`,
  header: `&{${LINE};gap:16px;min-height:56px;padding:8px 16px;border-bottom:${BORDER}}&>*{flex-shrink:1}&>.wf-row:only-child{flex:1}`,
  footer: `&{${LINE};flex-wrap:wrap;gap:8px 16px;padding:16px;margin-top:auto;border-top:${BORDER}}&>*{max-width:100%}&>:is(.wf-row,.wf-divider),&>.wf-nav:only-child{flex:1 1 100%}&>.wf-nav:only-child{justify-content:space-around}`,
  main: `&{${COLUMN};flex:1 1 auto;min-height:0;gap:16px;padding:16px;overflow:hidden}.wf-row>&{flex-basis:0}`,
  sidebar: `&{${COLUMN};width:224px;gap:12px;padding:16px;border-right:${BORDER};overflow:hidden}`,
  "sidebar-right": `&{order:1;border-right:0;border-left:${BORDER}}`,
  borderless: "&{border:0}",
  row: `&{display:flex;min-width:0}:where(&)>*{flex-shrink:1}&>:where(.wf-button,.wf-badge,.wf-sidebar){flex-shrink:0}
&>:is(.wf-card,.wf-section,.wf-field,.wf-placeholder,.wf-image,.wf-table,.wf-progress,.wf-alert,.wf-tabs,.wf-divider:not(.wf-divider-vertical)){flex:1 1 0%}&[style*="wrap:wrap"]>.wf-card{flex-basis:200px}`,
  "row-line": "&{align-items:center}",
  "row-fields":
    "&{align-items:flex-end}&:has(>.wf-field>small){align-items:flex-start}&:has(>.wf-field>small)>:not(.wf-field){margin-top:26px}",
  "row-spaced": ":where(&>:not(:last-child)){margin-right:8px}",
  shell: "&{flex:1 1 auto;min-height:0}",
  "shell-stacked": `&{${COLUMN}}&>.wf-sidebar{width:auto;padding:8px 16px;border:0;border-bottom:${BORDER}}&>.wf-sidebar :is(.wf-nav,.wf-nav-group>div){flex-flow:row wrap}`,
  col: `&{${COLUMN};flex:1 0 auto;gap:12px}.wf-row>&{flex:1 1 0%}&:has(>.wf-main,>.wf-shell),&[style*="overflow"]{flex-shrink:1;min-height:0}&:has(>.wf-main,>.wf-shell){gap:0}`,
  stack: `&{${COLUMN};gap:8px}`,
  relative: `&{${COLUMN};position:relative}&:not(:has(>:is(.wf-card,.wf-image,.wf-placeholder,.wf-field,.wf-table,.wf-row,.wf-col,.wf-stack,.wf-section,.wf-tabs,.wf-alert))){width:fit-content}`,
  section: `&{${COLUMN};gap:12px}`,
  card: `&{${COLUMN};${BOX};gap:12px;padding:16px;background:$paper}`,
  heading: "&{font-size:18px;font-weight:600;line-height:1.3;overflow-wrap:anywhere}",
  label: "&{flex-shrink:1;min-width:0;white-space:pre-line;overflow-wrap:break-word}",
  svg: "&{width:1em;height:1em;flex:none;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round}",
  backdrop:
    "&{position:absolute;inset:0;z-index:2;display:flex;align-items:center;justify-content:center;width:auto;height:auto;max-width:none;max-height:none;margin:0;padding:0;border:0;color:inherit;background:#0007}&:not([open]){display:none}",
  modal: `&{${COLUMN};${BOX};gap:16px;padding:24px;width:440px;min-width:min(320px,100% - 32px);max-width:calc(100% - 32px);max-height:calc(100% - 32px);overflow:auto;background:$paper;box-shadow:0 12px 40px #0004}`,
  drawer: `&{${COLUMN};position:absolute;gap:16px;padding:16px;max-width:100%;max-height:100%;overflow:auto;background:$paper;box-shadow:0 0 0 1px $line}`,
  "drawer-left": "&{inset:0 auto 0 0;width:280px}",
  "drawer-right": "&{inset:0 0 0 auto;width:280px}",
  "drawer-top": "&{inset:0 0 auto}",
  "drawer-bottom": "&{inset:auto 0 0}",
  "dialog-head": `&{${LINE};gap:12px;align-self:stretch}&>.wf-heading{flex:1}`,
  close: "&{display:flex;margin-left:auto;padding:2px;border:0;background:none;font-size:18px;color:$grey}",
  panel: `&{${COLUMN};gap:12px}&:empty{display:none}`,
  accordion: `&{${BOX}}&>summary{${LINE};justify-content:space-between;gap:8px;padding:12px 16px;font-weight:600}&[open]>summary>svg{rotate:180deg}&>.wf-panel{padding:0 16px 16px}`,
  popover: `&{${COLUMN};${BOX};gap:8px;padding:16px;width:fit-content;min-width:200px;max-width:100%;background:$paper}`,
  tooltip: `&{${COLUMN};align-items:center;gap:8px;width:fit-content;max-width:100%}`,
  bubble: `&{${SOLID};position:relative;max-width:240px;padding:4px 8px;border-radius:4px;font-size:13px}&:after{content:"";position:absolute;left:50%;top:100%;width:7px;height:7px;background:inherit;transform:translate(-50%,-50%) rotate(45deg)}`,
  "tooltip-bottom": "&{flex-direction:column-reverse}&>.wf-bubble:after{top:0}",
  "tooltip-left": "&{flex-direction:row}&>.wf-bubble:after{top:50%;left:100%}",
  "tooltip-right": "&{flex-direction:row-reverse}&>.wf-bubble:after{top:50%;left:0}",
  text: "&{white-space:pre-line;overflow-wrap:break-word;max-width:100%}",
  title:
    "&{font-weight:700;line-height:1.2;letter-spacing:-.01em;white-space:pre-line;overflow-wrap:break-word;max-width:100%}",
  link: "&{display:inline-flex;align-items:center;gap:4px;width:fit-content;max-width:100%;color:inherit;text-decoration:underline;text-underline-offset:3px}",
  button: `&{display:inline-flex;align-items:center;justify-content:center;gap:.5em;width:fit-content;max-width:100%;min-height:2.5em;padding:.25em 1em;border:1px solid #888;border-radius:4px;background:$paper;font-weight:500;line-height:1.2}`,
  "button-secondary": "&{background:$tint;border-color:$line}",
  "button-outline": "&{background:none;border-color:$ink}",
  "button-ghost": "&{background:none;border-color:transparent}",
  "button-primary": `&{${SOLID}}`,
  "button-danger": "&{border:2px solid $ink;font-weight:700}",
  "button-icon": "&{width:2.5em;padding:0}&>svg{font-size:1.125em}",
  field: `&{${COLUMN};gap:6px}:where(.wf-content,.wf-page-centered,[style*="align-items"]:not(.wf-row,.wf-header))>&{width:100%}`,
  "field-head": "&{display:flex;justify-content:space-between;gap:8px;font-size:14px;font-weight:500}",
  required: '&{justify-content:flex-start;gap:4px}&:after{content:"*"}',
  control: `&{${LINE};flex-grow:1;gap:8px;min-height:2.5em;padding:0 12px;border:1px solid #888;border-radius:4px;background:$paper}&>svg{color:$grey}&:focus-within{outline:1px solid $ink}
&>:not(svg){flex:1 1 auto;min-width:0;width:100%;padding:0;border:0;outline:0;background:none}& ::placeholder{color:#888}`,
  hint: "&{font-size:13px;color:$grey;overflow-wrap:anywhere}",
  error: `&{${LINE};gap:4px;font-size:13px;font-weight:600}.wf-control:has(~&){border:2px solid $ink}`,
  "control-rounded": "&{border-radius:99px}",
  textarea: ".wf-control>&{padding:8px 0;resize:none;align-self:stretch}",
  select: "&{appearance:none}& option{background:$paper}&:has([disabled]:checked){color:#888}",
  choice: `&{${LINE};gap:8px;max-width:100%}`,
  "choice-text": `&{${COLUMN};flex-shrink:1}.wf-choice:has(>&){align-items:start}.wf-choice:has(>&)>input{margin-top:2px}`,
  checkbox: `&{${TICK};border-radius:3px}&:checked{${SOLID}}&:checked:after{content:"";width:4px;height:9px;margin-top:-2px;border:solid $paper;border-width:0 2px 2px 0;rotate:45deg}`,
  radio: `&{${TICK};border-radius:50%}&:checked{border:5px solid $ink}`,
  switch: `&{appearance:none;flex:none;margin:0;display:flex;width:38px;height:22px;padding:3px;border-radius:11px;background:$line}&:after{content:"";width:16px;border-radius:50%;background:$paper}&:checked{background:$ink;justify-content:flex-end}`,
  slider: "&{width:100%;margin:0;accent-color:$ink}",
  image: `&{${COLUMN};${BOX};align-items:center;justify-content:center;gap:6px;min-height:120px;overflow:hidden}&>svg{font-size:24px}&>img{width:100%;height:100%;object-fit:cover}`,
  placeholder: `&{${COLUMN};align-items:center;justify-content:center;gap:12px;min-height:100px;padding:8px;border:1px dashed #888;border-radius:4px}`,
  hatched: `&{background:repeating-linear-gradient(135deg,$tint 0 2px,$paper 2px 9px)}&>:is(.wf-label,svg){color:$grey}&>.wf-label{max-width:100%;font-size:14px;text-align:center;overflow-wrap:anywhere}:where(.wf-page-centered,[style*="align-items"]:not(.wf-row,.wf-header))>&{width:100%}`,
  chart: `&{align-items:stretch;gap:8px;min-height:200px;padding:12px;border:${BORDER}}:where(.wf-page-centered,[style*="align-items"]:not(.wf-row,.wf-header))>&{width:100%}`,
  plot: `&{display:grid;flex:1 1 0%;min-height:0;grid-template:minmax(0,1fr) auto/auto minmax(0,1fr);font-size:11px;line-height:14px}& b{font-weight:400;color:$grey}
&>div{grid-area:1/2;position:relative}& svg{position:absolute;width:100%;height:100%;overflow:visible}
&>span{display:flex;flex-direction:column;justify-content:space-between;margin:-7px 6px -7px 0;text-align:right}
&>p{grid-area:2/2;display:flex}&>p>b{min-width:0;padding-top:4px;text-align:center;overflow-wrap:anywhere}`,
  legend: `&{${LINE};flex-wrap:wrap;justify-content:center;gap:2px 12px;font-size:12px}&>span{max-width:100%}& i{display:inline-block;width:9px;height:9px;margin-right:5px;background:$ink}`,
  avatar: `&{display:inline-flex;flex:none;align-items:center;justify-content:center;width:1em;height:1em;font-size:40px;border-radius:50%;border:${BORDER};background:$tint;color:$ink}&>b{font-size:.38em;font-weight:600}&>svg{font-size:.55em}`,
  badge: `&{display:inline-flex;align-items:center;gap:4px;width:fit-content;height:fit-content;max-width:100%;padding:.1em .6em;${BOX};background:$paper;color:$ink;font-size:12px;font-weight:600}`,
  "badge-primary": `&{${SOLID}}`,
  "badge-secondary": "&{background:$tint}",
  "badge-success": "&{background:$tint;border-color:$ink}",
  "badge-warning": "&{border:1px dashed $ink}",
  "badge-danger": `&{${SOLID}}`,
  "badge-info": "&{background:$tint;border-color:transparent}",
  "badge-pill": "&{border-radius:99px}",
  "badge-dot":
    "&{width:.75em;height:.75em;padding:0;border-radius:50%;background:$ink}&:is(.wf-badge-secondary,.wf-badge-info){background:#888}&:is(.wf-badge-warning,.wf-badge-danger){background:$paper}",
  icon: "&{display:inline-flex;flex:none;width:fit-content;font-size:16px}",
  spinner: `&{${LINE};gap:8px}`,
  progress: `&{${COLUMN};gap:6px;min-width:80px}`,
  track:
    "&{height:8px;border-radius:4px;background:$line;overflow:hidden}& i{display:block;height:100%;background:$ink}",
  table: `&{${BOX};min-width:0;overflow:auto}& table{width:100%;border-collapse:collapse;font-size:14px}& :is(th,td){padding:10px 12px;text-align:left;white-space:pre-line}& th{background:$tint;font-weight:600}& tbody tr{border-top:${BORDER}}& :is(td,th)>span{vertical-align:middle}`,
  "row-actions": "&{display:flex;align-items:center;justify-content:flex-end;gap:12px;font-size:14px}",
  sorts:
    "&{display:inline-flex;align-items:center;gap:4px;padding:0;border:0;background:none;color:inherit;font:inherit;cursor:pointer}",
  pager: `&{display:flex;align-items:center;gap:8px;padding:8px 12px;border-top:${BORDER};font-size:14px}& output{margin-right:auto}&>button{font-size:14px}&>:disabled{opacity:.5}`,
  "table-striped": "& tbody tr:nth-child(even){background:$tint}",
  "table-bordered": `& :is(th,td)+*{border-left:${BORDER}}`,
  "table-hover": "& tbody tr:hover{background:$tint}",
  list: "&,& :is(ul,ol){display:flex;flex-direction:column;gap:6px;margin:0;padding-left:24px}& :is(ul,ol){margin-top:6px}",
  "list-none": "&{padding-left:0}& li{list-style:none}",
  "list-icon": "&{list-style:none}&>svg{margin:0 8px -2px -24px}.wf-list-none>&>svg{margin-left:0}",
  alert: `&{${LINE};${BOX};gap:10px;padding:12px 16px;background:$tint;font-size:15px}&>svg{font-size:18px}`,
  "alert-warning": "&{border:1px dashed $ink}",
  "alert-danger": "&{border:2px solid $ink}",
  toast: `&{${LINE};${SOLID};gap:10px;width:fit-content;max-width:100%;padding:12px 16px;border-radius:4px;font-size:15px}`,
  toasts: `&{${COLUMN};position:absolute;inset:16px;z-index:3;gap:8px;pointer-events:none}.wf-header~&{top:72px}.wf-footer~&{bottom:92px}&>*{outline:1px solid $paper}&[data-corner^=bottom]{justify-content:flex-end}&[data-corner$=center]{align-items:center}&[data-corner$=right]{align-items:flex-end}`,
  divider:
    "&{align-self:stretch;min-width:1px;height:1px;background:$line}.wf-row>&:not(.wf-divider-vertical){align-self:center}.wf-nav:not(.wf-nav-vertical)>&{height:auto}",
  "divider-vertical": "&{flex:none;width:1px;height:auto;min-height:16px}",
  item: `&{${LINE};gap:10px;max-width:100%;padding:8px 12px;border-radius:4px;color:inherit;text-decoration:none;font-size:15px}&>svg{font-size:18px}&[aria-current]{background:#8882;font-weight:600}`,
  "item-danger": "&{font-weight:700}",
  dropdown: `&{${COLUMN};${BOX};gap:2px;width:fit-content;height:fit-content;min-width:180px;padding:4px;background:$paper}`,
  floats: "&:not([popover]){position:absolute;z-index:2}",
  nav: `&{${LINE};flex-wrap:wrap;gap:4px}.wf-footer>&:not(.wf-nav-vertical)>.wf-item:has(svg){flex-direction:column;gap:2px;padding-block:4px;font-size:12px}`,
  "nav-vertical": "&{flex-flow:column;align-items:stretch}",
  "nav-group": `&>summary{${LINE};justify-content:space-between;gap:8px;padding:10px 12px 4px;color:$grey;font-size:13px;font-weight:600}&:not([open])>summary>svg{rotate:-90deg}&>div{display:flex;flex-direction:inherit;gap:4px}.wf-nav-vertical &>div{flex-direction:column}`,
  tabs: `&{${COLUMN};gap:16px}`,
  "tab-bar": `&{display:flex;flex-wrap:wrap;border-bottom:${BORDER}}`,
  tab: `&{${LINE};gap:6px;margin-bottom:-1px;padding:8px 16px;border:0;border-bottom:2px solid transparent;background:none;color:$grey;font-size:15px}&[aria-selected=true]{border-color:$ink;color:$ink;font-weight:600}&:disabled{opacity:.45}`,
  breadcrumb: `&{${LINE};flex-wrap:wrap;gap:6px;color:$grey;font-size:14px}`,
  crumb: `&{${LINE};gap:4px;color:inherit;text-decoration:none}&[aria-current]{color:$ink;font-weight:500}`,
  marker:
    "&{display:inline-flex;flex:none;align-items:center;justify-content:center;width:fit-content;min-width:22px;height:22px;padding:0 5px;border-radius:11px;background:#2563eb;color:#fff;font-size:12px;font-weight:700}",
  "marker-red": "&{background:#dc2626}",
  "marker-green": "&{background:#15803d}",
  "marker-yellow": "&{background:#facc15;color:#000}",
  "marker-purple": "&{background:#7c3aed}",
  "marker-orange": "&{background:#c2410c}",
  notes: "&{margin-top:16px;gap:12px;background:none}",
  annotations: `&{${COLUMN};gap:12px;padding:16px;border:1px dashed #888;border-radius:4px;background:$paper;font-size:14px}`,
  note: "&{display:flex;gap:10px}&>.wf-stack{flex:1;gap:2px}",
  muted: "&{color:$grey}",
  rounded: "&{border-radius:12px}",
  "shadow-sm": shadow(1),
  "shadow-md": shadow(4),
  "shadow-lg": shadow(8),
  "shadow-xl": shadow(14),
  "bg-muted": "&{background:$tint}",
  "bg-secondary": "&{background:$line}",
  "bg-primary":
    "&{--wf-ink:var(--wf-page);--wf-paper:var(--wf-pen);--wf-grey:#999;--wf-tint:#8884;background:$paper;color:$ink}",
  anchored:
    ".wf-relative>&{position:absolute;z-index:1;width:max-content;max-width:none;translate:-50% -50%}.wf-icon+&.wf-at-top-right:not(.wf-badge-dot){translate:-6px calc(6px - 100%)}",
  "at-top-left": pin("0", "0"),
  "at-top-center": pin("0", "50%"),
  "at-top-right": pin("0", "100%"),
  "at-center-left": pin("50%", "0"),
  "at-center": pin("50%", "50%"),
  "at-center-right": pin("50%", "100%"),
  "at-bottom-left": pin("100%", "0"),
  "at-bottom-center": pin("100%", "50%"),
  "at-bottom-right": pin("100%", "100%"),
};

export function stylesFor(used: Set<string>, theme: Theme): string {
  const palette = PALETTES[theme];
  const colours = Object.entries({ ...palette, pen: palette.ink, page: palette.paper }).map(
    ([name, colour]) => `--wf-${name}:${colour};`,
  );
  const rules = Object.entries(STYLES)
    .filter(([name]) => used.has(name))
    .map(([name, css]) =>
      css
        .replaceAll("&", `.wf-${name}`)
        .replace(/\$(\w+)/g, "var(--wf-$1)")
        .replaceAll("\n", ""),
    );
  return [`.wf-page{${colours.join("")}color-scheme:${theme}}`, ...rules].join("\n");
}
