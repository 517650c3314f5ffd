import { MenuIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { cn } from "@/lib/utils";
import { Drawer } from "./drawer";
import { SmallButton } from "./small-button";

interface Props extends ComponentProps<"aside"> {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

/** A column on a wide screen, and a sheet on a narrow one. */
export function SidePanel({ open, onOpenChange, className, children, ...props }: Props) {
  return (
    <>
      <aside className={cn("shrink-0 border-r max-md:hidden md:w-60", className)} {...props}>
        {children}
      </aside>
      <Drawer side="left" title="Menu" open={open} onOpenChange={onOpenChange}>
        {children}
      </Drawer>
    </>
  );
}

export function SidePanelButton({ className, onClick }: { className?: string; onClick: () => void }) {
  return (
    <SmallButton aria-label="Open menu" className={cn("size-9", className)} onClick={onClick}>
      <MenuIcon />
    </SmallButton>
  );
}
