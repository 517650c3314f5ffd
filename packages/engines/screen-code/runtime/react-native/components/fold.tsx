import { type ReactNode, useState } from "react";
import { Pressable, StyleSheet, View } from "react-native";
import { space } from "../theme";
import { Icon } from "./icon";
import { Stack } from "./layout";
import { Paragraph } from "./text";

export function Fold({
  title,
  startsOpen = false,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  children?: ReactNode;
}) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <View>
      <Pressable role="button" aria-expanded={open} style={styles.head} onPress={() => setOpen(!open)}>
        <Paragraph bold style={styles.title}>
          {title}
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
  head: { flexDirection: "row", alignItems: "center", paddingVertical: space(3) },
  title: { flex: 1 },
  hidden: { display: "none" },
});
