import { Children, useState } from "react";
import { Pressable, ScrollView, StyleSheet, View } from "react-native";
import { colors, space } from "../theme";
import { Icon } from "./icon";
import { type BoxProps, Stack } from "./layout";
import { Paragraph } from "./text";

interface Tab {
  label: string;
  icon?: string;
  disabled?: boolean;
}

/** Each child is the content of one tab. */
export function Tabs({ tabs, initial = 0, children, ...props }: BoxProps & { tabs: readonly Tab[]; initial?: number }) {
  const [active, setActive] = useState(initial);
  return (
    <Stack gap={4} {...props}>
      <ScrollView horizontal role="tablist" style={styles.list}>
        {tabs.map(({ label, icon, disabled }, index) => (
          <Pressable
            key={index}
            role="tab"
            aria-selected={index === active}
            disabled={disabled}
            style={[styles.tab, index === active && styles.active, disabled && styles.faint]}
            onPress={() => setActive(index)}
          >
            {!!icon && <Icon name={icon} />}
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
  tab: {
    flexDirection: "row",
    alignItems: "center",
    gap: space(2),
    padding: space(3),
    borderBottomWidth: 2,
    borderColor: "transparent",
  },
  active: { borderColor: colors.primary },
  faint: { opacity: 0.5 },
  hidden: { display: "none" },
});
