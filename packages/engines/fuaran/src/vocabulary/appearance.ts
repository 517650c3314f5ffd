import { closure, type Decoded, defaulted, int, oneOf, optional, record, string, union } from "./spec.ts";

export const tone = oneOf("ToneVariant", ["Default", "Subdued", "Brand", "Success", "Warning", "Critical", "Info"], {
  Positive: "Success",
  Danger: "Critical",
  Negative: "Critical",
  Neutral: "Default",
});
export const emphasis = oneOf("Emphasis", ["Quiet", "Normal", "Loud"], {
  Strong: "Loud",
  Bold: "Loud",
  Subtle: "Quiet",
  Muted: "Quiet",
});
export const weight = oneOf("StyleWeight", ["Compact", "Standard", "Spacious"]);
export const orientation = oneOf("Orientation", ["Vertical", "Horizontal"], {
  Row: "Horizontal",
  row: "Horizontal",
  Column: "Vertical",
  column: "Vertical",
});
export const toneField = defaulted(tone, "Default");

export const style = record("SemanticStyle", {
  tone: toneField,
  weight: defaulted(weight, "Standard"),
  emphasis: defaulted(emphasis, "Normal"),
  role: defaulted(oneOf("StyleRole", ["None", "Eyebrow", "Data", "Lede", "Caption"]), "None"),
  voice: defaulted(oneOf("FontVoice", ["Default", "Display", "Structural"]), "Default"),
});

const numberFormats = {
  Number: { decimals: optional(int) },
  Percent: { decimals: optional(int) },
  Duration: {
    unit: oneOf("DurationUnit", ["Seconds", "Minutes", "Hours"]),
    style: oneOf("DurationStyle", ["Compact", "Clock", "Long"]),
  },
  RelativeTime: { unit: oneOf("RelativeTimeUnit", ["Second", "Minute", "Hour", "Day", "Week", "Month", "Year"]) },
};

export const cellFormat = union("CellFormat", {
  None: {},
  ...numberFormats,
  Currency: { code: string },
  SignificantDigits: { digits: int },
  Date: { format: string },
  Custom: { fn: closure },
});
export const formatField = defaulted(cellFormat, { $type: "None" });

export const format = union("Format", {
  ...numberFormats,
  Currency: { isoCode: string },
  Date: { dateStyle: oneOf("DateStyle", ["Short", "Medium", "Long", "Full"]) },
});

export type Style = Decoded<typeof style>;
export type CellFormat = Decoded<typeof cellFormat>;
export type Format = Decoded<typeof format>;
