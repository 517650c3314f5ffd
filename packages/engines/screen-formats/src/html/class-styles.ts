// Markup often comes without its stylesheet, so the usual class names of Tailwind and Bootstrap stand for their rules.

export type Style = Record<string, string>;

const TEXT_SIZES: Style = {
  xs: "12",
  sm: "14",
  base: "16",
  lg: "18",
  xl: "20",
  "2xl": "24",
  "3xl": "30",
  "4xl": "36",
  "5xl": "48",
  "6xl": "60",
};
const SCREEN_READERS_ONLY = { position: "absolute", clip: "rect(0, 0, 0, 0)" };

const RULES: [RegExp, (...found: string[]) => Style][] = [
  [/^(hidden|d-none|invisible|is-hidden)$/, () => ({ display: "none" })],
  [/(^|-)(sr-only|visually-?hidden|screen-reader-text)(-focusable)?$/, () => SCREEN_READERS_ONLY],
  [/^not-sr-only$/, () => ({ clip: "auto" })],
  [/^(?:d-)?((?:inline-)?(?:flex|grid|block)|inline|table-cell)$/, (display) => ({ display })],
  [
    /^(row|columns|btn-group|input-group|navbar|button-group)$/,
    (name) => ({ display: "flex", "flex-wrap": name === "row" ? "wrap" : "nowrap" }),
  ],
  [/^flex-(col|column|row)(?:-reverse)?$/, (way) => ({ "flex-direction": way === "row" ? "row" : "column" })],
  [/^flex-wrap$/, () => ({ "flex-wrap": "wrap" })],
  [/^(flex-1|grow|flex-grow(-1)?|flex-fill|col|column)$/, () => ({ "flex-grow": "1" })],
  [/^grid-cols-(\d+)$/, (count) => ({ "grid-template-columns": `repeat(${count}, 1fr)` })],
  [/^col-span-(\d+)$/, (count) => ({ "grid-column": `span ${count}` })],
  [/^col-(\d+)$/, (count) => ({ width: `${(Number(count) / 12) * 100}%` })],
  [/^w-(\d+)\/(\d+)$/, (part, whole) => ({ width: `${(Number(part) / Number(whole)) * 100}%` })],
  [
    /^w-(\d+)$/,
    (steps) => (/^(25|50|75|100)$/.test(steps) ? { width: `${steps}%` } : { width: `${Number(steps) * 4}px` }),
  ],
  [/^w-full$/, () => ({ width: "100%" })],
  [/^justify-(?:content-)?(between|center|end|around)$/, (way) => ({ "justify-content": way })],
  [/^border$/, () => ({ border: "1px solid" })],
  [/^shadow(-(xs|sm|md|lg|xl))?$/, () => ({ "box-shadow": "0 1px 2px" })],
  [/^p[xy]?-[2-9]|^p-1\d$/, () => ({ padding: "16px" })],
  [/^text-(xs|sm|base|lg|[2-6]?xl)$/, (size) => ({ "font-size": `${TEXT_SIZES[size]}px` })],
  [/^(font-(semi)?bold|fw-(semi)?bold)$/, () => ({ "font-weight": "700" })],
  [/^text-center$/, () => ({ "text-align": "center" })],
];
const BREAKPOINTS = ["", "sm", "md", "lg", "xl"];

/** What these classes come to on a desktop, 1280 px wide. */
export function styleOfClasses(classes: string[]): Style {
  const found = classes.flatMap((each) => {
    const [, prefix = "", utility = each] = /^(sm|md|lg|xl):(.*)$/.exec(each) ?? [];
    const [, head, infix, tail = ""] = /^(d|col|flex|justify-content)-(sm|md|lg|xl)(-.*)?$/.exec(utility) ?? [];
    const name = head ? head + tail : utility;
    if (name.includes(":")) return [];
    const [sign, make] = RULES.find(([sign]) => sign.test(name)) ?? [];
    // Where no breakpoint decides, hiding wins.
    const rank = BREAKPOINTS.indexOf(infix ?? prefix) + (/hidden|none/.test(name) ? 0.5 : 0);
    return sign && make ? { rank, style: make(...(sign.exec(name)?.slice(1) ?? [])) } : [];
  });
  return Object.assign({}, ...found.sort((a, b) => a.rank - b.rank).map(({ style }) => style));
}
