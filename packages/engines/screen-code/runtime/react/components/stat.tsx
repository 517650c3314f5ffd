import type { ComponentProps } from "react";

interface Props extends ComponentProps<"div"> {
  label: string;
  value: string;
  change?: string;
  hint?: string;
}

export function Stat({ label, value, change, hint, ...props }: Props) {
  return (
    <div {...props}>
      <dl className="flex flex-col gap-1">
        <dt className="text-sm opacity-70">{label}</dt>
        <dd className="text-2xl font-semibold tracking-tight tabular-nums">{value}</dd>
        {change && <dd className="text-xs font-medium">{change}</dd>}
        {hint && <dd className="text-xs opacity-70">{hint}</dd>}
      </dl>
    </div>
  );
}
