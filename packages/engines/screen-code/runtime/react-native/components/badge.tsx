import { StyleSheet } from "react-native";
import { space, type Tone, tones } from "../theme";
import { Icon } from "./icon";
import { type BoxProps, Row } from "./layout";
import { Paragraph } from "./text";

export function Badge({
  label,
  icon,
  tone = "neutral",
  style,
  ...props
}: BoxProps & {
  label: string;
  icon?: string;
  tone?: Tone;
}) {
  const { background, text: color } = tones[tone];
  return (
    <Row gap={1} style={[styles.badge, { backgroundColor: background }, style]} {...props}>
      {!!icon && <Icon name={icon} size={12} style={{ color }} />}
      <Paragraph size="xs" bold style={{ color }}>
        {label}
      </Paragraph>
    </Row>
  );
}

const styles = StyleSheet.create({
  badge: { paddingHorizontal: space(2), paddingVertical: space(0.5), borderRadius: 999 },
});
