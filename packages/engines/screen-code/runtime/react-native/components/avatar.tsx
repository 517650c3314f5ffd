import { Image, StyleSheet, Text, View, type ViewProps } from "react-native";
import { colors } from "../theme";
import { Icon } from "./icon";

export function Avatar({
  name,
  "aria-label": spoken = name,
  src,
  size = 40,
  style,
}: {
  name?: string;
  "aria-label"?: string;
  src?: string;
  size?: number;
  style?: ViewProps["style"];
}) {
  const initials = name
    ?.split(" ", 2)
    .map((word) => [...word][0])
    .join("");
  return (
    <View
      role={spoken ? "img" : undefined}
      aria-label={spoken}
      style={[styles.avatar, { width: size, height: size }, style]}
    >
      {initials ? (
        <Text style={[styles.initials, { fontSize: size * 0.38 }]}>{initials}</Text>
      ) : (
        <Icon name="user" size={size / 2} />
      )}
      {!!src && <Image source={{ uri: src }} style={StyleSheet.absoluteFill} />}
    </View>
  );
}

const styles = StyleSheet.create({
  avatar: {
    alignItems: "center",
    justifyContent: "center",
    overflow: "hidden",
    borderRadius: 999,
    backgroundColor: colors.secondary,
  },
  initials: { color: colors.text, textTransform: "uppercase" },
});
