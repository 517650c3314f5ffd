import { cn } from "@/lib/utils";

interface Props {
  label: string;
  value: string;
  change?: string;
  hint?: string;
  className?: string;
}

export function Stat({ label, value, change, hint, className }: Props) {
  return (
    <dl className={cn("flex flex-col gap-1", className)}>
      <dt className="text-sm opacity-70">{label}</dt>
      <dd className="text-2xl font-semibold tracking-tight tabular-nums">{value}</dd>
      {change && <dd className="text-xs font-medium">{change}</dd>}
      {hint && <dd className="text-xs opacity-70">{hint}</dd>}
    </dl>
  );
}
