// The functions that a design may call, as A2UI defines them.
import { textOf } from "./values";

type Args = Record<string, unknown>;

const numberText = ({ value, decimals, grouping }: Args, more?: Intl.NumberFormatOptions) =>
  new Intl.NumberFormat(undefined, {
    minimumFractionDigits: decimals as number | undefined,
    maximumFractionDigits: decimals as number | undefined,
    useGrouping: grouping !== false,
    ...more,
  }).format(Number(value));

const isWithin = (value: number, { min = -Infinity, max = Infinity }: Args) =>
  value >= Number(min) && value <= Number(max);

function dateText({ value, format }: Args) {
  const date = new Date(textOf(value).replace(/^(\d{4}-\d\d-\d\d)$/, "$1T00:00"));
  const [hasDay, hasTime] = [/[yMdE]/.test(textOf(format)), /[hHm]/.test(textOf(format))];
  if (Number.isNaN(date.getTime())) return "";
  const day = { year: "numeric", month: "short", day: "numeric" } as const;
  return date.toLocaleString(undefined, { ...(hasDay && day), ...(hasTime && { hour: "numeric", minute: "2-digit" }) });
}

export const functions = {
  formatNumber: (args: Args) => numberText(args),
  formatCurrency: (args: Args) => numberText(args, { style: "currency", currency: textOf(args.currency) || "USD" }),
  formatDate: dateText,
  pluralize: (args: Args) => textOf(args[new Intl.PluralRules().select(Number(args.value))] ?? args.other),
  capitalize: ({ value }: Args) => textOf(value).replace(/^./u, (letter) => letter.toUpperCase()),
  required: ({ value }: Args) => value !== false && textOf(value).trim() !== "",
  email: ({ value }: Args) => /^[^\s@]+@[^\s@]+$/.test(textOf(value)),
  regex: ({ value, pattern }: Args) => new RegExp(textOf(pattern)).test(textOf(value)),
  length: (args: Args) => isWithin(textOf(args.value).length, args),
  numeric: (args: Args) => textOf(args.value) !== "" && isWithin(Number(args.value), args),
  and: ({ values }: Args) => [values].flat().every(Boolean),
  or: ({ values }: Args) => [values].flat().some(Boolean),
  not: ({ value }: Args) => !value,
};
