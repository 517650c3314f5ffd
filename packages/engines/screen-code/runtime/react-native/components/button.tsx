import { Pressable, type PressableProps, StyleSheet, type ViewProps } from "react-native";
import { colors, radius, space } from "../theme";
import { Icon } from "./icon";
import { Paragraph } from "./text";

const LOOKS = {
  primary: {
    backgroundColor: colors.primary,
    borderColor: colors.primary,
    color: colors.onPrimary,
  },
  danger: { backgroundColor: colors.danger, borderColor: colors.danger, color: colors.onPrimary },
  secondary: {
    backgroundColor: colors.secondary,
    borderColor: colors.secondary,
    color: colors.text,
  },
  outline: { backgroundColor: colors.background, borderColor: colors.border, color: colors.text },
  ghost: { backgroundColor: "transparent", borderColor: "transparent", color: undefined },
};

interface Props extends Omit<PressableProps, "style"> {
  label?: string;
  icon?: string;
  variant?: keyof typeof LOOKS;
  small?: boolean;
  style?: ViewProps["style"];
}

export function Button({ label, icon, variant = "outline", small, style, ...props }: Props) {
  const { color, ...surface } = LOOKS[variant];
  const ink = color ? { color } : undefined;
  return (
    <Pressable
      role="button"
      style={({ pressed }) => [
        styles.button,
        surface,
        small && styles.small,
        !label && styles.square,
        (pressed || props.disabled || props["aria-busy"]) && styles.faint,
        style,
      ]}
      {...props}
    >
      {!!icon && <Icon name={icon} style={ink} />}
      {!!label && (
        <Paragraph size="sm" bold style={[styles.label, ink]}>
          {label}
        </Paragraph>
      )}
    </Pressable>
  );
}

const styles = StyleSheet.create({
  button: {
    flexDirection: "row",
    alignItems: "center",
    justifyContent: "center",
    gap: space(2),
    minHeight: space(11),
    maxWidth: "100%",
    paddingHorizontal: space(4),
    borderWidth: 1,
    borderRadius: radius,
  },
  small: { minHeight: space(9), paddingHorizontal: space(3) },
  square: { minWidth: space(10), paddingHorizontal: 0 },
  faint: { opacity: 0.6 },
  label: { flexShrink: 1 },
});
