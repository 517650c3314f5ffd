import type { ReactNode } from "react";
import { Dialog, DialogContent, DialogTitle } from "@/components/ui/dialog";
import { cn } from "@/lib/utils";
import { Messages } from "./messages";

interface Props {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title?: string;
  /** Its name for a screen reader, where that is not its title. */
  "aria-label"?: string;
  className?: string;
  children?: ReactNode;
}

export function Modal({ open, onOpenChange, title, "aria-label": name, className, children }: Props) {
  return (
    <Dialog open={open} onOpenChange={(next) => onOpenChange(next)}>
      <DialogContent
        aria-describedby={undefined}
        className={cn("flex max-h-[90svh] flex-col overflow-y-auto", className)}
      >
        <DialogTitle aria-label={title && name} className={title ? "pr-6 leading-snug" : "sr-only"}>
          {title ?? name}
        </DialogTitle>
        {children}
        {open && <Messages inline />}
      </DialogContent>
    </Dialog>
  );
}
