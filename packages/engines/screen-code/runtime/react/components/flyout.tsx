import type { ReactElement, ReactNode } from "react";
import { Popover, PopoverContent, PopoverTrigger } from "@/components/ui/popover";
import { asTrigger } from "../lib/kit";

/** A small panel under the button that opens it. */
export function Flyout({
  trigger,
  children,
  ...props
}: {
  trigger: ReactElement;
  "aria-label": string;
  children?: ReactNode;
}) {
  return (
    <Popover>
      <PopoverTrigger {...asTrigger(trigger)} />
      <PopoverContent className="flex flex-col gap-2" {...props}>
        {children}
      </PopoverContent>
    </Popover>
  );
}
