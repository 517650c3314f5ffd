import { XIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";
import { SmallButton } from "./small-button";
import { type Tone, toneClasses } from "./tones";

export function Toast({
  tone,
  onClose,
  children,
  ...props
}: ComponentProps<"div"> & { tone?: Tone; onClose: () => void }) {
  return (
    <div
      role="status"
      className={cn(
        "fixed right-4 bottom-16 z-50 ml-4 flex items-center gap-3 rounded-lg border bg-popover py-2 pr-2 pl-4 text-sm text-popover-foreground shadow-lg",
        tone && toneClasses[tone],
      )}
      {...props}
    >
      {children}
      <SmallButton aria-label="Dismiss" onClick={onClose}>
        <XIcon />
      </SmallButton>
    </div>
  );
}
