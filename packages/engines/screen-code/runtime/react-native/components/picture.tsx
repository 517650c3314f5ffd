import { Image, StyleSheet, Text, View, type ViewProps } from "react-native";
import { colors, radius, space } from "../theme";
import { Icon } from "./icon";

export function Picture({
  src,
  label,
  "aria-label": name = label,
  style,
}: ViewProps & { src?: string; label?: string }) {
  return (
    <View role={name ? "img" : undefined} aria-label={name} style={[styles.frame, style]}>
      {src ? <Image source={{ uri: src }} style={StyleSheet.absoluteFill} /> : <Icon name="image" size={24} />}
    </View>
  );
}

/** Stands where a map or a video will go. */
export function Placeholder({ label, style, ...props }: ViewProps & { label?: string }) {
  return (
    <View style={[styles.frame, style]} {...props}>
      <Text style={styles.label}>{label}</Text>
    </View>
  );
}

const styles = StyleSheet.create({
  frame: {
    height: space(40),
    alignItems: "center",
    justifyContent: "center",
    overflow: "hidden",
    borderRadius: radius,
    backgroundColor: colors.muted,
  },
  label: { color: colors.mutedText, textAlign: "center" },
});
