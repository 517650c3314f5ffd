import { StyleSheet, type ViewProps } from "react-native";
import { useInsets } from "../hooks/use-insets";
import { radius, space, type Tone, tones } from "../theme";
import { Button } from "./button";
import { Row } from "./layout";
import { Paragraph } from "./text";

export function Toast({
  tone = "primary",
  onClose,
  children,
  ...props
}: ViewProps & { tone?: Tone; onClose: () => void }) {
  const { bottom } = useInsets();
  const { background, text: color } = tones[tone];
  return (
    <Row
      role="status"
      padding={2}
      background={tone === "primary" ? tone : "muted"}
      style={[styles.toast, { bottom: bottom + space(16), backgroundColor: background }]}
      {...props}
    >
      <Paragraph size="sm" style={[styles.words, { color }]}>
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
