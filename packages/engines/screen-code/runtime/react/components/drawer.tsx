import type { ReactNode } from "react";
import { Sheet, SheetContent, SheetTitle } from "@/components/ui/sheet";
import { cn } from "@/lib/utils";
import { Messages } from "./messages";

interface Props {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  side: "left" | "right" | "top" | "bottom";
  title?: string;
  /** Its name for a screen reader, where that is not its title. */
  "aria-label"?: string;
  className?: string;
  children?: ReactNode;
}

export function Drawer({ open, onOpenChange, side, title, "aria-label": name, className, children }: Props) {
  return (
    <Sheet open={open} onOpenChange={(next) => onOpenChange(next)}>
      <SheetContent
        side={side}
        aria-describedby={undefined}
        className={cn("flex max-h-svh flex-col gap-4 overflow-y-auto p-4", className)}
      >
        <SheetTitle aria-label={title && name} className={title ? "pr-6" : "sr-only"}>
          {title ?? name}
        </SheetTitle>
        {children}
        {open && <Messages inline />}
      </SheetContent>
    </Sheet>
  );
}
