import type { AriaAttributes, ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { cn } from "@/lib/utils";
import { type Tone, toneClasses } from "./tones";

interface Props extends AriaAttributes {
  tone?: Tone;
  role?: "group";
  className?: string;
  children?: ReactNode;
}

export function StatusBadge({ tone, className, children, ...props }: Props) {
  const look = "w-fit max-w-full gap-1 empty:size-2.5 empty:bg-current empty:p-0 [&>svg]:size-3";
  return (
    <Badge variant="secondary" className={cn(look, tone && toneClasses[tone], className)} {...props}>
      {children}
    </Badge>
  );
}
