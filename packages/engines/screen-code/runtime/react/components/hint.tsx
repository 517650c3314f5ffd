import type { ReactNode } from "react";
import { Tooltip, TooltipContent, TooltipProvider, TooltipTrigger } from "@/components/ui/tooltip";
import { cn } from "@/lib/utils";
import { asTrigger } from "../lib/kit";

export function Hint({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    <TooltipProvider>
      <Tooltip>
        <TooltipTrigger
          {...asTrigger(<div className={cn("flex w-fit items-center gap-2", className)}>{children}</div>)}
        />
        <TooltipContent>{label}</TooltipContent>
      </Tooltip>
    </TooltipProvider>
  );
}
