import { StyleSheet, Text, View } from "react-native";
import { type ChartData, pointLabel, pointValue } from "../lib/charts";
import { colors, space } from "../theme";
import { type BoxProps, Row, Stack } from "./layout";
import { Paragraph } from "./text";

interface Props extends BoxProps, ChartData {
  label?: string;
  horizontal?: boolean;
}

const colorAt = (index: number) => colors.series[index % colors.series.length];

export function BarChart({ label, horizontal, points, series, style, ...props }: Props) {
  const top = Math.max(0, ...series.flatMap(({ key }) => points.map((point) => pointValue(point, key)))) || 1;
  return (
    <Stack role="figure" aria-label={label} style={[styles.chart, style]} {...props}>
      {!!label && (
        <Paragraph size="sm" bold>
          {label}
        </Paragraph>
      )}
      <View style={[styles.plot, !horizontal && styles.across]}>
        {points.map((point) => (
          <View key={pointLabel(point)} style={[styles.group, horizontal && styles.labelFirst]}>
            <View style={horizontal ? styles.lying : styles.standing}>
              {series.map(({ key }, index) => {
                const length = `${Math.max(0, (pointValue(point, key) / top) * 100)}%` as const;
                return (
                  <View
                    key={key}
                    style={[
                      styles.bar,
                      { backgroundColor: colorAt(index) },
                      horizontal ? { width: length } : { height: length },
                    ]}
                  />
                );
              })}
            </View>
            <Paragraph
              size="xs"
              muted
              numberOfLines={1}
              align={horizontal ? "start" : "center"}
              style={horizontal && styles.name}
            >
              {pointLabel(point)}
            </Paragraph>
          </View>
        ))}
      </View>
      {series.length > 1 && (
        <Row justify="center" wrap gap={3}>
          {series.map(({ key, name }, index) => (
            <Paragraph key={key} size="xs">
              <Text aria-hidden style={{ color: colorAt(index) }}>
                ■
              </Text>{" "}
              {name}
            </Paragraph>
          ))}
        </Row>
      )}
    </Stack>
  );
}

const styles = StyleSheet.create({
  chart: { height: space(52), minHeight: space(40) },
  plot: { flex: 1, gap: space(2) },
  across: { flexDirection: "row" },
  group: { flex: 1, gap: space(1) },
  labelFirst: { flexDirection: "row-reverse", alignItems: "center" },
  standing: { flex: 1, flexDirection: "row", alignItems: "flex-end", gap: 2 },
  lying: { flex: 1, alignSelf: "stretch", gap: 2 },
  bar: { flex: 1, borderRadius: 4 },
  name: { width: space(20) },
});
