import type { NodeOf } from "@core/screen";

/** An input's type as HTML names it. */
export const inputType = ({ type }: NodeOf<"input">) =>
  type === "datetime" ? "datetime-local" : type === "text" || type === "code" ? undefined : type;

/** A slider with no step of its own must still be able to hold its value, and a narrow range more than its ends. */
export function sliderStep({ step, min = 0, max = 100, value }: NodeOf<"slider">): number | undefined {
  const decimals = Math.max(
    ...[min, max, Number(value) || 0].map((number) => String(number).split(".")[1]?.length ?? 0),
  );
  const places = Math.min(6, Math.max(decimals, max - min <= 1 ? 2 : 0));
  return step ?? (places > 0 ? Number(`1e-${places}`) : undefined);
}
