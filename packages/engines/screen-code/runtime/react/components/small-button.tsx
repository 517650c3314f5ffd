import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";

/** The button of the parts that a design does not draw itself, such as a pager. */
export function SmallButton({ className, ...props }: ComponentProps<"button">) {
  return (
    <button
      type="button"
      className={cn(
        "inline-flex h-8 min-w-8 shrink-0 items-center justify-center gap-1 rounded-md px-2 text-sm font-medium hover:bg-accent hover:text-accent-foreground disabled:pointer-events-none disabled:opacity-50 [&>svg]:size-4",
        className,
      )}
      {...props}
    />
  );
}
