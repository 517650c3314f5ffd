import { StyleSheet, View } from "react-native";
import { colors, radius, space } from "../theme";
import { type BoxProps, Row, Stack } from "./layout";
import { Paragraph } from "./text";

export function ProgressBar({
  label,
  "aria-label": name,
  value,
  caption,
  ...props
}: BoxProps & { label?: string; value?: number; caption?: string }) {
  return (
    <Stack {...props}>
      {!!(label || caption) && (
        <Row justify="between">
          <Paragraph size="sm">{label}</Paragraph>
          <Paragraph size="sm" muted>
            {caption ?? (value === undefined ? "" : `${Math.round(value)}%`)}
          </Paragraph>
        </Row>
      )}
      <View role="progressbar" aria-label={name ?? label ?? "Progress"} aria-valuenow={value} style={styles.track}>
        <View style={[styles.done, { width: `${Math.min(100, Math.max(0, value ?? 0))}%` }]} />
      </View>
    </Stack>
  );
}

const styles = StyleSheet.create({
  track: {
    height: space(2),
    overflow: "hidden",
    borderRadius: radius,
    backgroundColor: colors.secondary,
  },
  done: { flex: 1, backgroundColor: colors.primary },
});
