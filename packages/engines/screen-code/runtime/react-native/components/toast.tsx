import type { ReactNode } from "react";
import { StyleSheet } from "react-native";
import { useInsets } from "../hooks/use-insets";
import { radius, space } from "../theme";
import { Button } from "./button";
import { Row } from "./layout";
import { Paragraph } from "./text";

export function Toast({ onClose, children }: { onClose: () => void; children?: ReactNode }) {
  const { bottom } = useInsets();
  return (
    <Row role="status" padding={2} background="primary" style={[styles.toast, { bottom: bottom + space(16) }]}>
      <Paragraph size="sm" style={styles.words}>
        {children}
      </Paragraph>
      <Button icon="x" aria-label="Dismiss" variant="ghost" small onPress={onClose} />
    </Row>
  );
}

const styles = StyleSheet.create({
  toast: {
    position: "absolute",
    right: space(4),
    left: space(4),
    borderRadius: radius,
  },
  words: { flex: 1, paddingLeft: space(2) },
});
