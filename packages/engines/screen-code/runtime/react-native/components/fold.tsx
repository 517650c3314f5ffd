import { type ReactNode, useState } from "react";
import { Pressable, StyleSheet, View } from "react-native";
import { space } from "../theme";
import { Icon } from "./icon";
import { Stack } from "./layout";
import { Paragraph } from "./text";

export function Fold({
  label,
  icon,
  disabled,
  startsOpen = false,
  children,
}: {
  label: string;
  icon?: string;
  disabled?: boolean;
  startsOpen?: boolean;
  children?: ReactNode;
}) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <View>
      <Pressable
        role="button"
        aria-expanded={open}
        disabled={disabled}
        style={styles.head}
        onPress={() => setOpen(!open)}
      >
        {!!icon && <Icon name={icon} />}
        <Paragraph bold muted={disabled} style={styles.title}>
          {label}
        </Paragraph>
        <Icon name={open ? "chevron-up" : "chevron-down"} />
      </Pressable>
      <Stack gap={3} style={!open && styles.hidden}>
        {children}
      </Stack>
    </View>
  );
}

const styles = StyleSheet.create({
  head: { flexDirection: "row", alignItems: "center", gap: space(2), paddingVertical: space(3) },
  title: { flex: 1 },
  hidden: { display: "none" },
});
