import { Pie, PieChart } from "recharts";
import { ChartTooltip, ChartTooltipContent } from "@/components/ui/chart";
import { colorAt } from "../lib/chart-colors";
import { pointLabel, pointValue } from "../lib/charts";
import { ChartFrame, type ChartProps } from "./chart-frame";

export function ShareChart({ type, points, series, ...props }: ChartProps & { type: "pie" | "donut" }) {
  const slices = points.map((point, index) => ({
    name: pointLabel(point),
    value: pointValue(point, series[0]?.key),
    fill: colorAt(index),
  }));
  return (
    <ChartFrame legend={points.map(pointLabel)} {...props}>
      <PieChart>
        <ChartTooltip content={<ChartTooltipContent hideLabel />} />
        <Pie
          data={slices}
          dataKey="value"
          innerRadius={type === "donut" ? "55%" : 0}
          outerRadius="95%"
          isAnimationActive={false}
        />
      </PieChart>
    </ChartFrame>
  );
}
