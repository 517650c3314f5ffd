import type { ComponentProps } from "react";
import { ChartContainer } from "@/components/ui/chart";
import { cn } from "@/lib/utils";
import { colorAt } from "../lib/chart-colors";
import type { ChartData } from "../lib/charts";

export interface ChartProps extends ChartData {
  label?: string;
  "aria-label"?: string;
  className?: string;
}

interface Props extends Omit<ChartProps, keyof ChartData> {
  legend: readonly string[];
  children: ComponentProps<typeof ChartContainer>["children"];
}

export function ChartFrame({ label, legend, className, children, ...props }: Props) {
  return (
    <figure className={cn("flex h-64 min-h-48 min-w-0 flex-col gap-2", className)} {...props}>
      {label && <figcaption className="text-sm font-medium">{label}</figcaption>}
      <ChartContainer config={{}} className="aspect-auto min-h-0 flex-1 overflow-hidden">
        {children}
      </ChartContainer>
      {legend.length > 1 && (
        <div className="flex flex-wrap justify-center gap-x-3 text-xs">
          {legend.map((name, index) => (
            <span key={name} className="flex items-center gap-1.5">
              <svg viewBox="0 0 2 2" className="size-2" aria-hidden>
                <circle cx={1} cy={1} r={1} fill={colorAt(index)} />
              </svg>
              {name}
            </span>
          ))}
        </div>
      )}
    </figure>
  );
}
