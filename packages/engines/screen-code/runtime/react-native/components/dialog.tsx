import type { ReactNode } from "react";
import { Modal, Pressable, ScrollView, StyleSheet, View } from "react-native";
import { useInsets } from "../hooks/use-insets";
import { colors, space } from "../theme";
import { Button } from "./button";
import { Card, Row, Stack } from "./layout";
import { Messages } from "./messages";
import { Heading } from "./text";

interface Props {
  title?: string;
  /** Its name for a screen reader, where that is not its title. */
  "aria-label"?: string;
  /** With a side, it is a drawer. */
  side?: "left" | "right" | "top" | "bottom";
  open: boolean;
  onOpenChange: (open: boolean) => void;
  children?: ReactNode;
}

export function Dialog({ title, "aria-label": name = title, side, open, onOpenChange, children }: Props) {
  const insets = useInsets();
  const room = {
    paddingTop: (side && side !== "bottom" ? insets.top : 0) + space(4),
    paddingBottom: (side && side !== "top" ? insets.bottom : 0) + space(4),
  };
  const close = () => onOpenChange(false);
  return (
    <Modal visible={open} transparent animationType="fade" aria-label={name ?? "Dialog"} onRequestClose={close}>
      <View style={[styles.backdrop, !side && styles.centered]}>
        <Pressable accessible={false} tabIndex={-1} style={[StyleSheet.absoluteFill, styles.outside]} onPress={close} />
        <Card style={[side ? styles[side] : styles.modal, room]}>
          <Row justify={title ? "between" : "end"}>
            {!!title && (
              <Heading level={2} size="lg" style={styles.title}>
                {title}
              </Heading>
            )}
            <Button icon="x" aria-label="Close" variant="ghost" small onPress={close} />
          </Row>
          <ScrollView keyboardShouldPersistTaps="handled">
            <Stack gap={4}>{children}</Stack>
          </ScrollView>
          {open && <Messages inline />}
        </Card>
      </View>
    </Modal>
  );
}

const drawer = { flex: 1, width: "80%", maxWidth: 360 } as const;

const styles = StyleSheet.create({
  backdrop: { flex: 1, backgroundColor: colors.backdrop },
  centered: { alignItems: "center", justifyContent: "center", padding: space(4) },
  outside: { cursor: "auto" },
  title: { flexShrink: 1 },
  modal: { width: "100%", maxWidth: 480, maxHeight: "90%" },
  left: drawer,
  right: { ...drawer, alignSelf: "flex-end" },
  top: { maxHeight: "80%" },
  bottom: { maxHeight: "80%", marginTop: "auto" },
});
