import { Children, useState } from "react";
import { Pressable, ScrollView, StyleSheet, View } from "react-native";
import { colors, space } from "../theme";
import { type BoxProps, Stack } from "./layout";
import { Paragraph } from "./text";

/** Each child is the content of one label. */
export function Tabs({
  labels,
  initial = 0,
  children,
  ...props
}: BoxProps & { labels: readonly string[]; initial?: number }) {
  const [active, setActive] = useState(initial);
  return (
    <Stack gap={4} {...props}>
      <ScrollView horizontal role="tablist" style={styles.list}>
        {labels.map((label, index) => (
          <Pressable
            key={index}
            role="tab"
            aria-selected={index === active}
            style={[styles.tab, index === active && styles.active]}
            onPress={() => setActive(index)}
          >
            <Paragraph size="sm" bold={index === active} muted={index !== active}>
              {label}
            </Paragraph>
          </Pressable>
        ))}
      </ScrollView>
      {Children.map(children, (child, index) => (
        <View role="tabpanel" style={index !== active && styles.hidden}>
          {child}
        </View>
      ))}
    </Stack>
  );
}

const styles = StyleSheet.create({
  list: { flexGrow: 0, borderBottomWidth: 1, borderColor: colors.border },
  tab: { padding: space(3), borderBottomWidth: 2, borderColor: "transparent" },
  active: { borderColor: colors.primary },
  hidden: { display: "none" },
});
