const SMALLEST_SCALE = 0.1;

/** Hosts refuse a result of 1 MB. A picture grows by a third as base64, and this leaves room for the longest text. */
export const RESULT_PICTURE_BYTES = 660_000;

/** Captures at full scale, and then at smaller ones until the PNG fits. */
export async function captureWithin(maxBytes: number, capture: (scale: number) => Promise<Buffer>) {
  let [png, scale] = [await capture(1), 1];
  while (png.length > maxBytes && scale > SMALLEST_SCALE) {
    scale = Math.max(SMALLEST_SCALE, Math.floor(scale * Math.sqrt(maxBytes / png.length) * 18) / 20);
    png = await capture(scale);
  }
  return { png, scale };
}
