import { Loader2Icon } from "lucide-react";
import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";

export function Spinner({ label, className, ...props }: ComponentProps<"div"> & { label?: string }) {
  return (
    <div
      role="status"
      aria-label={label ?? "Loading"}
      className={cn("flex items-center gap-2 text-sm", className)}
      {...props}
    >
      <Loader2Icon className="size-4 animate-spin" />
      {label}
    </div>
  );
}
