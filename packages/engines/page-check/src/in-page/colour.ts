export type Colour = [red: number, green: number, blue: number, alpha: number];

const known = new Map<string, Colour>();
let pen: OffscreenCanvasRenderingContext2D | undefined;

export const sharedPen = () =>
  (pen ??= new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D);

/** The browser does the conversion, as a computed colour may be in any colour space. */
export function colourOf(css: string): Colour {
  if (!known.has(css)) {
    const drawing = sharedPen();
    drawing.clearRect(0, 0, 1, 1);
    drawing.fillStyle = "transparent";
    drawing.fillStyle = css;
    drawing.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = drawing.getImageData(0, 0, 1, 1).data;
    known.set(css, [red, green, blue, alpha / 255]);
  }
  return known.get(css) as Colour;
}

export const over = (top: Colour, below: Colour, alpha = top[3]): Colour => [
  top[0] * alpha + below[0] * (1 - alpha),
  top[1] * alpha + below[1] * (1 - alpha),
  top[2] * alpha + below[2] * (1 - alpha),
  1,
];

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(a: Colour, b: Colour): number {
  const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]: Colour) =>
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  return Math.max(light(a), light(b)) / Math.min(light(a), light(b));
}

export const hex = (colour: Colour) =>
  `#${colour
    .slice(0, 3)
    .map((value) => Math.round(value).toString(16).padStart(2, "0"))
    .join("")}`;
