// The source of the charts that exported pages use.

export const CHART_HELPERS = {
  "components/chart-frame.tsx": `export interface ChartProps {
  label?: string;
  "aria-label"?: string;
  data: { labels: readonly string[]; series: readonly { name: string; values: readonly number[] }[] };
  className?: string;
}

const COLORS = ["var(--primary)", "var(--chart-2)", "var(--chart-1)", "var(--chart-4)", "var(--chart-3)", "var(--chart-5)"];

export const colorAt = (index: number) => COLORS[index % COLORS.length];

interface Props extends Omit<ChartProps, "data"> {
  legend: readonly string[];
  children: ComponentProps<typeof ChartContainer>["children"];
}

export function ChartFrame({ label, legend, className, children, ...props }: Props) {
  return (
    <figure className={cn("flex h-64 min-h-48 min-w-0 flex-col gap-2", className)} {...props}>
      {label && <figcaption className="text-sm font-medium">{label}</figcaption>}
      <ChartContainer config={{}} className="aspect-auto min-h-0 flex-1 overflow-hidden">{children}</ChartContainer>
      {legend.length > 1 && (
        <div className="flex flex-wrap justify-center gap-x-3 text-xs">
          {legend.map((name, index) => (
            <span key={index} className="flex items-center gap-1.5">
              <svg viewBox="0 0 2 2" className="size-2" aria-hidden><circle cx={1} cy={1} r={1} fill={colorAt(index)} /></svg>
              {name}
            </span>
          ))}
        </div>
      )}
    </figure>
  );
}`,

  "components/series-chart.tsx": `interface Props extends ChartProps {
  type: "bar" | "line" | "area" | "scatter" | "radar" | "funnel";
}

export function SeriesChart({ type, data, ...props }: Props) {
  const rows = data.labels.map((label, at) => ({
    label,
    ...Object.fromEntries(data.series.map(({ values }, index) => ["series" + index, values[at]])),
  }));
  const marks = data.series.map(({ name }, index) => {
    const mark = { name, dataKey: "series" + index, fill: colorAt(index), stroke: colorAt(index), isAnimationActive: false };
    if (type === "line") return <Line key={index} type="monotone" strokeWidth={2} dot={false} {...mark} />;
    if (type === "area") return <Area key={index} type="monotone" fillOpacity={0.15} {...mark} />;
    if (type === "radar") return <Radar key={index} fillOpacity={0.15} {...mark} />;
    if (type === "scatter") return <Scatter key={index} {...mark} />;
    return <Bar key={index} radius={4} {...mark} />;
  });
  const isFunnel = type === "funnel";

  return (
    <ChartFrame legend={data.series.map(({ name }) => name)} {...props}>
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
          <YAxis {...(isFunnel && { type: "category", dataKey: "label" })} width="auto" tickLine={false} axisLine={false} />
          <ChartTooltip content={<ChartTooltipContent />} />
          {marks}
        </ComposedChart>
      )}
    </ChartFrame>
  );
}`,

  "components/share-chart.tsx": `export function ShareChart({ type, data, ...props }: ChartProps & { type: "pie" | "donut" }) {
  const slices = data.labels.map((name, index) => ({ name, value: data.series[0]?.values[index], fill: colorAt(index) }));
  return (
    <ChartFrame legend={data.labels} {...props}>
      <PieChart>
        <ChartTooltip content={<ChartTooltipContent hideLabel />} />
        <Pie data={slices} dataKey="value" innerRadius={type === "donut" ? "55%" : 0} outerRadius="95%" isAnimationActive={false} />
      </PieChart>
    </ChartFrame>
  );
}`,
};
