import type { ReactNode } from "react";
import { StyleSheet, View } from "react-native";
import { colors, radius, space } from "../theme";
import { Icon } from "./icon";
import type { Item } from "./item";
import { type BoxProps, Stack } from "./layout";
import { Paragraph } from "./text";
import { Touchable } from "./touchable";

interface Props extends BoxProps {
  items: readonly Item[];
  /** The label of the current item, or of several. */
  current?: string | readonly string[];
  variant?: "row" | "column" | "tabs";
}

export function Nav({ items, current, variant = "row", style, ...props }: Props) {
  function draw({ label, icon, divided, danger, hidden, items: inner, ...link }: Item): ReactNode {
    if (hidden) return null;
    const isCurrent = [current].flat().includes(label);
    return (
      <View key={label} style={[variant === "tabs" && styles.share, divided && styles.divided]}>
        {inner && !(link.to ?? link.href ?? link.onPress) ? (
          <Paragraph size="xs" muted style={styles.group}>
            {label}
          </Paragraph>
        ) : (
          <Touchable
            role="link"
            aria-current={isCurrent ? "page" : undefined}
            style={[styles.item, variant === "tabs" && styles.tab, isCurrent && styles.current]}
            {...link}
          >
            {!!icon && <Icon name={icon} />}
            <Paragraph
              size={variant === "tabs" ? "xs" : "sm"}
              bold={isCurrent}
              muted={link.disabled}
              style={danger && styles.danger}
            >
              {label}
            </Paragraph>
          </Touchable>
        )}
        {inner?.map(draw)}
      </View>
    );
  }
  return (
    <Stack role="navigation" gap={1} style={[variant !== "column" && styles.row, style]} {...props}>
      {items.map(draw)}
    </Stack>
  );
}

const styles = StyleSheet.create({
  row: { flexDirection: "row", flexWrap: "wrap" },
  share: { flex: 1, marginVertical: -space(2) },
  item: {
    flexDirection: "row",
    alignItems: "center",
    gap: space(2),
    padding: space(2.5),
    borderRadius: radius,
  },
  tab: { flexDirection: "column", gap: space(1), paddingHorizontal: 0 },
  current: { backgroundColor: colors.highlight },
  danger: { color: colors.danger },
  group: { padding: space(2.5) },
  divided: { borderTopWidth: 1, borderColor: colors.border },
});
