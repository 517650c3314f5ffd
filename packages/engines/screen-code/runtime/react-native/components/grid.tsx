import { Children, useState } from "react";
import { StyleSheet, View } from "react-native";
import { space } from "../theme";
import { type BoxProps, Stack } from "./layout";

interface Props extends BoxProps {
  columns: number;
  /** With less room than this for each, there are fewer columns. */
  minWidth?: number;
  gap: number;
}

export function Grid({ columns, minWidth = 0, gap, align, children, ...props }: Props) {
  const [width, setWidth] = useState(0);
  const fitting = Math.floor((width + space(gap)) / (minWidth + space(gap)));
  const count = minWidth ? Math.max(1, Math.min(columns, fitting)) : columns;
  const cell = {
    width: `${100 / count - 0.001}%`,
    padding: space(gap) / 2,
    flexDirection: "row",
  } as const;
  return (
    <Stack {...props}>
      <View
        onLayout={({ nativeEvent }) => setWidth(nativeEvent.layout.width - space(gap))}
        style={[styles.cells, { margin: -cell.padding }]}
      >
        {Children.map(children, (child) => (
          <View style={cell}>
            <Stack justify={align === "stretch" ? undefined : align} style={styles.cell}>
              {child}
            </Stack>
          </View>
        ))}
      </View>
    </Stack>
  );
}

const styles = StyleSheet.create({
  cells: { flexDirection: "row", flexWrap: "wrap" },
  cell: { flex: 1 },
});
