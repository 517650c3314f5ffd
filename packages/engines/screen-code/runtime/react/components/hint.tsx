import type { ComponentProps } from "react";
import { Tooltip, TooltipContent, TooltipProvider, TooltipTrigger } from "@/components/ui/tooltip";
import { cn } from "@/lib/utils";
import { asTrigger } from "../lib/kit";

export function Hint({ label, className, ...props }: ComponentProps<"div"> & { label: string }) {
  return (
    <TooltipProvider>
      <Tooltip>
        <TooltipTrigger {...asTrigger(<div className={cn("flex w-fit items-center gap-2", className)} {...props} />)} />
        <TooltipContent>{label}</TooltipContent>
      </Tooltip>
    </TooltipProvider>
  );
}
