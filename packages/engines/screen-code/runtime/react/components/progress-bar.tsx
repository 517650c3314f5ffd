import { cn } from "@/lib/utils";

interface Props {
  label?: string;
  "aria-label"?: string;
  /** From 0 to 100, where it is known. */
  value?: number;
  caption?: string;
  className?: string;
}

export function ProgressBar({ label, "aria-label": name, value, caption, className }: Props) {
  const percent = value === undefined ? undefined : Math.round(Math.min(100, Math.max(0, value)));
  return (
    <div className={cn("flex min-w-20 flex-col gap-2 text-sm", className)}>
      {(label || caption) && (
        <div className="flex justify-between gap-2">
          <span className="font-medium">{label}</span>
          <span className="opacity-70">{caption ?? (percent === undefined ? "" : `${percent}%`)}</span>
        </div>
      )}
      <div
        role="progressbar"
        aria-valuenow={percent}
        aria-label={name ?? label ?? "Progress"}
        className="h-2 overflow-hidden rounded-full bg-primary/20"
      >
        <div
          className={cn("h-full bg-primary", percent === undefined && "animate-pulse")}
          style={{ width: `${percent ?? 40}%` }}
        />
      </div>
    </div>
  );
}
