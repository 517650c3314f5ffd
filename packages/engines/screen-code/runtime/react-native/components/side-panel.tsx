import { ScrollView, StyleSheet, useWindowDimensions, View } from "react-native";
import { colors, space, wideWidth } from "../theme";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { type BoxProps, Stack } from "./layout";

interface Props extends BoxProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

const useIsWide = () => useWindowDimensions().width >= wideWidth;

/** A column on a wide screen, and a drawer on a narrow one. */
export function SidePanel({ open, onOpenChange, "aria-label": name, style, ...props }: Props) {
  if (!useIsWide())
    return (
      <Dialog title="Menu" aria-label={name} side="left" open={open} onOpenChange={onOpenChange}>
        {props.children}
      </Dialog>
    );
  return (
    <View role="complementary" aria-label={name} style={[styles.panel, style]}>
      <ScrollView>
        <Stack gap={3} padding={4} {...props} />
      </ScrollView>
    </View>
  );
}

export function SidePanelButton({ onPress }: { onPress: () => void }) {
  return useIsWide() ? null : (
    <Button icon="menu" aria-label="Open menu" variant="ghost" style={styles.button} onPress={onPress} />
  );
}

const styles = StyleSheet.create({
  panel: { width: space(60), borderRightWidth: 1, borderColor: colors.border },
  button: { alignSelf: "flex-start", marginHorizontal: -space(2) },
});
