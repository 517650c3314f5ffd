import { Children, useState } from "react";
import { StyleSheet, View, type ViewProps } from "react-native";
import { space } from "../theme";

interface Props extends ViewProps {
  columns: number;
  /** With less room than this for each, there are fewer columns. */
  minWidth?: number;
  gap: number;
}

export function Grid({ columns, minWidth = 0, gap, children, ...props }: Props) {
  const [width, setWidth] = useState(0);
  const fitting = Math.floor((width + space(gap)) / (minWidth + space(gap)));
  const count = minWidth ? Math.max(1, Math.min(columns, fitting)) : columns;
  const cell = {
    width: `${100 / count - 0.001}%`,
    padding: space(gap) / 2,
    flexDirection: "row",
  } as const;
  return (
    <View onLayout={({ nativeEvent }) => setWidth(nativeEvent.layout.width)} {...props}>
      <View style={[styles.cells, { margin: -cell.padding }]}>
        {Children.map(children, (child) => (
          <View style={cell}>
            <View style={styles.cell}>{child}</View>
          </View>
        ))}
      </View>
    </View>
  );
}

const styles = StyleSheet.create({
  cells: { flexDirection: "row", flexWrap: "wrap" },
  cell: { flex: 1 },
});
