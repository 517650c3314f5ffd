import { useState } from "react";
import { StyleSheet, View } from "react-native";
import { type FieldProps, useField } from "../hooks/use-form";
import { colors, space } from "../theme";
import { Field, type Placed } from "./field";

interface Props extends FieldProps<number>, Placed {
  min?: number;
  max?: number;
  step?: number;
}

export function SliderField({ min = 0, max = 100, step = 1, ...props }: Props) {
  const { value, change, commit, error } = useField({ ...props, required: false }, min);
  const [width, setWidth] = useState(1);
  const set = (next: number) =>
    change(Math.min(max, Math.max(min, Number((min + Math.round((next - min) / step) * step).toFixed(10)))));
  const follow = ({ nativeEvent }: { nativeEvent: { locationX: number } }) =>
    set(min + (nativeEvent.locationX / width) * (max - min));
  return (
    <Field {...props} error={error}>
      <View
        accessible
        role="slider"
        aria-label={props["aria-label"] ?? props.label}
        aria-disabled={props.disabled}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        accessibilityActions={[{ name: "increment" }, { name: "decrement" }]}
        onAccessibilityAction={({ nativeEvent }) =>
          set(value + (nativeEvent.actionName === "increment" ? step : -step))
        }
        onLayout={({ nativeEvent }) => setWidth(nativeEvent.layout.width)}
        onStartShouldSetResponder={() => !props.disabled}
        onResponderGrant={follow}
        onResponderMove={follow}
        onResponderRelease={() => commit()}
        style={styles.area}
      >
        <View style={[styles.track, styles.done, { flex: value - min }]} />
        <View style={styles.thumb} />
        <View style={[styles.track, { flex: max - value }]} />
      </View>
    </Field>
  );
}

const styles = StyleSheet.create({
  area: { flexDirection: "row", alignItems: "center", height: space(9) },
  track: { height: space(1), backgroundColor: colors.border, pointerEvents: "none" },
  done: { backgroundColor: colors.primary },
  thumb: {
    width: space(5),
    height: space(5),
    borderRadius: 999,
    backgroundColor: colors.primary,
    pointerEvents: "none",
  },
});
