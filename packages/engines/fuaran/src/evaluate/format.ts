import type { CellFormat, Format } from "../vocabulary/appearance.ts";

const SECONDS = { Seconds: 1, Minutes: 60, Hours: 3600 };
const digits = (count: number | undefined, most: number) => {
  const fixed = count === undefined ? undefined : Math.min(20, Math.max(0, count));
  return { minimumFractionDigits: fixed ?? 0, maximumFractionDigits: fixed ?? most };
};

function duration(seconds: number, style: "Compact" | "Clock" | "Long"): string {
  const whole = Math.round(Math.abs(seconds));
  const parts = [
    [Math.floor(whole / 3600), "hour"],
    [Math.floor(whole / 60) % 60, "minute"],
    [whole % 60, "second"],
  ] as const;
  const sign = seconds < 0 ? "-" : "";
  if (style === "Clock")
    return (
      sign +
      parts
        .slice(whole < 3600 ? 1 : 0)
        .map(([count], at) => String(count).padStart(at ? 2 : 1, "0"))
        .join(":")
    );
  const shown = parts.filter(([count, unit]) => count > 0 || (whole === 0 && unit === "second"));
  return (
    sign +
    shown
      .map(([count, unit]) =>
        style === "Compact" ? `${count}${unit[0]}` : `${count} ${unit}${count === 1 ? "" : "s"}`,
      )
      .join(" ")
  );
}

const MOST_FORMATS = 100;
const formats = new Map<string, Intl.NumberFormat>();

/** Making a format takes far longer than using one, and a table uses the same for each row. */
function numberFormat(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  if (formats.size > MOST_FORMATS) formats.clear();
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options);
  formats.set(key, format);
  return format;
}

function formatNumber(value: number, format: CellFormat | Format | undefined, locale: string): string {
  const number = (options: Intl.NumberFormatOptions) => numberFormat(locale, options).format(value);
  switch (format?.$type) {
    case "Number":
      return number(digits(format.decimals, 3));
    case "Percent":
      return number({ style: "percent", ...digits(format.decimals, 1) });
    case "Currency":
      return number({
        style: "currency",
        currency: "code" in format ? format.code : format.isoCode,
        trailingZeroDisplay: "stripIfInteger",
      });
    case "SignificantDigits":
      return number({ maximumSignificantDigits: format.digits });
    case "Duration":
      return duration(value * SECONDS[format.unit], format.style);
    case "RelativeTime":
      return new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(value, format.unit.toLowerCase() as "day");
    case "Date": {
      const dateStyle = "dateStyle" in format ? (format.dateStyle.toLowerCase() as "medium") : "medium";
      return new Intl.DateTimeFormat(locale, { dateStyle, timeZone: "UTC" }).format(value * 1000);
    }
    default:
      return number({ maximumFractionDigits: 6, useGrouping: "min2" });
  }
}

/** A value as a screen shows it. */
export function formatValue(value: unknown, format?: CellFormat | Format, locale = "en-US"): string {
  if (typeof value !== "number") return typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
  try {
    return formatNumber(value, format, locale);
  } catch (error) {
    // Intl refuses a currency, locale or precision that the wire format lets through.
    if (error instanceof RangeError) return String(value);
    throw error;
  }
}
