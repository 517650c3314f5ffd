import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  PolarAngleAxis,
  PolarGrid,
  Radar,
  RadarChart,
  Scatter,
  XAxis,
  YAxis,
} from "recharts";
import { ChartTooltip, ChartTooltipContent } from "@/components/ui/chart";
import { colorAt } from "../lib/chart-colors";
import { pointLabel, pointValue } from "../lib/charts";
import { ChartFrame, type ChartProps } from "./chart-frame";

interface Props extends ChartProps {
  type: "bar" | "line" | "area" | "scatter" | "radar" | "funnel";
}

export function SeriesChart({ type, points, series, ...props }: Props) {
  const rows = points.map((point) => ({
    label: pointLabel(point),
    ...Object.fromEntries(series.map(({ key }, index) => [`series${index}`, pointValue(point, key)])),
  }));
  const marks = series.map(({ key, name }, index) => {
    const mark = {
      name,
      dataKey: `series${index}`,
      fill: colorAt(index),
      stroke: colorAt(index),
      isAnimationActive: false,
    };
    if (type === "line") return <Line key={key} type="monotone" strokeWidth={2} dot={false} {...mark} />;
    if (type === "area") return <Area key={key} type="monotone" fillOpacity={0.15} {...mark} />;
    if (type === "radar") return <Radar key={key} fillOpacity={0.15} {...mark} />;
    if (type === "scatter") return <Scatter key={key} {...mark} />;
    return <Bar key={key} radius={4} {...mark} />;
  });
  const isFunnel = type === "funnel";

  return (
    <ChartFrame legend={series.map(({ name }) => name)} {...props}>
      {type === "radar" ? (
        <RadarChart data={rows}>
          <PolarGrid />
          <PolarAngleAxis dataKey="label" />
          {marks}
        </RadarChart>
      ) : (
        <ComposedChart data={rows} layout={isFunnel ? "vertical" : "horizontal"}>
          <CartesianGrid horizontal={!isFunnel} vertical={isFunnel} />
          <XAxis {...(isFunnel ? { type: "number" } : { dataKey: "label" })} tickLine={false} axisLine={false} />
          <YAxis
            {...(isFunnel && { type: "category", dataKey: "label" })}
            width={isFunnel ? 80 : 48}
            tickLine={false}
            axisLine={false}
          />
          <ChartTooltip content={<ChartTooltipContent />} />
          {marks}
        </ComposedChart>
      )}
    </ChartFrame>
  );
}
