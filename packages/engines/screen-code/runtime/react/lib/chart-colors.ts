const COLORS = ["--primary", "--chart-2", "--chart-1", "--chart-4", "--chart-3", "--chart-5"];

export const colorAt = (index: number) => `var(${COLORS[index % COLORS.length]})`;
