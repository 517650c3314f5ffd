import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";

/** Stands where a map or a video will go. */
export function Placeholder({ label, className, ...props }: ComponentProps<"div"> & { label?: string }) {
  return (
    <div
      className={cn(
        "flex items-center justify-center overflow-hidden rounded-lg border border-dashed bg-muted p-2 text-center text-sm text-foreground/70",
        className,
      )}
      {...props}
    >
      {label}
    </div>
  );
}
